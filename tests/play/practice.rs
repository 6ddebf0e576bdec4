//! Practicar: the verdict, the queue of mistakes and how they are retired, in both games.

use serde_json::json;

use crate::domino_advice::{HANGED_DOUBLE, MACHINE_ON_ITS_LAST_TILE, WELL_PLAYED};
use crate::lessons::try_a_block;
use crate::support::pupil::between;
use crate::support::stack::{OUT_BY_TAPICU, Stack};
use crate::support::{Folder, Screen};

/// Luis has lost to Ana. At move 6 only column 3 blocks, and that is his one mistake.
fn lost_by_luis() -> Folder {
    let folder = Folder::new();
    folder.two_players("3434343").close();
    folder
}

/// Luis misses a win in column 4 at move 8, which has most to teach, and a block at move 6.
fn with_two_mistakes() -> Folder {
    let folder = Folder::new();
    folder.two_players("343434153").close();
    folder
}

fn after(games: &[Stack]) -> Folder {
    let folder = Folder::new();
    folder.write_history(&Vec::from_iter(games.iter().map(|game| game.entry(json!({})))));
    folder
}

#[test]
fn a_domino_mistake_is_told_by_what_follows_and_the_game_goes_on() {
    let folder = after(&[MACHINE_ON_ITS_LAST_TILE]);
    let mut program = folder.start(&[]);
    let position = program.say("practicar");
    position.says("práctica … jugada 6").has("\nO. Otra vez").lacks("%");
    let screen = program.say("1-3 i").unwrapped();
    between(&screen, "\nHay una mejor", "\nLa máquina")
        .says("[1 | 3] a la izquierda … dejas el 1 … abrió")
        .has("\nTema: ")
        .lacks("[0 | 1]")
        .lacks("el 0");
    screen.has("GANÓ la máquina").has("No puntúa").has("O. Otra vez").has("3. Salir");
    program.say("o").has(position.split_once("\n\n").unwrap().1);
    program.say("0-1").says("Bien … la mejor … %").lacks("superado");
    program.play_any_tile().lacks("Bien").lacks("Hay una mejor");
}

#[test]
fn a_verdict_does_not_name_the_double_that_should_have_been_laid() {
    let folder = after(&[HANGED_DOUBLE]);
    let screen = folder.start(&[]).say("practicar;3-6").unwrapped();
    between(&screen, "Hay una mejor", "\nTema").has("doble").lacks("[6 | 6]");
}

#[test]
fn a_verdict_is_the_same_whatever_the_hidden_tiles_are() {
    let moves = MACHINE_ON_ITS_LAST_TILE.moves.replace("1-3 left;1-1 right", "1-3 left;resign");
    let verdicts = ["12 55 06 26 11 66 24", "12 55 06 26 44 66 24"].map(|machine| {
        let folder = after(&[Stack { machine, moves: &moves, ..MACHINE_ON_ITS_LAST_TILE }]);
        between(&folder.start(&[]).say("reintentar 6;1-3 i"), "Hay una mejor", "La máquina ")
    });
    assert_eq!(verdicts[0], verdicts[1]);
}

#[test]
fn any_move_that_is_no_mistake_is_good() {
    let folder = after(&[WELL_PLAYED]);
    let mut program = folder.start(&[]);
    let hint = program.say("reintentar 1;h");
    program.say(hint.lines().filter_map(|line| line.split("%  ").nth(1)).nth(1).unwrap());
    program.screen.says("Bien … % … la mejor … %");
    let folder = lost_by_luis();
    let mut program = folder.start(&[]);
    program.say("reintentar 1;3").says("Bien … la mejor");
    program.say("o;4").says("Bien … ninguna … mejor");
}

#[test]
fn a_four_in_a_row_verdict_does_not_name_the_column_to_play() {
    let folder = lost_by_luis();
    let mut program = folder.start(&[]);
    program.say("practicar").says("1 fallo … corregir").has("O otra vez").lacks("S siguiente");
    let screen = program.say("1");
    between(&screen, "\nHay una mejor", "\n8 |").says("rival … amenaza … hace cuatro").lacks("3");
    program.say("3").has("GANÓ Ana").has("No puntúa").has("O otra vez").lacks("Bien");
    program.say("o;h").says("mejor … columna 3");
    program.say("3").says("Bien … la mejor … tapa");
    program.say("i;2").has("Hay una mejor");
    let folder = Folder::new();
    folder.two_players("343434153").close();
    let screen = folder.start(&[]).say("reintentar 7;5");
    between(&screen, "Hay una mejor", "\n8 |").says("columna 5 … no haces cuatro").lacks("3");
}

#[test]
fn a_try_that_loses_at_once_fits_the_screen_with_the_ending() {
    let folder = Folder::new();
    let screen = folder.start(&[]).say("cuatro;b;3112263;máquina;Ana;3;4;practicar 8;4");
    screen.has("\nHay una mejor").has("Tema: no jugar debajo").has("GANÓ la máquina");
    assert!(screen[1..].lines().count() <= 24, "{screen}");
}

#[test]
fn a_win_that_is_much_slower_than_a_near_one_is_a_mistake() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "2"]);
    program.say("2;2;g;Ana;1;1;1;1;1;3;2;6;6;practicar 11;1");
    program.screen.has("Hay una mejor").has("\nMala: columna 1").has("\nAsí sigue: 1, ");
    program.screen.beside_the_diagrams().says("tardas más en ganar … Tema: doble amenaza.");
}

#[test]
fn a_mistake_is_retired_by_a_good_try_and_then_a_fresh_puzzle_on_a_later_visit() {
    let folder = lost_by_luis();
    let mut program = folder.start(&[]);
    program.say("practicar").says("práctica … jugada 6");
    program.say("3").says("problema nuevo");
    program.say("s").says("no quedan … fallos").lacks("Problema");
    program.kill();
    // The position itself counts no more, however often it is got right.
    folder.run(&[], "reintentar 6;3").has("Bien").lacks("superado");
    for (is_right, news) in [(false, "Hay una mejor"), (true, "Fallo superado")] {
        let mut program = folder.start(&[]);
        program.say("practicar").has("Problema 1: tapar.").has(": Luis").says("1 fallo por");
        try_a_block(&mut program, is_right).has(news);
        program.kill();
    }
    folder.run(&[], "practicar").says("no quedan … Luis … última partida");
    assert_eq!(tries(&folder), [true, false, true]);
    folder.run(&[], "reintentar 6;1;v;practicar").has("Problema 1: tapar.");
}

/// Whether each try that was kept for the first game was good.
fn tries(folder: &Folder) -> Vec<bool> {
    let tries = folder.json("history.dat")["coach"][0]["tries"].as_array().cloned();
    tries.unwrap_or_default().iter().map(|it| it["good"] == true).collect()
}

#[test]
fn a_try_counts_only_if_this_run_has_not_shown_its_answer_or_had_a_try_at_it() {
    for (answers, kept) in [
        ("repasar;practicar;3;practicar;3", &[][..]),
        ("2;2;b;34343;Eva;Pau;h;v;practicar;3", &[]),
        ("reintentar 5;3;h;practicar;3", &[]),
        ("reintentar 5;3;3;i;3;practicar;3", &[]),
        ("practicar;h;3;o;3", &[false]),
        ("practicar;h 1;v;practicar;3", &[false]),
        ("practicar;1;o;3;v;practicar;3", &[false]),
        ("practicar;o;3;reintentar 6;3;reintentar 6;1", &[true]),
    ] {
        let folder = lost_by_luis();
        folder.run(&[], answers).has("Bien").lacks("superado:");
        assert_eq!(tries(&folder), kept, "{answers}");
    }
}

#[test]
fn a_good_try_that_the_review_gave_away_is_followed_by_a_puzzle_that_counts_in_its_place() {
    for (looked_at, is_right) in [("repasar", true), ("partidas 1;fallo", true), ("repasar", false)]
    {
        let folder = lost_by_luis();
        let mut program = folder.start(&[]);
        let screen = program.say(&format!("{looked_at};practicar;3"));
        screen
            .has("\nBien")
            .has("\nProblema 1: tapar.")
            .says("cuenta en su lugar")
            .lacks("no cuenta");
        try_a_block(&mut program, is_right).lacks("superado");
        assert_eq!(tries(&folder), [is_right]);
    }
    let folder = after(&[MACHINE_ON_ITS_LAST_TILE]);
    folder.run(&[], "repasar;practicar;0-1").has("\nProblema 1: tapar su palo.").lacks("no cuenta");
}

#[test]
fn a_position_waits_once_and_practice_the_review_and_progress_give_one_count() {
    let folder = with_two_mistakes();
    // The same game again, and then its mirror image.
    folder.two_players("343434153").say("a;Ana;Luis;4;3;4;3;4;3;6;2;4");
    let mut program = folder.start(&[]);
    program.say("practicar Luis").says("2 fallos … corregir … 1 más");
    program.say("s").says("2 fallos … corregir").lacks("Es de hace").lacks("S siguiente");
    program.say("s").says("no quedan … por ver … hay 2 fallos").says("práctica … jugada 1");
    program.say("v;progreso").says("2 fallos … corregir … Luis");
    program.say("repasar").says("2 fallos … Luis");
}

#[test]
fn missed_mistakes_come_back_early_and_take_turns_and_only_a_new_game_goes_before_them() {
    let folder = with_two_mistakes();
    folder.run(&[], "practicar;s;1").has("Hay una mejor");
    let missed_first = |_| {
        let printed = folder.run(&[], "practicar Luis;1");
        between(printed.has("Hay una mejor"), "vuelves a la jugada ", ".")
    };
    assert_eq!([1, 2, 3, 4, 5, 6].map(missed_first), ["6", "8", "8", "6", "8", "8"]);
    let all_missed = with_two_mistakes();
    let first_of = |_| between(&all_missed.run(&[], "practicar Luis;1;s;1"), "la jugada ", ".");
    assert_eq!([1, 2, 3, 4].map(first_of), ["8", "8", "6", "8"]);
    folder.two_players("1212121").close();
    let mut program = folder.start(&[]);
    program.say("practicar").has("1 | x o . . . . |").lacks("Es de hace");
    program.say("s").says("hace … 1 partida");
}

#[test]
fn each_name_and_the_dominoes_have_a_queue_of_their_own() {
    let folder = after(&[MACHINE_ON_ITS_LAST_TILE]);
    let mut program = folder.two_players("3434343");
    program.say("a;Eva;LUIS;1;2;1;2;1;2;1;a;Eva;Pau;5;6;5;6;5;6;5");
    let mut printed = program.say("practicar");
    while !program.screen.contains("No quedan fallos") {
        printed += &program.say("s");
    }
    printed.lacks("Es de hace");
    program.say("practicar luis").has("Turno de LUIS").lacks("Es de hace");
    while !program.say("s").contains("Es de hace 1 partida") {}
    program.screen.says("turno … Luis");
    program.say("practise dominoes").says("práctica … jugada 6").has("Tus fichas:");
    program.say("practicar Nadie").refuses("no hay … partidas").has("Tus fichas:");
}

#[test]
fn a_move_that_is_not_the_players_own_is_refused() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "1"]);
    program.say("2;2;g;Eva;1;3");
    while !program.say("1").contains("GANÓ") && !program.say("6").contains("GANÓ") {}
    for number in ["2", "0", "-1", "99", "99999999999999999999999"] {
        program
            .say(&format!("reintentar {number}"))
            .refuses("ninguna jugada … número")
            .has("revancha");
    }
    program.say("Reintentar  3.").says("práctica … jugada 3").says("turno … Eva");
}

#[test]
fn a_last_game_without_mistakes_gives_way_to_an_earlier_one_however_many_were_all_hints() {
    let folder = Folder::new();
    let hinted = || WELL_PLAYED.entry(json!({"hinted": Vec::from_iter(1..20)}));
    let mut games = vec![MACHINE_ON_ITS_LAST_TILE.entry(json!({}))];
    games.extend((0..9).map(|_| hinted()));
    games.push(Stack { moves: "resign", ..WELL_PLAYED }.entry(json!({})));
    folder.write_history(&games);
    folder.run(&[], "repasar").says("practicar … buscar … fallos");
    folder.run(&[], "practicar").says("práctica … jugada 6").says("hace 10 partida");
}

#[test]
fn practice_judges_only_the_games_that_it_needs() {
    let folder = Folder::new();
    folder.write_history(&[(); 30].map(|()| MACHINE_ON_ITS_LAST_TILE.entry(json!({}))));
    // With games still to be judged, any count would be one that progress then contradicts.
    folder.run(&[], "practicar").says("práctica … jugada 6").lacks("Analizando").lacks("corregir");
    assert_eq!(folder.json("history.dat")["coach"].as_array().unwrap().len(), 1);
}

#[test]
fn a_hand_is_practised_from_the_pause_and_the_match_stays_saved() {
    let folder = Folder::new();
    let mut program = OUT_BY_TAPICU.play_hand(&folder, 3, [5, 7]);
    program.say("p;r").has("practicar");
    program.say("practicar").has("Práctica").has("Puntos: usuario 5, máquina 7");
    program.say("v;o").refuses("opción … no existe");
    program.say("2;5").has("Puntos: usuario 15, máquina 7").lacks("Aviso");
}

#[test]
fn a_restored_board_and_a_game_typed_as_moves_can_be_practised() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("2;2;b;;;x;x;x;;o;o;;;;Ana;Luis;1;3");
    program.say("practicar").says("práctica … jugada 1").says("turno … Luis");
    program.say("3").has("Bien");
    program.say("b;1212121;Eva;Pau;repasar").says("fallo … Pau");
    program.say("practicar;3;v;practicar Pau").says("práctica … jugada 6");
    program.say("a;Mar;Sol;v;3");
    folder.run(&[], "practicar Pau;1").has("problema nuevo");
    folder.score().lacks("Pau");
}

#[test]
fn two_programs_add_up_their_tries_and_neither_holds_the_game() {
    let folder = lost_by_luis();
    let (mut first, mut second) = (folder.start(&[]), folder.start(&[]));
    first.say("practicar").lacks("Aviso");
    second.say("practicar").lacks("Aviso");
    folder.run(&[], "2;2;a;Eva;Pau;1;2;1;2;1;2;1").lacks("Aviso");
    first.say("3");
    second.say("3");
    assert_eq!((tries(&folder), folder.history().len()), (vec![true, true], 2));
}

#[test]
fn tries_that_cannot_be_written_are_told_once_and_written_later() {
    let folder = lost_by_luis();
    let (mend, mut program) = (folder.obstruct("history.dat"), folder.start(&[]));
    let screen = program.say("practicar").unwrapped();
    screen.says("no … escribir … history.dat").says("practicado … no").says("práctica … jugada 6");
    program.say("3").has("problema nuevo").lacks("Aviso");
    mend();
    program.close();
    assert_eq!(tries(&folder), [true]);
}

#[test]
fn by_ear_the_options_are_read_once_and_each_position_in_full() {
    let folder = after(&[MACHINE_ON_ITS_LAST_TILE]);
    let mut program = folder.start(&["--screen-reader", "--lang", "en"]);
    let position = program.say("practise");
    position.has("\nO. Again\n").has("Your tiles: 0-1 and 1-3.").says("last … 1-2 … machine");
    assert!(["your turn", "Ends"].iter().all(|it| position.matches(it).count() == 1), "{position}");
    program.say("1-3 l").has("better one").says("1-3 on the left … opened").lacks("[");
    program.say("again").has("Your tiles: 0-1 and 1-3.").has("Board: ").lacks("Hint");
}

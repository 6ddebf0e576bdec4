//! Practicar: the verdict, the queue of mistakes and how they are retired, in both games.

use serde_json::json;

use crate::domino_advice::{HANGED_DOUBLE, MACHINE_ON_ITS_LAST_TILE, WELL_PLAYED};
use crate::support::pupil::between;
use crate::support::stack::{OUT_BY_TAPICU, Stack};
use crate::support::{Folder, Screen};

/// Luis has lost to Ana. His worst mistake is move 6, where only column 3 blocks. His other is 4.
fn lost_by_luis() -> Folder {
    let folder = Folder::new();
    folder.two_players("3434343").close();
    folder
}

fn after(games: &[Stack]) -> Folder {
    let folder = Folder::new();
    folder.write_history(&Vec::from_iter(games.iter().map(|game| game.entry(json!({})))));
    folder
}

/// The number of the move that `answers` lead to, in a new program.
#[track_caller]
fn move_after(folder: &Folder, answers: &str) -> String {
    between(&folder.start(&[]).say(answers), "vuelves a la jugada ", ".")
}

#[test]
fn a_domino_mistake_is_told_by_what_follows_and_the_game_goes_on() {
    let folder = after(&[MACHINE_ON_ITS_LAST_TILE]);
    let mut program = folder.start(&[]);
    let position = program.say("practicar");
    position.says("práctica … jugada 6").has("\nO. Otra vez").lacks("%");
    let screen = program.say("1-3 i").unwrapped();
    between(&screen, "\nHay una mejor: ", "\nLa máquina")
        .says("[1 | 3] a la izquierda … 75% … máquina … sin fichas")
        .lacks("[0 | 1]")
        .lacks("un 0");
    screen.has("GANÓ la máquina").has("No puntúa").has("O. Otra vez").has("3. Salir");
    program.say("o").has(position.split_once("\n\n").unwrap().1);
    program.say("0-1").says("Bien … es la mejor … 60%").lacks("superado");
    program.play_any_tile().lacks("Bien").lacks("Hay una mejor");
}

#[test]
fn a_verdict_does_not_name_the_double_that_should_have_been_laid() {
    let folder = after(&[HANGED_DOUBLE]);
    let screen = folder.start(&[]).say("practicar;3-6").unwrapped();
    between(&screen, "Hay una mejor: ", "\n").has("doble ahorcado").lacks("[6 | 6]");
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
    program.screen.says("Bien … % … casi … mejor");
    let folder = lost_by_luis();
    let mut program = folder.start(&[]);
    program.say("reintentar 1;3").says("Bien … es la mejor");
    program.say("o;4").says("Bien … ninguna … mejor");
}

#[test]
fn a_four_in_a_row_verdict_does_not_name_the_column_to_play() {
    let folder = lost_by_luis();
    let mut program = folder.start(&[]);
    program.say("practicar").says("1 fallo más").has("O otra vez   S siguiente");
    let screen = program.say("1");
    between(&screen, "\nHay una mejor: ", "\n8 |").has("hace cuatro en raya").lacks("3");
    program.say("3").has("GANÓ Ana").has("No puntúa").has("O otra vez").lacks("Bien");
    program.say("o;h").says("mejor … columna 3");
    program.say("3").says("Bien … es la mejor … tapa");
    program.say("i;2").has("Hay una mejor");
    let folder = Folder::new();
    folder.two_players("343434153").close();
    let screen = folder.start(&[]).say("reintentar 7;5");
    between(&screen, "Hay una mejor: ", "\n8 |").says("no se gana").lacks("columna");
}

#[test]
fn a_missed_win_is_told_apart_from_the_slower_win_that_is_left() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("2;2;b;1126341615136161665452;;;reintentar 13");
    program.say("2").says("no se gana … ganar … 6 turnos");
    program.say("o;6").says("no se gana … empatar");
}

#[test]
fn a_mistake_is_retired_by_two_visits_that_each_end_in_a_kill() {
    let folder = lost_by_luis();
    for note in ["en otra visita", "Fallo superado"] {
        let mut program = folder.start(&[]);
        program.say("practicar").says("práctica … jugada 6");
        program.say("3").has(note);
        program.say("o;3").has("Bien").lacks("superado");
        program.kill();
    }
    let screen = folder.start(&[]).say("practicar");
    screen.says("práctica … jugada 4").has("ningún otro").lacks("S siguiente");
    folder.run(&[], "repasar").has("De 2 fallos").says("1 fallo … Luis");
    let printed = folder.run(&[], "practicar;3;practicar;3;practicar");
    printed.has("Fallo superado").says("no quedan … Ana … Luis … última partida");
    assert_eq!(move_after(&folder, "reintentar 6;1;v;practicar"), "6");
}

#[test]
fn only_a_first_try_without_a_hint_counts() {
    let folder = lost_by_luis();
    for tries in ["h;3", "1;o;3", "i;3;3", "o;h;o;3"] {
        let printed = folder.run(&[], &format!("reintentar 6;{tries}"));
        printed.has("Bien").lacks("superado");
    }
    folder.run(&[], "reintentar 6;o;3").has("en otra visita");
}

#[test]
fn a_missed_mistake_comes_back_first_and_only_a_new_game_goes_before_it() {
    let folder = lost_by_luis();
    let mut program = folder.start(&[]);
    program.say("practicar;3;s").says("práctica … jugada 4");
    program.say("4").has("Hay una mejor");
    program.kill();
    assert_eq!(move_after(&folder, "2;6"), "4");
    folder.two_players("4343434").close();
    let mut program = folder.start(&[]);
    program.say("practicar").has("1 | . . o x . . |").lacks("Es de hace");
    program.say("4;s").says("fallo … más").lacks("Es de hace");
    while !program.say("s").contains("Es de hace 1 partida.") {
        program.screen.says("fallo … más");
    }
    program.screen.says("práctica … jugada 4").says("1 fallo más");
    program.say("s").says("práctica … jugada 6").has("ningún otro");
    program.say("s").says("no quedan … esta visita").says("práctica … jugada 1");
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
    program.screen.has("Turno de Luis");
    program.say("practise dominoes").says("práctica … jugada 6").has("Tus fichas:");
    program.say("practicar Nadie").refuses("no hay partidas").has("Tus fichas:");
}

#[test]
fn a_move_that_is_not_the_players_own_is_refused() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "1"]);
    program.say("2;2;g;Eva;1;3");
    while !program.say("1").contains("GANÓ") && !program.say("6").contains("GANÓ") {}
    for number in ["2", "0", "-1", "99", "99999999999999999999999"] {
        program.say(&format!("reintentar {number}")).refuses("ninguna jugada tuya").has("revancha");
    }
    program.say("Reintentar  3.").says("práctica … jugada 3").has("Turno de Eva");
}

#[test]
fn a_last_game_without_mistakes_gives_way_to_an_earlier_one_however_many_were_all_hints() {
    let folder = Folder::new();
    let hinted = || WELL_PLAYED.entry(json!({"hinted": Vec::from_iter(1..20)}));
    let mut games = vec![MACHINE_ON_ITS_LAST_TILE.entry(json!({}))];
    games.extend((0..9).map(|_| hinted()));
    games.push(Stack { moves: "resign", ..WELL_PLAYED }.entry(json!({})));
    folder.write_history(&games);
    folder.run(&[], "repasar").says("fallos … partidas anteriores");
    folder.run(&[], "practicar").says("práctica … jugada 6").says("hace 10 partida");
}

#[test]
fn practice_judges_only_the_games_that_it_needs() {
    let folder = Folder::new();
    folder.write_history(&[(); 30].map(|()| MACHINE_ON_ITS_LAST_TILE.entry(json!({}))));
    folder.run(&[], "practicar").says("práctica … jugada 6").lacks("Analizando");
    assert_eq!(folder.json("history.dat")["coach"].as_array().unwrap().len(), 1);
}

#[test]
fn a_hand_is_practised_from_the_pause_and_the_match_stays_saved() {
    let folder = Folder::new();
    let mut program = OUT_BY_TAPICU.play_hand(&folder, 3, [5, 7]);
    program.say("p;r").has("practicar");
    program.say("practicar").has("Práctica").has("Puntos: usuario 5, máquina 7");
    program.say("v;o").refuses("esa opción no existe");
    program.say("2;5").has("Puntos: usuario 15, máquina 7").lacks("Aviso");
}

#[test]
fn a_restored_board_and_a_game_typed_as_moves_can_be_practised() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("2;2;b;;;x;x;x;;o;o;;;;Ana;Luis;1;3");
    program.say("practicar").says("práctica … jugada 1").has("Turno de Luis");
    program.say("3").has("Bien");
    program.say("b;1212121;Eva;Pau;repasar").has("de Pau por corregir");
    program.say("practicar").says("práctica … jugada 6");
    program.say("1").has("en otra visita");
    program.say("v;2;2;practicar;1").has("Fallo superado");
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
    assert_eq!(move_after(&folder, "practicar Luis"), "4");
    assert_eq!(folder.history().len(), 2);
}

#[test]
fn tries_that_cannot_be_written_are_told_once_and_written_later() {
    let folder = lost_by_luis();
    let (mend, mut program) = (folder.obstruct("history.dat"), folder.start(&[]));
    let screen = program.say("practicar").unwrapped();
    screen
        .says("no … escribir … history.dat")
        .has("lo practicado no se")
        .says("práctica … jugada 6");
    program.say("3").has("en otra visita").lacks("Aviso");
    program.say("practicar;3").has("Fallo superado");
    mend();
    program.close();
    assert_eq!(move_after(&folder, "practicar"), "4");
}

#[test]
fn by_ear_the_options_are_read_once_and_each_position_in_full() {
    let folder = after(&[MACHINE_ON_ITS_LAST_TILE]);
    let mut program = folder.start(&["--screen-reader", "--lang", "en"]);
    program.say("practise").has("\nO. Again\n").has("Your tiles: 0-1 and 1-3.");
    program.say("1-3 l").says("better … 1-3 on the left … 75%").lacks("[");
    program.say("again").has("Your tiles: 0-1 and 1-3.").has("Board: ").lacks("Hint");
}

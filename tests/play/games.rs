//! Tus partidas, the viewer and `analizar`.

use serde_json::json;

use crate::support::pupil::between;
use crate::support::stack::{OUT_BY_TAPICU, Stack};
use crate::support::{Folder, Program, Screen};

/// Luis does not block at move 6, Ana misses the win at move 7, and Luis does not block at 8.
const THREE_MISTAKES: &str = "343435613";

fn after_four(moves: &str) -> (Folder, Program) {
    let folder = Folder::new();
    let mut program = folder.two_players(moves);
    program.say("v");
    (folder, program)
}

/// A game against `easy`, with the first tile that fits. It has mistakes.
fn after_dominoes(folder: &Folder) -> Program {
    let mut program = folder.start(&["--level", "easy", "--seed", "2"]);
    program.say("2;1");
    while !program.play_any_tile().contains("1. Score") {}
    program
}

fn files(folder: &Folder) -> [Option<Vec<u8>>; 3] {
    ["score.dat", "games.dat", "history.dat"].map(|file| std::fs::read(folder.path(file)).ok())
}

#[test]
fn the_list_has_ten_a_page_from_the_newest_with_the_players_the_level_and_the_result() {
    let folder = Folder::new();
    folder.run(&[], "2;9").says("ninguna … terminada").lacks("No válido");
    OUT_BY_TAPICU.play_hand(&folder, 3, [5, 7]).say("p");
    folder.run(&["--level", "normal"], "soy Eva;2;1;f");
    folder.run(&[], &format!("2;2;a;Ana;Luis{}", ";1;2;1;2;1;2;1;r".repeat(10)));
    let mut program = folder.start(&[]);
    program.say("2;9").says("1. Cuatro en raya … Luis ganó … Ana").has("\n10. ").lacks("11. ");
    program.say("-").refuses("más recientes");
    program.say("").says("11. Dominó … Eva perdió … normal").says("12. … mano 3 … ganó … fácil");
    program.say("+").refuses("más antiguas");
    program.say("13").refuses("1 a la 12");
    program.say("12").has("Jugada 1 de 6");
    program.say("v").has("\n11. ").lacks("\n1. ");
    program.say("partidas dominó").has("\n2. Dominó").lacks("Cuatro");
    program.say("partidas eva").has("\n1. Dominó").lacks("\n2. ");
    program.say("partidas cuatro Eva").has("No hay ninguna partida así");
    program.say("partidas Nadie").refuses("no hay … partidas");
}

#[test]
fn the_games_won_or_lost_are_those_of_the_player_or_of_the_name_given() {
    let folder = Folder::new();
    OUT_BY_TAPICU.play(&folder).say("p");
    let ana_beats_luis = "cuatro;a;Ana;Luis;1;2;1;2;1;2;1";
    let luis_loses_to_the_machine = "b;121212;máquina;Luis;1";
    folder.run(&[], &format!("{ana_beats_luis};{luis_loses_to_the_machine};soy Ana;domino;f"));
    let mut program = folder.start(&[]);
    let lists = [
        ("partidas perdidas", &["Dominó: Ana perdió"][..]),
        ("partidas ganadas", &["Ana ganó a Luis"]),
        ("partidas Luis perdidas", &["Luis perdió con la máquina", "Ana ganó a Luis"]),
        ("PARTIDAS ganadas cuatro ana", &["Ana ganó a Luis"]),
        ("soy sin nombre;games won", &["Dominó: el usuario ganó"]),
        ("partidas perdidas", &["Luis perdió con la máquina"]),
    ];
    for (request, rows) in lists {
        let screen = program.say(request);
        screen.has(format!("1 a {0} de {0}", rows.len()));
        rows.iter().for_each(|row| _ = screen.says(row));
    }
    program.say("partidas empatadas").has("No hay ninguna partida así");
    program.say("partidas perdidas Nadie").refuses("no hay … partidas");
}

#[test]
fn a_line_that_is_analysed_and_played_to_its_end_is_neither_practised_nor_stored() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("analizar 121212;final;1").has("GANÓ");
    program.say("practicar").says("ninguna partida terminada").lacks("Práctica");
    assert!(!folder.path("history.dat").exists());
}

#[test]
fn the_viewer_steps_both_ways_and_jumps_to_a_move_a_mistake_and_the_end() {
    let (folder, mut program) = after_four(THREE_MISTAKES);
    let before = files(&folder);
    program
        .say("partidas;1")
        .has("Jugada 1 de 9")
        .says("jugadas 6, 7 y 8")
        .has("1 | . . * . . . |");
    program.say("-").refuses("principio");
    program.say(";+").has("Jugada 3 de 9").says("Ana … columna 3").has("1 | . . x o . . |");
    program.say("-").has("Jugada 2 de 9").has("No es un fallo").lacks("Motivo");
    program.say("fallo").has("Jugada 6 de 9").has("Tema: tapar").has("Motivo:");
    program.say("columna 3").has("Columna 3: x, x, x\n");
    program.say("fallo").has("Jugada 7 de 9").has("Tema: rematar");
    program.say("ir 9;fallo").refuses("6, 7 y 8");
    for answer in ["ir 0", "ir 10", "ir", "ir 99999999999999999999999"] {
        program.say(answer).refuses("1 al 9");
    }
    program.say("").has("GANÓ Ana").lacks("H valora");
    for answer in ["+", "h", "3", "a", "b", "d", "f", "g", "i", "r"] {
        program.say(answer).has("No válido");
    }
    program.say("ir 5;h").has("Pista").says("Columna … se gana");
    assert_eq!(files(&folder), before);
    program.say("repasar").says("repaso … cuatro").has(format!("Jugadas: {THREE_MISTAKES}"));
}

#[test]
fn a_move_is_tried_as_practice_and_v_returns_to_the_step() {
    let (folder, mut program) = after_four(THREE_MISTAKES);
    let before = files(&folder);
    program.say("partidas 1;ir 6;2").has("Hay una mejor").says("V vuelve … 6");
    program.say("o;3").has("Bien");
    program.say("1;4;1;4").has("GANÓ Luis").has("No puntúa");
    program.say("v").has("Jugada 6 de 9");
    program.say("v").has("1. Cuatro en raya");
    program.close();
    assert_eq!(files(&folder), before);
}

#[test]
fn whoever_tries_a_move_of_the_machines_takes_its_colour() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "1"]);
    program.say("2;2;g;Ana;1;3");
    for column in ["1", "6"].into_iter().cycle() {
        if program.say(column).contains("GANÓ") {
            break;
        }
    }
    program.say("partidas 1;+").says("La máquina … columna").lacks("fallo.");
    program.say("h").has("Pista");
    program.say("5").has("o blancas: Ana").has("La máquina juega").says("1 | x … o");
    program.say("o").has("o blancas: Ana").lacks("La máquina juega");
}

#[test]
fn a_domino_step_shows_both_hands_and_has_the_reviews_verdicts() {
    let folder = Folder::new();
    let mut program = after_dominoes(&folder);
    let review = program.say("repasar");
    let opening = between(&review, "jugada, escribe ", ".");
    program.say(&opening).has("Jugada 1 de").has("Tablero: (vacío)");
    assert_eq!(between(&program.screen, "Fichas de la máquina:", "\n").matches('[').count(), 7);
    let worst = between(&review, "\nJugada ", ":");
    let verdict = between(&review, "\nJugaste ", "Consejo");
    program.say(&format!("ir {worst}")).has("Es un fallo").has(verdict);
    program.say("h").has("%  [");
    for answer in ["t", "f", "z"] {
        program.say(answer).refuses("paso");
    }
    program.say("final").has("Fichas de la máquina:").says("el usuario … la máquina (fácil)");
    program.say("1").has("No válido");
}

#[test]
fn a_domino_verdict_does_not_depend_on_the_machines_tiles() {
    let verdicts = ["01 02 04 15 26 44 00", "11 13 14 15 33 34 46"].map(|machine| {
        let (folder, user) = (Folder::new(), "03 12 22 25 35 55 66");
        let moves = "1-2 right;1-5 left;3-5 left;resign";
        let game = Stack { user, machine, boneyard: "", moves };
        let mut entry = game.entry(json!({"level": "easy"}));
        // The machine has to have moved again before the user can resign.
        let reply = if machine.contains("26") { "2-6 right" } else { "3-4 left" };
        entry["game"]["moves"].as_array_mut().unwrap().insert(3, json!(reply));
        folder.write_history(&[entry]);
        let mut program = folder.start(&[]);
        [between(&program.say("partidas 1;+"), "Jugaste", "H valora"), program.say("h")]
    });
    assert_eq!(verdicts[0], verdicts[1]);
}

#[test]
fn a_domino_try_is_played_to_its_end_unscored_and_comes_back() {
    let folder = Folder::new();
    let mut program = after_dominoes(&folder);
    let before = files(&folder);
    program.say("partidas 1;ir 2");
    program.play_any_tile().says("Práctica … jugada 2");
    while !program.play_any_tile().contains("No puntúa") {}
    program.say("").has("Jugada 2 de");
    program.close();
    assert_eq!(files(&folder), before);
}

#[test]
fn analysis_opens_any_line_for_either_side_and_stores_nothing() {
    let (folder, mut program) = after_four("1212121");
    let before = files(&folder);
    program.say("analizar 3 4 3 4 3 5").has("Jugada 1 de 6").says("Fallo … 6");
    program.say("final;h").says("mejor … columna 3");
    program.say("repasar").says("Repaso … sin terminar").has("Tema: tapar").lacks("practicar");
    program.say("3").has("Bien").has("GANÓ").has("No puntúa");
    program.say("repasar").says("Repaso … sin terminar");
    program.say("analizar").has("1 | . . . . . . |").lacks("Jugada");
    program.say("3;4;jugadas").has("Jugadas: 34\n");
    program.say("v;v").has("1. Score");
    program.say("analizar 3372").refuses("jugada 3");
    program.say("analizar 111111111").refuses("jugada 9");
    program.say("analizar 12121212").refuses("jugada 8");
    program.close();
    assert_eq!(files(&folder), before);
}

#[test]
fn no_game_can_be_started_from_an_analysis_or_from_a_try() {
    let (folder, mut program) = after_four("1212121");
    program.say("2;2;a;;;3;v");
    let before = files(&folder);
    for start in ["analizar 121212;final;1", "partidas 1;ir 7;1"] {
        program.say(start).has("GANÓ").lacks("revancha");
        for key in ["r", "a", "b", "g"] {
            program.say(key).refuses("no … empieza");
        }
        program.say("2").refuses("terminado").lacks("Empieza otra");
    }
    program.close();
    assert_eq!(files(&folder), before);
}

#[test]
fn a_review_takes_a_game_or_a_name_and_says_how_to_open_its_game() {
    let folder = Folder::new();
    after_dominoes(&folder).say("2;2;a;Eva;Luis;1;2;1;2;1;2;1;a;Ana;Luis;1;2;1;2;1;2;1");
    let mut program = folder.start(&[]);
    program.say("repasar dominó").says("Repaso … dominó").has("partidas 3").has("practicar dominó");
    program.say("repasar eva").says("Repaso … Eva").has("partidas 2");
    program.say("2;2;repasar Eva").says("Repaso … Eva");
    program.say("repasar Nadie").refuses("no hay … partidas");
    program.say("partidas 2").says("Eva ganó … Luis").has("Jugada 1 de 7");
}

#[test]
fn without_sight_a_step_says_only_the_move_and_its_verdict() {
    let folder = Folder::new();
    after_dominoes(&folder).say(&format!("2;2;b;{THREE_MISTAKES};Ana;Luis"));
    let mut program = folder.start(&["--screen-reader", "--lang", "en"]);
    program.say("games 1").says("type … mistake");
    let step = "\nMove 2 of 9.\nLuis with o played in column 4, row 1.\nIt is no mistake.\n";
    assert_eq!(program.say(""), format!("{step}Option; Enter means next> "));
    program.say("mistake").has("Why:").lacks("Column 3:").lacks("|");
    program.say("c").has("Column 3: x, x, x");
    program.say("games 2;next").has("You played").lacks("tiles:").lacks("Board").lacks("[");
    program.say("hand").has("Your tiles:").has("The machine's tiles:");
}

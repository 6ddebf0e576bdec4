//! Four in a row against the machine: the levels, the ladder, and a restored board.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{DRAWN, Folder, Program, Screen, fresh_id, tally};

/// Eva, with black, against the easy machine after `moves`.
fn resume(folder: &Folder, moves: &str) -> Program {
    resume_against(json!({"machine": "easy"}), folder, moves)
}

/// The same against a rung of the ladder, which the score says that she is on.
fn resume_on(rung: u64, folder: &Folder, moves: &str) -> Program {
    let score = json!({"conecta4": {"players": [{"name": "Eva", "rung": rung}]}});
    folder.write("score.dat", score.to_string());
    resume_against(json!({"machine": "ladder", "rung": rung}), folder, moves)
}

fn resume_against(machine: Value, folder: &Folder, moves: &str) -> Program {
    let game = json!({
        "id": fresh_id(),
        "players": [{"person": "Eva"}, machine],
        "start": ["", "", "", "", "", ""], "first": "x", "moves": moves, "helped": false,
    });
    folder.replace("games.dat", json!({"games": {"conecta4": {"current": game}}}));
    let mut program = folder.start(&["--seed", "1"]);
    program.say("2;2");
    program
}

#[test]
fn g_asks_the_name_who_starts_and_the_level_with_its_warning() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("2;2;g;Eva;3").refuses("1, 2 o ayuda");
    program
        .say("2")
        .has("4. A tu medida")
        .says("recomend … 4")
        .says("Enter … 2")
        .has("invencible")
        .has("Nivel [2]> ");
    program.say("5").refuses("1, 2, 3, 4 o ayuda");
    let screen = program.say("");
    screen
        .says("pista … deshac … no puntúa")
        .has("La máquina juega en la columna ")
        .has("x negras: la máquina (normal)   o blancas: Eva");
    screen.has(".\nH pista   G nueva   V volver   ? ayuda\nColumna");
    program.say("d;x").refuses("turno … Eva");
    program.say("cancelar;g;Eva;1").lacks("invencible");
    program.say("").lacks("ganar no puntúa");
    Folder::new().start(&["--level", "hard"]).say("2;2;g;Eva;1").has("Nivel [3]> ");
}

#[test]
fn hard_moving_second_wins_every_game() {
    let (folder, mut random) = (Folder::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut program = folder.start(&["--seed", "1"]);
    program.say("2;2");
    for _ in 0..6 {
        program.say("g;Eva;1;3");
        while !program.say(&random.random_range(1..=6).to_string()).contains("Línea ganadora") {}
        program.screen.has("GANÓ la máquina\n");
    }
    folder.score().has(format!("Eva  {}Máquina (difícil)  {}", tally(0, 6, 0), tally(6, 0, 0)));
}

#[test]
fn a_game_saved_on_the_machines_turn_goes_on_with_its_move() {
    resume(&Folder::new(), "3").screen.has("La máquina juega en la columna").says("turno … Eva");
}

#[test]
fn undo_takes_back_the_machines_reply_too() {
    resume(&Folder::new(), "3412").say("i").has("2 fichas").has("1 | . . x o . . |");
}

#[test]
fn a_win_is_scored_unless_it_followed_a_hint_or_an_undo() {
    let folder = Folder::new();
    resume(&folder, "121213").say("1").has("GANÓ Eva").lacks("No puntúa");
    resume(&folder, "12121366").say("i;1").has("GANÓ Eva").has("No puntúa");
    resume(&folder, "121213").say("h").says("mejor … columna 1");
    folder.run(&[], "2;2;1").has("GANÓ Eva").has("No puntúa");
    folder.score().has(format!("Eva  {}Máquina (fácil)  {}", tally(1, 0, 0), tally(0, 1, 0)));
}

#[test]
fn a_loss_is_scored_even_after_an_undo() {
    let folder = Folder::new();
    resume(&folder, "12123255").say("i;6").has("GANÓ la máquina");
    folder.score().has(format!("Eva  {}", tally(0, 1, 0)));
}

#[test]
fn each_name_starts_on_the_lowest_rung_and_keeps_its_own() {
    let folder = Folder::new();
    let mut program = resume_on(3, &folder, "121213");
    program.screen.has("Peldaño 3 de 12").has("o blancas: la máquina (a tu medida)");
    program.say("1").has("GANÓ Eva").says("subes … Peldaño 4 de 12");
    program.say("r").has("Peldaño 4 de 12").has("x negras: Eva");
    program.close();
    let mut program = folder.start(&[]);
    program.say("2;2;g;Pau;1;4").has("Peldaño 1 de 12");
    program.say("g;EVA;2;a tu medida").has("Peldaño 4 de 12");
    let rows = format!("Eva  {}  Peldaño 4 de 12\nMáquina (a tu medida)  ", tally(1, 0, 0));
    folder.score().has(rows + &tally(0, 1, 0));
}

#[test]
fn a_win_is_said_to_go_up_only_where_it_can() {
    resume_on(11, &Folder::new(), "12").screen.has("Peldaño 11 de 12").has("subes");
    resume_on(12, &Folder::new(), "12").screen.has("Peldaño 12 de 12").lacks("subes");
    resume_on(3, &Folder::new(), "121213").say("h;v;2;2").has("Peldaño 3 de 12").lacks("subes");
}

#[test]
fn the_ending_tells_how_the_scores_rung_moved_whichever_the_game_was_on() {
    for (in_score, moves, answer, told) in [
        (2, "121213", "1", "subes … Peldaño 3 de 12"),
        (9, "12123255", "6", "Peldaño 8 de 12 … bajas"),
    ] {
        let folder = Folder::new();
        let score = json!({"conecta4": {"players": [{"name": "Eva", "rung": in_score}]}});
        folder.write("score.dat", score.to_string());
        let mut program = resume_against(json!({"machine": "ladder", "rung": 5}), &folder, moves);
        program.screen.has(format!("Peldaño {in_score} de 12")).says("se juega … 5");
        program.say(answer).says(told);
    }
}

#[test]
fn only_a_scored_win_goes_up_a_loss_goes_down_and_the_ladder_has_two_ends() {
    let (all_but_two, last_two) = DRAWN.split_at(46);
    for (rung, moves, answers, verdict, next) in [
        (3, "12123255", "6", "GANÓ la máquina", 2),
        (3, "12123255", "h;6", "GANÓ la máquina", 2),
        (3, "121213", "h;1", "No puntúa", 3),
        (3, all_but_two, &last_two[..1], "EMPATE", 3),
        (1, "12123255", "6", "te quedas", 1),
        (12, "121213", "1", "en lo más alto", 12),
    ] {
        let folder = Folder::new();
        resume_on(rung, &folder, moves)
            .say(answers)
            .has(verdict)
            .has(format!("Peldaño {next} de 12"));
        assert_eq!(folder.json("score.dat")["conecta4"]["players"][0]["rung"], next);
    }
}

#[test]
fn another_level_leaves_the_rung_and_one_beyond_the_ladder_is_its_top() {
    let folder = Folder::new();
    folder.write("score.dat", r#"{"conecta4": {"players": [{"name": "Eva", "rung": "99"}]}}"#);
    let mut program = resume(&folder, "12123255");
    program.say("6").has("GANÓ la máquina").lacks("Peldaño");
    program.say("g;Eva;1;4").has("Peldaño 12 de 12");
}

#[test]
fn a_rematch_keeps_the_seats_and_the_level() {
    let folder = Folder::new();
    let mut program = resume(&folder, "121213");
    program.say("r").refuses("cuando termine");
    program.say("1").has("R revancha");
    program.say("r").has("x negras: Eva   o blancas: la máquina (fácil)").has("1 | . . . . . . |");
}

#[test]
fn maquina_as_a_name_seats_it_at_a_restored_board_whose_game_is_not_scored() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("2;2;b;x;x;x;;o;o;;;o;;;").has("escribe máquina");
    program.say("Máquina;la maquina").refuses("máquina … negras");
    program.say("Eva").has("Nivel [2]> ");
    program
        .say("3")
        .has("La máquina juega en la columna 1.")
        .has("GANÓ la máquina")
        .has("No puntúa");
    program.say("b;x;x;x;;o;o;;;o;;;;Eva;máquina;4").says("turno … Eva").has("No puntúa");
    program.close();
    folder.run(&[], "2;2;1").has("GANÓ Eva").has("No puntúa").has("Peldaño 1 de 12");
    folder.score().says("no hay … resultados");
}

#[cfg(target_os = "linux")]
#[test]
fn two_people_play_without_a_table_being_allocated() {
    let folder = Folder::new();
    let mut program = folder.two_players("343434");
    assert!(program.peak_memory() < 10_000);
    program.say("h");
    assert!((16_000..300_000).contains(&program.peak_memory()));
}

//! Four in a row against the machine: options G and H.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::{Folder, Program, Screen, tally};

/// Eva, with black, against the easy machine after `moves`.
fn resume(folder: &Folder, moves: &str) -> Program {
    let game = json!({
        "id": format!("{:x}", rand::random::<u64>()),
        "players": [{"person": "Eva"}, {"machine": "easy"}],
        "start": ["", "", "", "", "", ""], "first": "x", "moves": moves, "helped": false,
    });
    folder.write("games.dat", json!({"games": {"conecta4": {"current": game}}}).to_string());
    let mut program = folder.start(&["--seed", "1"]);
    program.say("2;2");
    program
}

#[test]
fn g_asks_the_name_who_starts_and_the_level_with_its_warning() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("2;2;g;Eva;3").refuses("1 o 2");
    program.say("2").has("invencible").has("Nivel [2]> ");
    program.say("4").refuses("1, 2 o 3");
    let screen = program.say("");
    screen
        .has("La máquina juega en la columna ")
        .has("x negras: la máquina (normal)   o blancas: Eva");
    program.say("d;x").refuses("es el turno de Eva");
    Folder::new().start(&["--level", "hard"]).say("2;2;g;Eva;1").has("Nivel [3]> ");
}

#[test]
fn hard_moving_second_wins_every_game() {
    let (folder, mut random) = (Folder::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut program = folder.start(&["--seed", "1"]);
    program.say("2;2");
    for _ in 0..12 {
        program.say("g;Eva;1;3");
        while !program.say(&random.random_range(1..=6).to_string()).contains("Línea ganadora") {}
        program.screen.has("GANÓ la máquina\n");
    }
    folder.score().has(format!("Eva  {}Máquina (difícil)  {}", tally(0, 12, 0), tally(12, 0, 0)));
}

#[test]
fn a_game_saved_on_the_machines_turn_goes_on_with_its_move() {
    resume(&Folder::new(), "3").screen.has("La máquina juega en la columna").has("Turno de Eva");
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
    resume(&folder, "121213").say("h").has("la mejor es la columna 1");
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
fn a_hint_gives_every_column_and_plays_nothing() {
    let folder = Folder::new();
    let mut program = folder.two_players("11111111232323");
    let screen = program.say("h");
    screen.has("la mejor es la columna 2.").has("Columna 1: llena");
    screen
        .has("Columna 2: gana en 1 jugada (demostrado)")
        .has("Columna 6: pierde en 1 jugada (demostrado)");
    program.say("c").has("Última ficha: o en la columna 3, fila 3.");
}

#[test]
fn a_hint_marks_what_it_could_not_prove() {
    let screen = Folder::new().two_players("3").say("h");
    screen.has("gana (demostrado)").has("(estimado)");
    assert_eq!(screen.matches("(demostrado)").count() + screen.matches("(estimado)").count(), 6);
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

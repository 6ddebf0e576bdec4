//! Four in a row's hint, its review, and playing a game again from its worst mistake.

use crate::support::{Folder, Screen, WON_BY_THE_LAST_DISC};

/// Eva loses to the hard machine, which moves second.
const LOST_TO_HARD: &str = "2;2;g;Eva;1;3;1;1;1;1;1;1;2;2;2;2;6;6;6;6";

#[test]
fn a_hint_gives_every_column_and_plays_nothing() {
    let folder = Folder::new();
    let mut program = folder.two_players("11111111232323");
    let screen = program.say("h");
    screen.has("la mejor es la columna 2.").has("hace cuatro en raya").has("juego perfecto");
    screen.has("  Columna 2: se gana en 1 turno\n  Columna 3: se pierde en 14 turnos\n");
    screen.has("  Columnas 4, 5 y 6: se pierde en 1 turno\n  Columna 1: llena\n");
    program.say("h").lacks("juego perfecto");
    program.say("c").has("Última ficha: o en la columna 3, fila 3.");
}

#[test]
fn the_first_hint_is_proven_and_points_to_the_centre() {
    let screen = Folder::new().two_players("").say("h");
    screen.has("la mejor es la columna 3.").lacks("estimado");
    screen.has("3 y 4: se pierde en 24 turnos").has("1, 2, 5 y 6: se pierde en 22 turnos");
}

#[test]
fn a_hint_says_why() {
    for (moves, column, reason) in [
        ("34343", 3, "tapa una línea"),
        ("3344", 2, "Hace dos amenazas"),
        ("334", 5, "No deja que el rival haga dos amenazas"),
        ("3112263", 3, "evitar la columna 4: el rival ganaría justo encima"),
    ] {
        let screen = Folder::new().two_players(moves).say("h");
        screen.has(format!("la mejor es la columna {column}.")).has(reason);
    }
}

#[test]
fn a_hint_marks_what_it_could_not_prove_on_a_board_that_play_cannot_give() {
    let screen = Folder::new().start(&[]).say("2;2;b;x;;;;;;x;;Ana;Luis;h");
    screen.has("(estimado)");
}

#[test]
fn the_review_lists_a_missed_block_and_ends_with_its_board_the_better_move_and_why() {
    let folder = Folder::new();
    let mut program = folder.two_players("3434343");
    let screen = program.say("repasar");
    screen.has("Jugada 4, Luis, columna 4: lleva a perder; con la 3 podía ganar.");
    screen.has("Jugada 6, Luis, columna 4: no tapó la línea del rival en la 3.");
    screen.has("8 | . . . . . . |   El peor fallo fue la jugada 6.\n");
    screen.has("4 | . . . . . . |\n3 | . . x . . . |\n2 | . . x o . . |");
    screen.has("Era mejor la columna 3.\n").has("Esa ficha tapa").has("R revancha");
    folder.run(&[], "2;3").has(screen.split_once("A nueva").unwrap().0);
}

#[test]
fn the_review_lists_a_missed_win_of_the_winner_and_blames_the_loser() {
    let screen = Folder::new().two_players("343434153").say("repasar");
    screen.has("Jugada 7, Ana, columna 1: no vio que hacía cuatro en raya en la 3.");
    screen.has("Jugada 8, Luis, columna 5: no vio").has("fue la jugada 8.");
}

#[test]
fn the_review_of_a_long_game_is_proven_and_names_the_losers_worst_mistake() {
    let screen = Folder::new().two_players(WON_BY_THE_LAST_DISC).say("repasar");
    screen.has("Luis (o) ganó a Ana (x)").lacks("no dio tiempo").has("Con este tablero, Ana (x)");
}

#[test]
fn the_review_of_a_game_lost_all_along_still_finds_a_move_to_learn_from() {
    let folder = Folder::new();
    folder.run(&["--seed", "1"], LOST_TO_HARD);
    folder.run(&[], "2;3").has("Con este tablero, Eva (x)").has("Era mejor la columna");
}

#[test]
fn a_retry_starts_before_the_worst_mistake_and_changes_no_file() {
    let folder = Folder::new();
    folder.two_players("3434343").say("a;Eva;Pau;1");
    let files = || (folder.read("games.dat"), folder.read("score.dat"));
    let (before, mut program) = (files(), folder.start(&[]));
    let screen = program.say("2;6");
    screen.has("Práctica: vuelves a la jugada 6").has("3 | . . x . . . |").has("Turno de Luis");
    program.say("?").has("no se guarda");
    program.say("3;h;i;3;1;4;1;4").has("GANÓ Luis").has("No puntúa: era una práctica.");
    program.say("repasar").has("Ana (x) ganó a Luis (o) tras 7 jugadas");
    program.say("reintentar").has("vuelves a la jugada 6");
    program.say("v;2;2").has("x negras: Eva");
    program.close();
    assert!(files() == before);
}

#[test]
fn a_new_game_ends_the_practice_and_is_saved_like_any_other() {
    let folder = Folder::new();
    folder.two_players("3434343").say("a;Eva;Pau;1");
    folder.run(&[], "reintentar;a;Mar;Sol").has("escribe I antes de mover");
    folder.run(&[], "2;2;i").has("x negras: Mar").has("x negras: Eva");
}

#[test]
fn a_retry_against_the_machine_has_the_same_rival_and_the_user_on_turn() {
    let folder = Folder::new();
    folder.run(&["--seed", "1"], LOST_TO_HARD);
    let review = folder.run(&[], "2;3");
    let number = review.split_once("fue la jugada ").unwrap().1.split('.').next().unwrap();
    let screen = folder.start(&[]).say("2;6");
    screen.has(format!("vuelves a la jugada {number}.")).has("la máquina (difícil)");
    screen.has("Turno de Eva").lacks("La máquina juega").lacks("ganar no puntúa");
}

#[test]
fn a_retry_says_why_there_is_nothing_to_play() {
    let folder = Folder::new();
    let mut program = folder.start(&[]);
    program.say("2;6").has("Aún no hay ninguna partida").has("V. Volver");
    program.say("2;b;x;x;x;x;;o;o;o;;;;;;Ana;Luis").has("R revancha").lacks("practicar");
    program.say("reintentar").refuses("ninguna jugada");
}

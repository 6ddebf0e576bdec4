//! Several programs on one folder.

use std::fs;

use serde_json::json;

use super::{ANA_WINS, RESIGN};
use crate::support::stack::Stack;
use crate::support::{Folder, Screen, tally};

#[test]
fn the_settings_and_the_review_are_read_without_the_lock_or_a_write() {
    let folder = Folder::new();
    folder.run(&[], RESIGN);
    let mut program = folder.start(&[]);
    let mut saves = folder.json("games.dat");
    saves["players"][0]["settings"]["domino_level"] = json!("easy");
    // A program that took the lock would count this result.
    saves["pending"] = json!([{"id": "a1", "rows": [["domino", "win"]]}]);
    folder.write("games.dat", saves.to_string());
    program.say("2;4").says("nivel … dominó … fácil");
    assert_eq!(folder.json("games.dat"), saves);

    let lock = fs::File::open(folder.path(".tapicu-write.lock")).unwrap();
    lock.lock().unwrap();
    program.say("v;4").says("nivel … dominó … fácil").lacks("Aviso");
    program.say("v;3").has("Repaso").lacks("Aviso");
}

#[test]
fn programs_on_one_folder_lose_no_result() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                (0..10).for_each(|_| drop(folder.run(&[], &format!("{ANA_WINS};v;{RESIGN}"))))
            });
        }
    });
    folder.score().has(tally(0, 40, 0)).has(format!("Ana  {}", tally(40, 0, 0)));
    assert_eq!(folder.history().len(), 80);
}

#[test]
fn the_second_program_to_open_a_game_gets_a_new_one_that_is_scored_but_not_saved() {
    let folder = Folder::new();
    let stack = Stack { user: "00 01 02 03 04 05 06", moves: "0-0 right;draw", ..Stack::default() };
    let first = stack.play(&folder);
    let mut second = folder.start(&[]);
    let dealt = second.say("2;1").has("(vacío)").has("V. Volver (no se guarda)").clone();
    dealt.unwrapped().says("puntúa … no se guarda");
    second.say("?").has("no se guarda");
    second.say("v").says("Aviso: … no … guardada");
    second.say("2;1").has(dealt.split_once("Tablero:").unwrap().1);
    second.say("f");
    first.close();
    folder.run(&[], "1;2;1").has(tally(0, 1, 0)).has("Tablero: [0 | 0]\n").lacks("Aviso");
}

#[test]
fn two_players_in_two_programs_each_save_their_own_games() {
    for start in ["dominó;1", "match;1", "cuatro;g;;;1;3"] {
        let folder = Folder::new();
        let mut programs = [(); 3].map(|()| folder.start(&["--level", "easy"]));
        for (program, name) in programs.iter_mut().zip(["sin nombre", "Ana", "Papá"]) {
            program.say(&format!("soy {name};{start}")).lacks("Aviso");
        }
        let reopen = start.split(';').next().unwrap();
        folder.run(&[], &format!("soy PAPÁ;{reopen}")).has("otro tapicu");
        drop(programs);
        for name in ["sin nombre", "Ana", "Papá"] {
            folder.run(&[], &format!("soy {name}")).has("1 partida a medias").lacks("Aviso");
        }
    }
}

#[test]
fn the_second_program_takes_the_place_over_once_the_first_game_has_ended() {
    let folder = Folder::new();
    let mut first = folder.two_players("121212");
    let mut second = folder.two_players("5");
    second.say("f;?").has("no se guarda");
    first.say("1;v");
    second.say("n;6").says("ya … guarda").lacks("Aviso");
    second.say("f;?").has("queda guardada");
    first.say("2;2").has("otro tapicu");
    second.kill();
    folder.run(&[], "2;2").has("1 | . . . . x o |");
}

#[test]
fn the_second_program_never_takes_the_place_of_an_unfinished_game() {
    let folder = Folder::new();
    let first = folder.two_players("3");
    let mut second = folder.two_players("1212");
    first.close();
    second.say("1").says("otra partida … guardada").lacks("otro tapicu");
    second.say("v;2;2").has("3 | x . . . . . |").lacks("otro tapicu");
    folder.run(&[], "2;2").has("1 | . . x . . . |").lacks("Aviso");
    second.say("2;1").has("GANÓ Ana");
    second.say("v;2;2").has("1 | . . x . . . |").lacks("Aviso");
}

#[test]
fn a_write_lock_that_is_never_released_is_reported_and_loses_nothing_once_it_is() {
    let folder = Folder::new();
    let mut program = folder.two_players("1212");
    let lock = fs::File::open(folder.path(".tapicu-write.lock")).unwrap();
    lock.lock().unwrap();
    program.say("1").unwrapped().says("otro programa … bloque");
    program.say("2;1").has("GANÓ Ana").lacks("Aviso");
    lock.unlock().unwrap();
    program.close().says("ya … escribir");
    folder.score().has(format!("Ana  {}", tally(1, 0, 0)));
}

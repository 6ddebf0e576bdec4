//! A `games.dat` that is replaced while its game is open, as in a synced folder.

use std::fs;

use serde_json::Value;

use crate::support::stack::{BOTH_DOUBLES, OUT_BY_TAPICU};
use crate::support::{Folder, Program, Screen};

const MOVED_ON: &str = "avanzado … terminado … games.dat";

/// Plays on a copy of the saved games and copies the result back. Returns the games then saved.
fn play_elsewhere(folder: &Folder, play: impl FnOnce(&mut Program)) -> Value {
    let copy = Folder::new();
    copy.write("games.dat", folder.read("games.dat"));
    play(&mut copy.start(&["--level", "easy"]));
    folder.write("games.dat", copy.read("games.dat"));
    copy.in_play()
}

fn board(screen: &str) -> String {
    screen.rsplit_once("Tablero:").unwrap().1.to_owned()
}

#[test]
fn a_match_that_went_on_elsewhere_is_taken_from_the_file() {
    for answer in ["p", "h", "f"] {
        let (folder, mut there) = (Folder::new(), String::new());
        let mut program = BOTH_DOUBLES.play_hand(&folder, 1, [0, 0]);
        let games = play_elsewhere(&folder, |elsewhere| {
            elsewhere.say("2;5");
            (0..3).for_each(|_| there = elsewhere.play_any_tile());
        });
        let screen = program.say(answer);
        screen.unwrapped().says(MOVED_ON).lacks("tapicú con");
        assert_eq!((board(&screen), &folder.in_play()), (board(&there), &games));
        program.play_any_tile().lacks("Aviso");
        assert_ne!(folder.in_play(), games);
    }
}

#[test]
fn a_match_that_ended_elsewhere_does_not_come_back() {
    for (before, answer) in [("c", "p"), ("p", ""), ("p", "f")] {
        let folder = Folder::new();
        let mut program = OUT_BY_TAPICU.play_hand(&folder, 1, [0, 0]);
        program.say(before);
        play_elsewhere(&folder, |elsewhere| drop(elsewhere.say("2;5;f")));
        program.say(answer).unwrapped().says(MOVED_ON).has("1. Score");
        program.say("1").has("0 ganadas, 0 perdidas");
        assert_eq!(folder.in_play()["match"], Value::Null);
    }
}

#[test]
fn four_in_a_row_follows_moves_an_undo_and_an_ending_made_elsewhere() {
    let cases =
        [("2;2;5", "1 | x o . . x . |"), ("2;2;i", "2 | x . . . . . |"), ("2;2;1;2;1", "GANÓ Ana")];
    for (answers, shown) in cases {
        let folder = Folder::new();
        let mut program = folder.two_players("1212");
        let games = play_elsewhere(&folder, |elsewhere| drop(elsewhere.say(answers)));
        program.say("6").unwrapped().says(MOVED_ON).has(shown);
        assert_eq!(folder.in_play(), games);
    }
}

#[test]
fn a_new_game_does_not_overwrite_moves_made_elsewhere_during_its_questions() {
    let folder = Folder::new();
    let mut program = folder.two_players("12");
    program.say("a;Eva");
    let games = play_elsewhere(&folder, |elsewhere| drop(elsewhere.say("2;2;5")));
    program.say("Pau").unwrapped().says(MOVED_ON).has("1 | x o . . x . |").lacks("Eva");
    assert_eq!(folder.in_play(), games);
}

#[test]
fn a_game_ended_here_is_not_said_to_have_moved_on_when_the_file_holds_another() {
    let folder = Folder::new();
    let mut program = folder.two_players("1212");
    let other = Folder::new();
    other.two_players("5");
    folder.write("games.dat", other.read("games.dat"));
    program.drop_discs("121").has("GANÓ Ana");
    program.say("e").unwrapped().lacks(MOVED_ON).has("GANÓ Ana");
    program.say("v;2;2").has("1 | . . . . x . |");
}

#[test]
fn an_older_copy_or_none_loses_no_move() {
    let folder = Folder::new();
    folder.run(&[], "english;español");
    let before_the_game = folder.read("games.dat");
    let mut program = folder.two_players("12");
    let older = folder.read("games.dat");
    program.say("1");
    for (copy, column) in [(older, "2"), (before_the_game, "1")] {
        folder.write("games.dat", copy);
        program.say(column).has("games.dat.bak.kept-").lacks(MOVED_ON);
    }
    fs::remove_file(folder.path("games.dat")).unwrap();
    program.say("2").lacks(MOVED_ON);
    assert_eq!(folder.in_play()["conecta4"]["current"]["moves"], "121212");
}

#[cfg(unix)]
#[test]
fn with_the_lock_deleted_two_programs_take_turns_at_one_game() {
    let folder = Folder::new();
    let mut first = folder.two_players("1212");
    fs::remove_file(folder.path(".tapicu-conecta4.lock")).unwrap();
    let mut second = folder.start(&[]);
    second.say("2;2;1;2");
    first.say("5").unwrapped().says(MOVED_ON);
    first.say("1").has("GANÓ Ana");
    second.say("1").unwrapped().says(MOVED_ON);
    second.say("v;1").has(format!("Ana  {}", crate::support::tally(1, 0, 0)));
}

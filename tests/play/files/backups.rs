//! Backups that must not be overwritten.

use std::fs;

use serde_json::json;

use super::{ANA_WINS, RESIGN, SCORE};
use crate::support::stack::Stack;
use crate::support::{Folder, Screen, tally};

#[test]
fn when_the_score_goes_back_its_fuller_backup_is_kept_and_can_be_brought_back() {
    let resets: [fn(&Folder); 3] = [
        |folder| folder.write("score.dat", include_bytes!("../../data/zeros.dat")),
        |folder| folder.write("score.dat", ""),
        |folder| fs::remove_file(folder.path("score.dat")).unwrap(),
    ];
    for reset in resets {
        let folder = Folder::new();
        (0..3).for_each(|_| drop(folder.run(&[], RESIGN)));
        reset(&folder);
        folder.score().has("score.dat.bak.kept-1").has("Para recuperarlos").has(tally(0, 0, 0));
        folder.run(&[], RESIGN).lacks("Aviso");
        folder.write("score.dat", folder.read("score.dat.bak.kept-1"));
        folder.score().lacks("Aviso").has(tally(0, 3, 0));
    }
}

#[test]
fn a_reset_in_the_middle_of_a_game_is_noticed_too() {
    let folder = Folder::new();
    folder.run(&[], RESIGN);
    let mut program = folder.two_players("121212");
    folder.write("score.dat", "");
    program.say("1").has("score.dat.bak.kept-1");
    assert_eq!(folder.json("score.dat.bak.kept-1")["domino"]["losses"], 1);
}

/// Each way for `file` to go back: deleted, emptied, or replaced by an `older` copy or by `{}`.
fn set_back(folder: &Folder, file: &str, older: &[u8], way: usize) {
    match [&b""[..], b"{}", b"{\"version\": 1}", older].get(way) {
        Some(content) => folder.write(file, content),
        None => fs::remove_file(folder.path(file)).unwrap(),
    }
}

#[test]
fn a_history_that_goes_back_is_told_once_by_whatever_reads_it_first_and_its_backup_is_kept() {
    for way in 0..5 {
        for first_read in [RESIGN, "repasar", "progreso", "practicar", "2;4"] {
            let folder = Folder::new();
            folder.run(&[], RESIGN);
            let older = folder.read("history.dat");
            (0..2).for_each(|_| drop(folder.run(&[], RESIGN)));
            let whole = folder.read("history.dat");
            set_back(&folder, "history.dat", &older, way);
            let printed = folder.run(&[], first_read) + &folder.run(&[], "repasar;2;1;f");
            assert_eq!(printed.has("history.dat.bak.kept-1").matches("Aviso").count(), 1);
            assert_eq!(folder.read("history.dat.bak.kept-1"), whole);
        }
    }
}

#[test]
fn with_the_history_gone_the_coach_says_that_no_game_is_saved_and_not_that_none_was_finished() {
    for option in ["repasar", "progreso", "practicar"] {
        let folder = Folder::new();
        folder.run(&[], ANA_WINS);
        fs::remove_file(folder.path("history.dat")).unwrap();
        folder.run(&[], option).says("copia de seguridad").says("no hay … guardada").lacks("Aún");
        folder.run(&[], option).says("no hay … guardada").lacks("Aún");
    }
}

#[test]
fn saved_games_that_go_back_are_told_once_and_their_backup_is_kept() {
    for way in 0..5 {
        for (begin, go_on) in [("2;5", "2;5;1"), ("2;1", "2;1;1"), ("2;2;a;;;3", "2;2;4")] {
            let folder = Folder::new();
            folder.run(&[], begin);
            let older = folder.read("games.dat");
            folder.run(&[], go_on);
            let whole = folder.read("games.dat");
            set_back(&folder, "games.dat", &older, way);
            let printed = folder.run(&[], ANA_WINS) + &folder.run(&[], ANA_WINS);
            assert_eq!(printed.has("games.dat.bak.kept-1").matches("Aviso").count(), 1);
            assert_eq!(folder.read("games.dat.bak.kept-1"), whole);
        }
    }
}

#[test]
fn a_history_that_has_only_lost_tries_has_gone_back() {
    let folder = Folder::new();
    folder.run(&[], ANA_WINS);
    let older = folder.read("history.dat");
    folder.run(&[], "practicar;1");
    folder.write("history.dat", older);
    folder.run(&[], "progreso").has("history.dat.bak.kept-1");
}

#[test]
fn a_backup_that_a_kill_left_one_save_behind_is_no_cause_for_a_warning() {
    let folder = Folder::new();
    let hands = (0..200).map(|_| Stack { moves: "resign", ..Stack::default() }.entry(json!({})));
    folder.write_history(&Vec::from_iter(hands));
    let mut program = folder.start(&[]);
    program.say("2;4;v;2");
    // A game is replaced, brought back, dropped, undone and ended, and a full history grows.
    for answers in ["a;;", "3", "a;;", "i", "a;;", "1", "i", "1;2;1;2;1;2", "1", "v;2;1", "f"] {
        let (files, copy) = (["games.dat", "history.dat"], Folder::new());
        let backups = files.map(|file| fs::read(folder.path(file)).unwrap_or_default());
        program.say(answers).lacks("Aviso");
        for (file, backup) in files.into_iter().zip(backups) {
            copy.write(file, folder.read(file));
            copy.write(&format!("{file}.bak"), backup);
        }
        copy.run(&[], "2;4").lacks("le faltan datos");
    }
}

#[test]
fn a_backup_that_we_did_not_write_is_kept() {
    for text in ["mis notas", SCORE, r#"{"version": 2}"#] {
        let folder = Folder::new();
        folder.write("score.dat", SCORE);
        folder.write("score.dat.bak", text);
        folder.run(&[], RESIGN).says("no parece … copia");
        assert_eq!(folder.read("score.dat.bak.kept-1"), text.as_bytes());
        assert_eq!(folder.read("score.dat.bak"), folder.read("score.dat"));
    }
}

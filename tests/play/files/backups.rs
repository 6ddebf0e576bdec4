//! Backups that must not be overwritten.

use std::fs;

use super::{RESIGN, SCORE};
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

#[test]
fn the_backup_of_deleted_games_is_kept() {
    let folder = Folder::new();
    folder.two_players("3");
    fs::remove_file(folder.path("games.dat")).unwrap();
    folder.run(&[], "2;1").has("games.dat.bak.kept-1");
    folder.write("games.dat", folder.read("games.dat.bak.kept-1"));
    folder.run(&[], "2;2").has("1 | . . x . . . |");
}

#[test]
fn a_backup_that_we_did_not_write_is_kept() {
    for text in ["mis notas", SCORE, r#"{"version": 2}"#] {
        let folder = Folder::new();
        folder.write("score.dat", SCORE);
        folder.write("score.dat.bak", text);
        folder.run(&[], RESIGN).has("no parece una copia hecha por tapicu");
        assert_eq!(folder.read("score.dat.bak.kept-1"), text.as_bytes());
        assert_eq!(folder.read("score.dat.bak"), folder.read("score.dat"));
    }
}

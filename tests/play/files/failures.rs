//! Kills, and reads and writes that fail.

use std::fs;

use serde_json::json;

use super::{ANA_WINS, RESIGN};
use crate::support::{Folder, Screen, kill_around_a_save, tally};

#[test]
fn a_result_left_pending_is_counted_once_wherever_the_writer_stopped() {
    let pending = json!({"pending": [{"id": "a1", "rows": [["domino", "win"]]}]}).to_string();
    for score in [json!({}), json!({"domino": {"wins": 1}, "counted": ["a1"]})] {
        let folder = Folder::new();
        folder.write("games.dat", &pending);
        folder.write("score.dat", score.to_string());
        folder.score().has(tally(1, 0, 0));
        folder.score().has(tally(1, 0, 0));
    }
}

#[test]
fn killed_at_any_instant_a_game_is_either_unfinished_or_counted_once() {
    let (folder, mut finished) = (Folder::new(), 0);
    kill_around_a_save(|delay| {
        let mut program = folder.two_players("121212");
        program.send(b"1\n");
        std::thread::sleep(delay);
        let seen = program.kill().contains("GANÓ");
        let after = folder.run(&[], "1;2;2");
        let over = after.lacks("Aviso").has("3 | x o . . . . |").contains("GANÓ Ana");
        assert!(over || !seen);
        finished += u64::from(over);
        if finished > 0 {
            after.has(format!("Ana  {}", tally(finished, 0, 0)));
            assert_eq!(folder.history().len() as u64, finished);
        }
        over
    });
}

#[test]
fn what_could_not_be_written_is_written_once_the_folder_works() {
    let folder = Folder::new();
    folder.write("data", "a file where the folder should be");
    let mut program = folder.start(&["--data-dir", "data"]);
    program.screen.says("no … escribir … score.dat … games.dat").says("no es … carpeta");
    program.say(ANA_WINS).has("GANÓ Ana");
    fs::remove_file(folder.path("data")).unwrap();
    program.say("a;;").says("ya se puede … games.dat");
    assert_eq!(folder.json("data/score.dat")["conecta4"]["players"][0]["wins"], 1);
}

#[test]
fn a_game_counted_while_it_could_not_be_removed_never_comes_back() {
    let folder = Folder::new();
    folder.run(&[], "2;2;a;Eva;Pau;1;2;1;2;1;2;v;2;1");
    let clear = folder.obstruct("games.dat");
    let screen = folder.run(&[], &format!("2;2;1;v;{RESIGN}"));
    screen.has("GANÓ Eva").says("no … escribir … games.dat").has("V. Volver (no se guarda)");
    // The score remembers fewer games than these, apart from those that may come back.
    let twenty_games = format!("{ANA_WINS};v;").repeat(20);
    folder.run(&[], &twenty_games).says("ya … terminado").lacks("x negras: Eva");
    clear();
    folder.run(&[], &twenty_games).says("ya … terminado").lacks("x negras: Eva");
    folder.run(&[], RESIGN).says("ya … terminado").has("Partida nueva");
    folder.score().has(tally(0, 2, 0)).has(format!("Eva  {}Pau", tally(1, 0, 0)));
    folder.score().has(format!("Ana  {}", tally(40, 0, 0)));
}

#[test]
fn results_wait_in_the_saved_games_while_the_score_cannot_be_written() {
    let folder = Folder::new();
    folder.run(&[], RESIGN);
    let clear = folder.obstruct("score.dat");
    let screen = folder.run(&[], &format!("{ANA_WINS};v;{RESIGN}"));
    screen.says("no … escribir … score.dat").has("V. Volver (se guarda)");
    screen.lacks("Ya se puede").lacks("sin guardar");
    clear();
    folder.score().has(tally(0, 2, 0)).has(format!("Ana  {}", tally(1, 0, 0)));
}

#[cfg(unix)]
#[test]
fn a_saved_game_that_could_not_be_read_is_never_overwritten() {
    let folder = Folder::new();
    folder.two_players("3");
    let mut program = folder.start(&[]);
    // Not even root can read a link to itself.
    fs::rename(folder.path("games.dat"), folder.path("away")).unwrap();
    std::os::unix::fs::symlink("games.dat", folder.path("games.dat")).unwrap();
    program.say("2;2").says("no … leer … games.dat").lacks("uncategorized");
    program.say("a;Eva;Pau;1");
    fs::rename(folder.path("away"), folder.path("games.dat")).unwrap();
    program.say("2").says("otra partida … guardada");
    program.drop_discs("12121").has("GANÓ Eva");
    program.say("v;2;2").has("x negras: Ana").has("1 | . . x . . . |");
    assert_eq!(folder.read("games.dat.bak"), folder.read("games.dat"));
}

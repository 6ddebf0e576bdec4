//! `history.dat`: what enters it and when, and that its troubles cost nothing else.

use std::iter::repeat_n;

use serde_json::{Value, json};

use super::{ANA_WINS, RESIGN};
use crate::support::stack::OUT_BY_TAPICU;
use crate::support::{Folder, Screen, tally};

#[test]
fn a_game_of_four_in_a_row_records_its_players_and_the_moves_that_had_help() {
    let folder = Folder::new();
    // The hint for move 5 stays as a mark of help when 4 is taken back, and a restart loses no mark.
    folder.run(&[], "2;2;a;Ana;Luis;1;h;2;1;3;h;i");
    folder.run(&[], "2;2;2;1;2;1");
    let [game] = &folder.history()[..] else { panic!() };
    assert_eq!(game["players"], json!([{"person": "Ana"}, {"person": "Luis"}]));
    assert_eq!(game["moves"], "1212121");
    assert_eq!([&game["hinted"], &game["undone"]], [&json!([2]), &json!([4, 5])]);
}

#[test]
fn each_hand_of_a_match_enters_once_with_its_standing_and_level() {
    let folder = Folder::new();
    OUT_BY_TAPICU.play_hand(&folder, 3, [5, 7]).say("p;v;2;5;;f");
    let [first, second] = &folder.history()[..] else { panic!() };
    assert_eq!([&first["id"], &first["level"]], [&second["id"], &json!("easy")]);
    assert_eq!(first["standing"], json!({"hand": 3, "user": 5, "machine": 7}));
    assert_eq!(second["standing"], json!({"hand": 4, "user": 15, "machine": 7}));
}

#[test]
fn a_match_resigned_between_hands_is_the_last_game_again() {
    let folder = Folder::new();
    OUT_BY_TAPICU.play_hand(&folder, 1, [0, 0]).say(&format!("p;v;{ANA_WINS};v;2;5;f"));
    let [_, hand] = &folder.history()[..] else { panic!() };
    assert_eq!(hand["resigned_after"], true);
}

/// A folder with a game for each of `people`, oldest first, whose id is its place. One name makes a
/// game of dominoes, and two make one of four in a row.
fn history_of<'a>(people: impl Iterator<Item = &'a str>) -> Folder {
    let sample: Value = serde_json::from_str(include_str!("../../data/v1/history.dat")).unwrap();
    let entry = |(id, names): (usize, &str)| {
        let mut entry = sample["games"][if names.contains(' ') { 2 } else { 0 }].clone();
        entry["game"]["id"] = json!(id.to_string());
        match names.split_once(' ') {
            Some((one, other)) => {
                entry["game"]["players"] = json!([{"person": one}, {"person": other}]);
            }
            None => entry["game"]["player"] = json!(names),
        }
        entry
    };
    let folder = Folder::new();
    folder.write_history(&Vec::from_iter(people.enumerate().map(entry)));
    folder
}

fn first_ids(folder: &Folder) -> Vec<Value> {
    folder.history().iter().take(4).map(|game| game["id"].clone()).collect()
}

#[test]
fn with_500_of_a_kind_the_player_with_the_most_loses_their_oldest() {
    let folder = history_of(["Luis", "Luis"].into_iter().chain(repeat_n("Ana", 498)));
    folder.run(&[], ANA_WINS);
    assert_eq!(folder.history().len(), 501, "each kind has its own 500");
    for player in ["Ana", "Luis", "Eva"] {
        folder.run(&[], &format!("soy {player};{RESIGN}")).lacks("Aviso");
    }
    assert_eq!(
        (folder.history().len(), first_ids(&folder)),
        (501, ["0", "1", "5", "6"].map(Value::from).into())
    );
}

#[test]
fn a_game_shared_with_someone_who_has_few_is_not_pushed_out() {
    let folder = history_of(["Ana Eva"].into_iter().chain(repeat_n("Ana Luis", 499)));
    folder.run(&[], ANA_WINS);
    assert_eq!(first_ids(&folder), ["0", "2", "3", "4"]);
}

#[test]
fn a_move_does_not_touch_the_history_and_a_damaged_one_costs_nothing_else() {
    let folder = Folder::new();
    folder.run(&[], "2;1;1;v");
    folder.write("history.dat", "{");
    let mut program = folder.start(&[]);
    for answer in ["2", "2", "a", "Ana", "Luis", "1", "2", "1", "i", "1", "2", "1", "2"] {
        program.screen.lacks("Aviso");
        program.say(answer);
    }
    assert_eq!(folder.read("history.dat"), b"{");
    program.say("1").says("history.dat … dañado").has("GANÓ Ana");
    program.say("v;1").has(format!("Ana  {}", tally(1, 0, 0)));
    program.say("2;1").has("Se reanuda").lacks("Aviso");
    assert_eq!((folder.history().len(), folder.read("history.dat.damaged-1")), (1, b"{".into()));
}

#[test]
fn games_wait_and_can_be_reviewed_and_forgotten_while_the_history_cannot_be_written() {
    let folder = Folder::new();
    let clear = folder.obstruct("history.dat");
    let mut program = OUT_BY_TAPICU.play(&folder);
    program.say("p").says("no … escribir … history.dat");
    program.say("2;4;3").has("ha olvidado").lacks("olvide");
    program.say(&format!("v;v;{ANA_WINS}")).lacks("Aviso");
    program.close().lacks("sin guardar");
    folder.run(&[], "1;2;3").has(tally(1, 0, 0)).says("repaso … cuatro");
    clear();
    folder.run(&[], "2;4").lacks("Aviso").lacks("olvide");
    assert_eq!((folder.history().len(), &folder.json("games.dat")["finished"]), (2, &json!([])));
}

#[test]
fn every_change_is_kept_while_no_file_can_be_written() {
    let folder = Folder::new();
    folder.write("data", "a file where the folder should be");
    let mut program = folder.start(&["--data-dir", "data"]);
    program.say(&format!("{ANA_WINS};v;{ANA_WINS};v;2;4;1;1;2;2"));
    std::fs::remove_file(folder.path("data")).unwrap();
    program.close();
    let settings = json!({"domino_level": "easy", "lang": "en", "screen_reader": null});
    assert_eq!(folder.json("data/games.dat")["players"][0]["settings"], settings);
    assert_eq!(folder.json("data/history.dat")["games"].as_array().unwrap().len(), 2);
}

#[test]
fn a_newer_history_is_left_untouched_and_games_are_still_scored_and_reviewed() {
    let (folder, newer) = (Folder::new(), r#"{"version": 5, "games": 7}"#);
    folder.write("history.dat", newer);
    folder.run(&[], ANA_WINS).says("history.dat … versión … nueva");
    folder.run(&[], "1;2;3").has(format!("Ana  {}", tally(1, 0, 0))).has("Repaso de");
    assert_eq!(folder.read("history.dat"), newer.as_bytes());
}

//! Damaged files.

use serde_json::json;

use super::{RESIGN, SCORE};
use crate::support::stack::Stack;
use crate::support::{Folder, Screen, tally};

#[test]
fn a_damaged_score_is_kept_and_play_goes_on_from_the_backup() {
    let folder = Folder::new();
    folder.write("score.dat", SCORE);
    folder.run(&[], "3");
    let damages: [(Vec<u8>, &str); 6] = [
        (SCORE[..30].into(), "JSON mal formado"),
        (SCORE.replace('3', "-3").into(), "negativo … domino.wins"),
        (vec![b' '; (16 << 20) + 1], "16 MiB"),
        (vec![0xc3, 0x28, 0x81], "guárdalo como UTF-8"),
        (vec![0; 100], "guárdalo como UTF-8"),
        (format!("{{\"a\": {}", "[".repeat(200_000)).into(), "JSON mal formado"),
    ];
    for ((bytes, cause), number) in damages.iter().zip(1..) {
        folder.write("score.dat", bytes);
        let kept = format!("score.dat.damaged-{number}");
        folder.run(&[], RESIGN).unwrapped().says("score.dat … dañado").says(cause).has(&kept);
        assert!(folder.read(&kept) == *bytes);
        folder.score().lacks("Aviso").has(tally(3, 1 + number, 2));
    }
}

#[test]
fn with_a_damaged_backup_too_both_are_kept_and_play_goes_on_from_zeros() {
    let folder = Folder::new();
    folder.write("score.dat", "one");
    folder.write("score.dat.bak", "other");
    folder.score().says("empieza … cero").has(tally(0, 0, 0));
    assert_eq!(folder.read("score.dat.damaged-1"), b"one");
    assert_eq!(folder.read("score.dat.bak.kept-1"), b"other");
}

#[cfg(unix)]
#[test]
fn a_folder_or_a_pipe_in_place_of_the_score_does_not_hang() {
    for make in ["mkdir", "mkfifo"] {
        let folder = Folder::new();
        assert!(folder.any_command(make).arg("score.dat").status().unwrap().success());
        folder.start(&[]).screen.says("no es … archivo");
        assert!(folder.path("score.dat.damaged-1").exists());
    }
}

#[test]
fn an_impossible_saved_game_is_kept_and_the_last_good_one_goes_on() {
    let folder = Folder::new();
    folder.run(&[], "2;2;a;Ana;Luis;3;v;2;1");
    let (good, machine) = (folder.json("games.dat"), json!({"machine": "easy"}));
    let edits = [
        ("/players/0/games/domino/deal", json!("0-0 0-0"), "games.domino … imposible … reparto"),
        ("/players/0/games/domino/moves", json!(["draw"]), "la jugada 1"),
        ("/players/0/games/domino/moves", json!(7), "el valor de … games.domino.moves"),
        (
            "/players/0/games/conecta4/current/moves",
            json!("111111111"),
            "games.conecta4.current … imposible … jugada 9",
        ),
        ("/players/0/games/conecta4/current/start/0", json!("x.o"), "el tablero"),
        ("/players/0/games/conecta4/current/players", json!([machine, machine]), "los jugadores"),
    ];
    for (place, value, cause) in edits {
        let mut saves = good.clone();
        *saves.pointer_mut(place).unwrap() = value;
        folder.write("games.dat", saves.to_string());
        let screen = folder.run(&[], "2;2");
        screen.unwrapped().says("games.dat … dañado").says(cause).has("1 | . . x . . . |");
    }
}

#[test]
fn with_no_backup_a_bad_count_costs_only_itself() {
    let folder = Folder::new();
    folder.run(&[], "3");
    let players = json!([{"name": "Ana", "wins": "muchas", "losses": 1}, {"wins": 2}, {"name": "Eva", "draws": 1}]);
    let score = json!({"domino": {"wins": 3, "losses": -1}, "conecta4": {"players": players}});
    folder.write("score.dat", score.to_string());
    let screen = folder.score().unwrapped();
    screen.says("negativo … domino.losses").has("Se aprovecha");
    screen
        .has(tally(3, 0, 0))
        .has(format!("Eva  {}", tally(0, 0, 1)))
        .has(format!("Ana  {}", tally(0, 1, 0)));
}

#[test]
fn with_no_backup_any_number_of_impossible_games_cost_only_themselves() {
    let folder = Folder::new();
    let game = |number: usize| {
        let moves = if number % 5 < 3 { "draw" } else { "resign" };
        Stack { moves, ..Stack::default() }.entry(json!({"id": number.to_string()}))
    };
    folder.write_history(&Vec::from_iter((0..200).map(game)));
    folder.run(&[], "partidas").says("games[0] … imposible … jugada 1").has("de 80,");
    assert_eq!(folder.history()[79]["id"], "199");
}

#[test]
fn a_bad_row_of_a_level_costs_only_itself() {
    let folder = Folder::new();
    folder.write("score.dat", r#"{"conecta4": {"machine": {"easy": 7, "hard": {"wins": 2}}}}"#);
    folder.score().has("conecta4.machine.easy").has(format!("(difícil)  {}", tally(2, 0, 0)));
}

#[test]
fn a_repeated_key_is_named_and_costs_none_of_its_neighbours() {
    let folder = Folder::new();
    folder.write("score.dat", SCORE.replace("\"draws\"", "\"wins\": 4, \"draws\""));
    folder.score().says("domino.wins … repite").has(tally(4, 1, 2));
}

#[test]
fn any_repeated_key_is_named_once_and_its_file_is_kept() {
    let cases = [
        (r#"{"domino_levels": {"easy": {"wins": 1}, "easy": {"wins": 2}}}"#, "domino_levels.easy"),
        (r#"{"conecta4": {"machine": {"hard": {}, "HARD": {}}}}"#, "conecta4.machine.hard"),
        (r#"{"conecta4": {"machine": {"hard": {}, "hard ": {}}}}"#, "conecta4.machine.hard"),
        (r#"{"conecta4": {"players": [{"name": "A", "wins": 1, "wins": 2}]}}"#, "[0].wins"),
        (r#"{"domino": {"wins": 1}, "Domino": {"wins": 2}}"#, " domino"),
        (r#"{"version": 1, "nota": 1, "nota": 2}"#, " nota"),
    ];
    for (text, key) in cases {
        let folder = Folder::new();
        folder.write("score.dat", text);
        folder.score().unwrapped().has(format!("{key} se repite"));
        assert_eq!(folder.read("score.dat.damaged-1"), text.as_bytes());
        folder.score().lacks("Aviso");
    }
}

#[test]
fn a_missing_key_a_word_for_a_count_and_counts_without_labels_are_named() {
    let cases = [
        (json!({"conecta4": {"players": [{"wins": 2}]}}), "falta conecta4.players[0].name"),
        (
            json!({"conecta4": {"players": [{"name": "A", "wins": "x"}]}}),
            "entero en conecta4.players[0].wins",
        ),
        (json!({"domino": {"wins": "1.000"}}), "domino.wins … miles"),
        (json!({"domino": [3, 2, 1]}), "el valor de domino "),
    ];
    for (score, cause) in cases {
        let folder = Folder::new();
        folder.write("score.dat", score.to_string());
        folder.score().unwrapped().says(cause).has(tally(0, 0, 0));
    }
}

#[test]
fn a_comment_that_is_never_closed_hides_nothing_in_silence() {
    let folder = Folder::new();
    let text = "{\"version\": 1,\n\"domino\": {\"wins\": 3,}}\n/* \"matches\": {\"wins\": 2}}";
    folder.write("score.dat", text);
    folder.score().has("línea 3");
    assert_eq!(folder.read("score.dat.damaged-1"), text.as_bytes());
}

#[test]
fn with_no_backup_a_bad_part_of_the_saved_games_costs_only_itself() {
    let good = Folder::new();
    good.run(&[], RESIGN);
    good.run(&[], "2;4;1;1;v;1;v;2;2;a;Ana;Luis;3");
    // What shows that the level, each game and the review are still there.
    let parts = ["nivel fácil", "Se reanuda", "1 | . . x . . . |", "Repaso de"];
    let edits = [
        (
            "/players/0/settings/domino_level",
            json!("wizard"),
            "settings.domino_level",
            Some(parts[0]),
        ),
        ("/players/0/games/domino/moves", json!(["draw"]), "games.domino", Some(parts[1])),
        (
            "/players/0/games/conecta4/current/first",
            json!(1),
            "games.conecta4.current",
            Some(parts[2]),
        ),
        ("/players/0/games/conecta4/names", json!(["Ana"]), "games.conecta4.names", None),
        ("/pending", json!([7]), "pending[0]", None),
    ];
    for (place, value, key, lost) in edits {
        let (folder, mut saves) = (Folder::new(), good.json("games.dat"));
        *saves.pointer_mut(place).unwrap() = value;
        folder.write("games.dat", saves.to_string());
        folder.write("history.dat", good.read("history.dat"));
        let screen = folder.run(&[], "2;3;1;v;2;2");
        screen.says("games.dat … dañado").has(key);
        assert_eq!(parts.map(|part| screen.contains(part)), parts.map(|part| Some(part) != lost));
    }
}

//! New files, versions, and keys that this release does not know.

use std::fs;

use serde_json::json;

use super::{ANA_WINS, RESIGN};
use crate::support::{Folder, Screen, tally};

#[test]
fn a_new_score_is_announced_once_and_is_all_zeros() {
    let folder = Folder::new();
    folder.run(&[], "3").has("creado").has("score.dat");
    assert_eq!(folder.read("score.dat"), include_bytes!("../../data/zeros.dat"));
    folder.run(&[], "3").lacks("score.dat");
}

#[test]
fn the_files_of_format_1_open_whole() {
    let folder = Folder::new();
    folder.write("score.dat", include_bytes!("../../data/v1/score.dat"));
    folder.write("games.dat", include_bytes!("../../data/v1/games.dat"));
    let mut program = folder.start(&[]);
    program.screen.lacks("Aviso");
    let score = program.say("1");
    score.has(tally(0, 2, 0)).has(format!("Ana  {}", tally(1, 0, 0))).has("Máquina (difícil)");
    program.say("2;3").has("Repaso de la última partida de cuatro en raya");
    program.say("1").has("Se reanuda").has("nivel normal").lacks("(vacío)");
    program.say("v;2;2").has("x negras: Íñigo").has("1 | x o . . . . |");
    program.say("i").has("o blancas: la máquina (fácil)");
}

#[test]
fn each_version_of_each_file_has_a_sample() {
    let folder = Folder::new();
    folder.run(&[], RESIGN);
    for file in ["score.dat", "games.dat"] {
        for version in 1..=folder.json(file)["version"].as_u64().unwrap() {
            let path = format!("{}/tests/data/v{version}/{file}", env!("CARGO_MANIFEST_DIR"));
            let sample = Folder::new();
            sample.write(file, fs::read(&path).expect(&path));
            assert_eq!(sample.json(file)["version"], version);
            sample.score().lacks("Aviso");
        }
    }
}

#[test]
fn unknown_keys_survive_at_every_depth() {
    let folder = Folder::new();
    let players = json!([{"name": "ANA", "club": "Cali"}]);
    let score =
        json!({"note": [1.5], "domino": {"best": 7}, "conecta4": {"players": players, "k": 1}});
    folder.write("score.dat", score.to_string());
    folder.write(
        "games.dat",
        json!({"a": 1, "settings": {"b": 2}, "games": {"go": {"c": 3}}}).to_string(),
    );
    folder.run(&[], &format!("{ANA_WINS};v;{RESIGN}"));
    let (score, saves) = (folder.json("score.dat"), folder.json("games.dat"));
    assert_eq!(
        [&score["note"], &score["domino"]["best"], &score["conecta4"]["k"]],
        [&json!([1.5]), &json!(7), &json!(1)]
    );
    assert_eq!(
        score["conecta4"]["players"][0],
        json!({"name": "ANA", "club": "Cali", "wins": 1, "losses": 0, "draws": 0})
    );
    assert_eq!([&saves["a"], &saves["settings"]["b"], &saves["games"]["go"]["c"]], [1, 2, 3]);
}

#[test]
fn unknown_keys_survive_inside_a_saved_game() {
    let folder = Folder::new();
    folder.two_players("3");
    let mut saves = folder.json("games.dat");
    saves["games"]["conecta4"]["current"]["clock"] = json!(90);
    saves["games"]["conecta4"]["current"]["players"][1]["age"] = json!(7);
    folder.write("games.dat", saves.to_string());
    folder.run(&[], "2;2;4");
    let game = &folder.json("games.dat")["games"]["conecta4"]["current"];
    assert_eq!([&game["clock"], &game["moves"]], [&json!(90), &json!("34")]);
    assert_eq!(game["players"], json!([{"person": "Ana"}, {"person": "Luis", "age": 7}]));
}

#[test]
fn a_games_unknown_keys_follow_it_and_reach_no_other_game() {
    for start_another in ["a;Eva;Pau", "b;;;;;;;Eva;Pau", "g;Eva;2;1"] {
        let folder = Folder::new();
        folder.two_players("3");
        let mut saves = folder.json("games.dat");
        saves["games"]["conecta4"]["current"]["clock"] = json!(90);
        saves["games"]["conecta4"]["theme"] = json!("dark");
        folder.write("games.dat", saves.to_string());

        folder.run(&[], &format!("2;2;{start_another}"));
        let mut saves = folder.json("games.dat");
        let shelf = &mut saves["games"]["conecta4"];
        assert_eq!(shelf["current"].get("clock"), None);
        assert_eq!([&shelf["replaced"][0]["clock"], &shelf["theme"]], [&json!(90), &json!("dark")]);
        shelf["current"]["note"] = json!("the second game");
        folder.write("games.dat", saves.to_string());

        folder.run(&[], "2;2;i");
        let back = &folder.json("games.dat")["games"]["conecta4"]["current"];
        assert_eq!((&back["clock"], back.get("note")), (&json!(90), None));
    }
}

#[test]
fn one_games_results_leave_the_others_alone() {
    let folder = Folder::new();
    for answers in [RESIGN, ANA_WINS, RESIGN, ANA_WINS] {
        folder.run(&[], answers);
    }
    folder.score().has(tally(0, 2, 0)).has(format!("Ana  {}", tally(2, 0, 0)));
}

#[test]
fn a_newer_score_is_left_untouched_and_games_are_not_scored() {
    let (folder, newer) = (Folder::new(), r#"{"version": 2, "domino": [1, 2, 3]}"#);
    folder.write("score.dat", newer);
    folder.run(&[], &format!("{ANA_WINS};v;1;{RESIGN}")).has("sin puntuar").has("GANÓ Ana");
    assert_eq!(folder.read("score.dat"), newer.as_bytes());
    assert_eq!(folder.json("games.dat")["pending"], json!([]));
}

#[test]
fn newer_saved_games_are_left_untouched_and_games_are_still_scored() {
    let (folder, newer) = (Folder::new(), r#"{"version": 2}"#);
    folder.write("games.dat", newer);
    folder.run(&[], &format!("2;1;v;{RESIGN}")).has("versión más nueva").has("Se reanuda");
    assert_eq!(folder.read("games.dat"), newer.as_bytes());
    folder.score().has(tally(0, 1, 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_of_16_megabytes_opens_or_is_refused_in_little_memory() {
    let fill = |item: &str| item.repeat(15_000_000 / item.len()).trim_end_matches(',').to_owned();
    let cases = [
        ("score.dat", format!(r#"{{"version": 1, "log": [{}]}}"#, fill(r#"{"a":1},"#)), None),
        ("games.dat", format!(r#"{{"settings": {{"log": [{}]}}}}"#, fill("[],")), None),
        ("score.dat", format!(r#"{{"counted": [{}]}}"#, fill(r#""","#)), Some("demasiados")),
        ("score.dat", format!("{{{}}}", fill(r#""":0,"#)), Some("demasiados")),
        (
            "games.dat",
            format!(r#"{{"games": {{"domino": {{"log": [{}]}}}}}}"#, fill(r#"{"a":1},"#)),
            Some("games.domino ocupa demasiado"),
        ),
    ];
    for (file, text, refusal) in cases {
        let folder = Folder::new();
        folder.write(file, &text);
        let mut program = folder.start(&[]);
        match refusal {
            Some(cause) => program.screen.has(cause),
            None => program.screen.lacks("Aviso"),
        };
        program.say(ANA_WINS).has("GANÓ Ana").lacks("Aviso");
        assert!(program.peak_memory() < 300_000);
        let kept = if refusal.is_some() { format!("{file}.damaged-1") } else { file.into() };
        assert!(folder.read(&kept).len() >= text.len());
    }
}

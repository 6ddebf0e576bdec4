//! New files, versions, and keys that this release does not know.

use serde_json::json;

use super::{ANA_WINS, RESIGN};
use crate::support::{Folder, Screen, sample, tally};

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
    program.say("2;3").says("repaso … cuatro en raya");
    program.say("1").has("Se reanuda").has("nivel normal").lacks("(vacío)");
    program.say("v;2;2").has("x negras: Íñigo").has("1 | x o . . . . |");
    program.say("i").has("o blancas: la máquina (fácil)");
}

#[test]
fn each_version_of_each_file_has_a_sample() {
    let folder = Folder::new();
    folder.run(&[], RESIGN);
    for file in ["score.dat", "games.dat", "history.dat"] {
        for version in 1..=folder.json(file)["version"].as_u64().unwrap() {
            let other = Folder::new();
            other.write(file, sample(&format!("v{version}/{file}")));
            assert_eq!(other.json(file)["version"], version);
            other.run(&[], "1;2;4").lacks("Aviso");
        }
    }
}

#[test]
fn the_newest_samples_are_written_again_byte_for_byte() {
    for (file, path) in [
        ("score.dat", "v1/score-full.dat"),
        ("games.dat", "v4/games.dat"),
        ("history.dat", "v4/history.dat"),
        ("score.dat", "v4/score.dat"),
        ("score.dat", "a8c7782/score.dat"),
    ] {
        let bytes = sample(path);
        let folder = Folder::new();
        folder.write(file, "{");
        folder.write(&format!("{file}.bak"), &bytes);
        folder.run(&[], "2;4").says("usa … copia");
        assert!(folder.read(file) == bytes, "{path}");
    }
}

#[test]
fn an_older_history_is_written_again_with_only_its_version_changed() {
    for path in ["v2/history.dat", "v3/history.dat"] {
        let folder = Folder::new();
        folder.write("history.dat", "{");
        folder.write("history.dat.bak", sample(path));
        folder.run(&[], "2;4").says("usa … copia");
        let mut expected: serde_json::Value = serde_json::from_slice(&sample(path)).unwrap();
        expected["version"] = json!(4);
        assert_eq!(folder.json("history.dat"), expected, "{path}");
    }
}

#[test]
fn the_games_and_settings_of_version_2_become_the_unnamed_players_as_they_were() {
    for path in ["v2/games.dat", "a8c7782/games.dat"] {
        let folder = Folder::new();
        folder.write("games.dat", sample(path));
        let old = folder.json("games.dat");
        folder.run(&[], "3").lacks("Aviso");
        let new = folder.json("games.dat");
        let [player] = &new["players"].as_array().unwrap()[..] else { panic!("{new}") };
        assert_eq!([&player["name"], &player["games"]], [&json!(null), &old["games"]]);
        for key in ["domino_level", "lang", "screen_reader"] {
            assert_eq!(player["settings"][key], old["settings"][key]);
        }
        assert_eq!(new["ended"], old["ended"]);
    }
}

#[test]
fn a_hand_edit_of_the_history_as_we_wrote_it_is_read_like_any_other() {
    let written = String::from_utf8(sample("v3/history.dat")).unwrap();
    for (old, new) in [("\"player\"", "\"Player\""), ("\"games\"", "\"mine\": 1, \"games\"")] {
        let folder = Folder::new();
        folder.write("history.dat", written.replace(old, new));
        folder.run(&[], RESIGN);
        folder.run(&[], "partidas").says("Dominó: María").lacks("Aviso");
        assert_eq!(folder.json("history.dat").get("mine").is_some(), new.contains("mine"));
    }
}

#[test]
fn a_history_of_version_1_keeps_its_games_and_tries_and_is_judged_again() {
    let folder = Folder::new();
    folder.write("history.dat", sample("a8c7782/history.dat"));
    let old = folder.json("history.dat");
    folder.run(&[], "progreso").has("Analizando").lacks("Aviso");
    let new = folder.json("history.dat");
    assert_eq!((&new["version"], &new["games"]), (&json!(4), &old["games"]));
    for notes in old["coach"].as_array().unwrap() {
        let is_same =
            |it: &&serde_json::Value| (&it["id"], &it["hand"]) == (&notes["id"], &notes["hand"]);
        let again = new["coach"].as_array().unwrap().iter().find(is_same).unwrap();
        assert_eq!(again["tries"], notes["tries"]);
        assert!(again["report"]["judge"].as_u64() > notes["report"]["judge"].as_u64());
    }
}

#[test]
fn what_version_1_retired_stays_retired() {
    let waiting_after = |tries| {
        let folder = Folder::new();
        folder.write("history.dat", sample("a8c7782/history.dat"));
        folder.edit_history(|history| history["coach"][0]["tries"] = tries);
        folder.run(&[], "practicar Luis")
    };
    let good = json!({"move": 6, "good": true});
    waiting_after(json!([good])).has("Problema 1: tapar.");
    waiting_after(json!([good, good])).says("no quedan … Luis");
}

#[test]
fn unknown_keys_at_the_top_level_survive_as_they_are_written() {
    let (folder, files) = (Folder::new(), ["score.dat", "games.dat", "history.dat"]);
    let note = json!({"myKey": [1.5, "3"]});
    for file in files {
        folder.write(file, json!({"version": 1, "myNote": note}).to_string());
    }
    folder.run(&[], &format!("{ANA_WINS};v;{RESIGN}")).lacks("Aviso");
    for file in files {
        assert_eq!(folder.json(file)["myNote"], note);
    }
    assert_eq!(folder.history().len(), 2);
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
    folder.start(&[]).say("1").has("sin puntuar");
}

#[test]
fn newer_saved_games_are_left_untouched_and_games_are_still_scored() {
    let (folder, newer) = (Folder::new(), r#"{"version": 5}"#);
    folder.write("games.dat", newer);
    folder.run(&[], &format!("2;1;v;{RESIGN}")).says("versión … nueva").has("Se reanuda");
    assert_eq!(folder.read("games.dat"), newer.as_bytes());
    folder.score().has(tally(0, 1, 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_of_16_megabytes_opens_or_is_refused_in_little_memory() {
    let fill = |item: &str| item.repeat(15_000_000 / item.len()).trim_end_matches(',').to_owned();
    let distinct_keys: String = (0..1_400_000).map(|key| format!("\"{key:x}\":0,")).collect();
    let objects = r#"{"a":1,"b":2,"c":3,"d":4},"#.repeat(199_000);
    let cases = [
        ("score.dat", format!(r#"{{"version": 1, "log": [{}]}}"#, fill(r#"{"a":1},"#)), None),
        ("games.dat", format!(r#"{{"log": [{}]}}"#, fill("[],")), None),
        ("score.dat", format!(r#"{{"counted": [{}]}}"#, fill(r#""","#)), Some("demasiados")),
        ("score.dat", format!("{{{}\"\":0}}", distinct_keys), Some("demasiados")),
        (
            "games.dat",
            format!(r#"{{"games": {{"domino": {{"log": [{}]}}}}}}"#, fill(r#"{"a":1},"#)),
            Some("demasiados"),
        ),
        ("games.dat", format!(r#"{{"players": [{}7]}}"#, "{},".repeat(199_000)), Some("players")),
        // The most objects that are read, with a bad count among them.
        (
            "score.dat",
            format!(r#"{{"domino": {{"wins": -1, "log": [{}0]}}}}"#, objects),
            Some("negativo"),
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
        program.say("2;2;b;121212;Ana;Luis;1").has("GANÓ Ana").lacks("Aviso");
        assert!(program.peak_memory() < 300_000);
        let kept = if refusal.is_some() { format!("{file}.damaged-1") } else { file.into() };
        assert!(folder.read(&kept).len() >= text.len());
    }
}

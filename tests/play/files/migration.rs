//! From the files of earlier versions to the current ones.

use serde_json::{Value, json};

use crate::support::{Folder, Program, Screen, kill_around_a_save, sample, tally};

/// `score.dat` and `games.dat`, as the first release wrote them and as the next one did.
const SAMPLES: [[&str; 2]; 2] = [
    [include_str!("../../data/v1/score.dat"), include_str!("../../data/v1/games.dat")],
    [include_str!("../../data/v1/score-full.dat"), include_str!("../../data/v1/games-full.dat")],
];
const FILES: [&str; 3] = ["score.dat", "history.dat", "games.dat"];

fn unmigrated([score, games]: [&str; 2]) -> Folder {
    let folder = Folder::new();
    for (file, text) in [("score.dat", score), ("games.dat", games)] {
        folder.write(file, text);
        folder.write(&format!("{file}.bak"), text);
    }
    folder
}

/// The three files after a run.
fn settled(folder: &Folder) -> [Value; 3] {
    folder.run(&[], "3").lacks("Aviso");
    FILES.map(|file| folder.json(file))
}

#[test]
fn the_studied_games_and_the_last_one_move_to_the_history_and_the_rest_stays() {
    let (folder, old) =
        (unmigrated(SAMPLES[1]), serde_json::from_str::<Value>(SAMPLES[1][1]).unwrap());
    let [_, _, games] = settled(&folder);
    let history = folder.history();
    assert_eq!(history.len(), 21);
    assert_eq!(history[..20], old["studied"].as_array().unwrap()[..]);
    assert_eq!(history[20]["moves"], old["last"]["game"]["moves"]);
    assert_eq!([&games["version"], &games["finished"]], [&json!(4), &json!([])]);
    assert_eq!((games.get("studied"), games.get("last")), (None, None));
    for place in [
        "/settings/domino_level",
        "/settings/lang",
        "/games/domino",
        "/games/match",
        "/games/conecta4/current/moves",
    ] {
        assert_eq!(games["players"][0].pointer(place), old.pointer(place));
    }
    let screen = folder.run(&[], "1;2;4;v;2");
    screen.has(tally(9, 11, 1)).has("las fichas altas").has("1 | . . x o . . |");
}

#[test]
fn a_kill_after_any_write_of_the_migration_changes_nothing_in_its_result() {
    for sample in SAMPLES {
        let done = unmigrated(sample);
        let expected = settled(&done);
        // The writes in their order. Each is all or nothing, so a kill leaves the first few done.
        let writes = FILES.map(|file| [file.to_owned(), format!("{file}.bak")]).concat();
        for count in 0..=writes.len() {
            let folder = unmigrated(sample);
            writes[..count].iter().for_each(|file| folder.write(file, done.read(file)));
            folder.write("history.dat.tmp", "{\"half\": ");
            assert_eq!(settled(&folder), expected, "after {count} writes");
        }
    }
}

#[test]
fn killed_at_any_instant_the_migration_is_finished_by_the_next_run() {
    for sample in SAMPLES {
        let expected = settled(&unmigrated(sample));
        kill_around_a_save(|delay| {
            let folder = unmigrated(sample);
            let program = Program::spawn(folder.command(&[]));
            std::thread::sleep(delay);
            drop(program);
            let was_migrated = folder.json("games.dat")["version"] == 4;
            assert_eq!(settled(&folder), expected);
            was_migrated
        });
    }
}

#[test]
fn a_last_game_that_the_machine_had_forgotten_stays_forgotten_and_can_be_reviewed() {
    let mut old: Value =
        serde_json::from_str(include_str!("../../data/v1/games-studied.dat")).unwrap();
    old.as_object_mut().unwrap().remove("studied");
    let folder = Folder::new();
    folder.write("games.dat", old.to_string());
    folder.run(&[], "2;4;v;3").lacks("olvide").has("Repaso");
}

#[test]
fn a_last_hand_that_was_also_studied_enters_the_history_once() {
    let (folder, mut old) = (Folder::new(), serde_json::from_str::<Value>(SAMPLES[1][1]).unwrap());
    old["last"] = json!({"kind": "match", "game": old["studied"][19]});
    folder.write("games.dat", old.to_string());
    folder.run(&[], "2;3").lacks("Aviso").has("mano 2");
    assert_eq!(folder.history(), old["studied"].as_array().unwrap()[..]);
}

#[test]
fn an_impossible_game_of_version_1_costs_only_itself() {
    for (place, key) in [("/studied/2/deal", "studied[2]"), ("/last/game/moves", "last")] {
        let (folder, mut old) =
            (Folder::new(), serde_json::from_str::<Value>(SAMPLES[1][1]).unwrap());
        *old.pointer_mut(place).unwrap() = json!("9");
        folder.write("games.dat", old.to_string());
        folder.run(&[], "2;5").says(format!("{key} … imposible"));
        assert_eq!(folder.history().len(), 20);
    }
}

/// The sample of version 3, where María has a match and sits with Luis, after an `edit`.
fn of_version_3(edit: impl FnOnce(&mut Value)) -> Folder {
    let (folder, mut old) =
        (Folder::new(), serde_json::from_slice(&sample("v3/games.dat")).unwrap());
    edit(&mut old);
    folder.write("games.dat", old.to_string());
    folder
}

#[test]
fn a_shared_domino_game_goes_to_its_player_and_the_table_to_someone_who_sat_at_it() {
    let cases = [(Some("luis"), "Luis"), (Some("Eva"), "María"), (None, "sin nombre")];
    for (remembered, owner) in cases {
        let folder = of_version_3(|old| old["settings"]["player"] = json!(remembered));
        let start = folder.run(&[], "3");
        assert_eq!(start.lacks("Aviso").contains("Juega "), remembered.is_some());
        for name in ["Luis", "María", "Eva", "sin nombre"] {
            let jugar = folder.start(&[]).say(&format!("soy {name};2"));
            assert_eq!(jugar.contains("María contra Luis"), name == owner, "{name}: {jugar}");
            assert_eq!(jugar.contains("puntos\n   Te espera"), name == "María", "{name}: {jugar}");
        }
    }
}

#[test]
fn the_shared_settings_become_everybodys_defaults_and_no_digest_of_a_name_is_left() {
    let folder = of_version_3(|old| old["settings"]["domino_level"] = json!("easy"));
    let digest = folder.json("games.dat")["renamed"][1]["from"].as_str().unwrap().to_owned();
    folder.run(&[], "ajustes").has("dominó: fácil").says("5. … juega … María");
    for file in ["games.dat", "games.dat.bak"] {
        String::from_utf8(folder.read(file)).unwrap().lacks(&digest);
    }
    folder.run(&[], "ajustes;1;2;v;soy Eva;dominó").has("nivel fácil");
}

#[test]
fn a_game_of_version_3_with_one_person_twice_opens_and_is_neither_scored_nor_played_again() {
    let folder = of_version_3(|old| {
        old["games"]["conecta4"]["current"]["players"][1]["person"] = json!("María");
    });
    let mut program = folder.start(&[]);
    program.say("cuatro;4;3;4;3;4;3").has("GANÓ María").lacks("revancha");
    program.say("r").refuses("jugadores");
    program.say("v;1").says("no hay … resultados");
}

#[test]
fn the_lessons_that_the_unnamed_player_saw_under_a_name_stay_in_both_lists() {
    // Ana lost the last game, and so the list showed her standing.
    let folder = Folder::new();
    folder.write("history.dat", sample("v2/history-lessons.dat"));
    folder.run(&[], "aprender").has("tapar: 1 de 2");
    folder.run(&[], "2;2;a;Lola;Teo;1;2;1;2;1;2;1").lacks("Aviso");
    for name in ["Ana", "sin nombre"] {
        folder.run(&[], &format!("soy {name};aprender")).has("tapar: 1 de 2").lacks("Aviso");
    }
    folder.run(&[], "ajustes;6;sin nombre;Ana;s;v;aprender").has("tapar: 1 de 2");

    folder.replace("history.dat", String::from_utf8(sample("v2/history-lessons.dat")).unwrap());
    folder.edit_history(|history| history["lessons"][1]["name"] = json!("Luis"));
    folder.run(&[], "soy sin nombre;aprender").says("tapar … sin empezar");
}

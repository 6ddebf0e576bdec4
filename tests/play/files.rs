//! The stored files: edited, damaged, newer, shared, unwritable, and interrupted.

use std::fs;
use std::time::Duration;

use serde_json::json;

use crate::support::stack::Stack;
use crate::support::{BINARY, Folder, Program, Screen, tally};

const RESIGN: &str = "2;1;f";
const ANA_WINS: &str = "2;2;a;Ana;Luis;1;2;1;2;1;2;1";
const SCORE: &str = r#"{"version": 1, "domino": {"wins": 3, "losses": 1, "draws": 2}}"#;

#[test]
fn a_new_score_is_announced_once_and_is_all_zeros() {
    let folder = Folder::new();
    folder.run(&[], "3").has("creado").has("score.dat");
    assert_eq!(folder.read("score.dat"), include_bytes!("../data/zeros.dat"));
    folder.run(&[], "3").lacks("score.dat");
}

#[test]
fn the_files_of_format_1_open_whole() {
    let folder = Folder::new();
    folder.write("score.dat", include_bytes!("../data/v1/score.dat"));
    folder.write("games.dat", include_bytes!("../data/v1/games.dat"));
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
fn an_edited_score_is_read_in_any_encoding() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let with_bom = format!("\u{feff}{}\r\n", SCORE.replace(", ", ",\r\n\t"));
    let encodings: [Vec<u8>; 4] = [
        with_bom.clone().into(),
        utf16(&with_bom, u16::to_le_bytes),
        utf16(&with_bom, u16::to_be_bytes),
        utf16(SCORE, u16::to_le_bytes),
    ];
    for bytes in encodings {
        let folder = Folder::new();
        folder.write("score.dat", bytes);
        folder.run(&[], RESIGN).lacks("Aviso");
        folder.score().has(tally(3, 2, 2));
    }
}

#[test]
fn an_empty_file_or_a_missing_count_reads_as_zero() {
    for (text, wins) in [("", 0), (" \n", 0), ("{}", 0), (r#"{"domino": {"wins": 4}}"#, 4)] {
        let folder = Folder::new();
        folder.write("score.dat", text);
        folder.score().lacks("Aviso").has(tally(wins, 0, 0));
    }
}

#[test]
fn counts_written_as_decimals_and_names_written_twice_are_understood() {
    let folder = Folder::new();
    let players = json!([{"name": " Ana ", "wins": 2.0}, {"name": "ANA", "wins": 3}]);
    folder
        .write("score.dat", json!({"version": 1.0, "conecta4": {"players": players}}).to_string());
    folder.run(&[], ANA_WINS).lacks("Aviso");
    folder.score().has(format!(":\nAna  {}Luis", tally(6, 0, 0)));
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
    folder.write("games.dat", saves.to_string());
    folder.run(&[], "2;2;4");
    let game = &folder.json("games.dat")["games"]["conecta4"]["current"];
    assert_eq!([&game["clock"], &game["moves"]], [&json!(90), &json!("34")]);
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
fn the_settings_and_the_review_are_read_without_the_lock_or_a_write() {
    let folder = Folder::new();
    folder.run(&[], RESIGN);
    let mut program = folder.start(&[]);
    let mut saves = folder.json("games.dat");
    saves["settings"]["domino_level"] = json!("easy");
    // A program that took the lock would count this result.
    saves["pending"] = json!([{"id": "a1", "rows": [["domino", "win"]]}]);
    folder.write("games.dat", saves.to_string());
    program.say("2;4").has("Nivel del dominó: fácil");
    assert_eq!(folder.json("games.dat"), saves);

    let lock = fs::File::open(folder.path(".tapicu-write.lock")).unwrap();
    lock.lock().unwrap();
    program.say("v;4").has("Nivel del dominó: fácil").lacks("Aviso");
    program.say("v;3").has("Repaso").lacks("Aviso");
}

#[test]
fn a_name_edited_into_the_score_cannot_fake_a_prompt_or_a_colour() {
    let folder = Folder::new();
    let players = json!([{"name": "a> \u{1b}[31m\n"}, {"name": "x".repeat(500)}]);
    folder.write("score.dat", json!({"conecta4": {"players": players}}).to_string());
    let screen = folder.start(&[]).say("1");
    screen.lacks("\x1b").lacks(&"x".repeat(81));
    assert_eq!(screen.matches("> ").count(), 1);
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
fn a_damaged_score_is_kept_and_play_goes_on_from_the_backup() {
    let folder = Folder::new();
    folder.write("score.dat", SCORE);
    folder.run(&[], "3");
    let damages: [(Vec<u8>, &str); 6] = [
        (SCORE[..30].into(), "JSON mal formado"),
        (SCORE.replace('3', "-3").into(), "negativo"),
        (vec![b' '; (16 << 20) + 1], "16 MiB"),
        (vec![0xc3, 0x28], "no es texto"),
        (vec![0; 100], "JSON mal formado"),
        (format!("{{\"a\": {}", "[".repeat(200_000)).into(), "JSON mal formado"),
    ];
    for ((bytes, cause), number) in damages.iter().zip(1..) {
        folder.write("score.dat", bytes);
        let kept = format!("score.dat.damaged-{number}");
        folder.run(&[], RESIGN).has("score.dat está dañado").has(cause).has(&kept);
        assert!(folder.read(&kept) == *bytes);
        folder.score().lacks("Aviso").has(tally(3, 1 + number, 2));
    }
}

#[test]
fn with_a_damaged_backup_too_both_are_kept_and_play_goes_on_from_zeros() {
    let folder = Folder::new();
    folder.write("score.dat", "one");
    folder.write("score.dat.bak", "other");
    folder.score().has("se empieza de cero").has(tally(0, 0, 0));
    assert_eq!(folder.read("score.dat.damaged-1"), b"one");
    assert_eq!(folder.read("score.dat.bak.damaged-1"), b"other");
}

#[cfg(unix)]
#[test]
fn a_folder_or_a_pipe_in_place_of_the_score_does_not_hang() {
    for make in ["mkdir", "mkfifo"] {
        let folder = Folder::new();
        assert!(folder.any_command(make).arg("score.dat").status().unwrap().success());
        folder.start(&[]).screen.has("no es un archivo normal");
        assert!(folder.path("score.dat.damaged-1").exists());
    }
}

#[cfg(unix)]
#[test]
fn a_linked_score_is_written_through() {
    let folder = Folder::new();
    folder.write("real", SCORE);
    std::os::unix::fs::symlink("real", folder.path("score.dat")).unwrap();
    folder.run(&[], RESIGN);
    assert_eq!(folder.json("real")["domino"]["losses"], 2);
}

#[test]
fn an_impossible_saved_game_is_kept_and_the_last_good_one_goes_on() {
    let folder = Folder::new();
    folder.run(&[], "2;2;a;Ana;Luis;3;v;2;1");
    let good = folder.json("games.dat");
    let edits = [
        ("/games/domino/deal", json!("0-0 0-0"), "el reparto"),
        ("/games/domino/moves", json!(["draw"]), "la jugada 1"),
        ("/games/domino/moves", json!(7), "faltan datos"),
        ("/games/conecta4/current/moves", json!("111111111"), "la jugada 9"),
        ("/games/conecta4/current/start/0", json!("x.o"), "el tablero"),
        ("/games/conecta4/current/players/1", json!({"person": "ANA"}), "los jugadores"),
    ];
    for (place, value, cause) in edits {
        let mut saves = good.clone();
        *saves.pointer_mut(place).unwrap() = value;
        folder.write("games.dat", saves.to_string());
        let screen = folder.run(&[], "2;2");
        screen
            .replace("\n  ", " ")
            .has("games.dat está dañado")
            .has(cause)
            .has("1 | . . x . . . |");
    }
}

#[test]
fn a_saved_name_opens_even_if_the_prompt_would_refuse_it() {
    let folder = Folder::new();
    folder.two_players("3");
    let saves = String::from_utf8(folder.read("games.dat")).unwrap();
    for name in ["<", "cancelar", "x", "máquina", "7"] {
        folder.write("games.dat", saves.replace("Luis", name));
        folder.run(&[], "2;2;4").lacks("Aviso").has(format!("o blancas: {name}\n"));
        folder.run(&[], "2;2;a;;").has("x negras: Ana   o blancas: Jugador 2");
    }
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
    for microseconds in (0..100).map(|step| step * step / 4) {
        let mut program = folder.two_players("121212");
        program.send(b"1\n");
        std::thread::sleep(Duration::from_micros(microseconds));
        let seen = program.kill().contains("GANÓ");
        let after = folder.run(&[], "1;2;2");
        let over = after.lacks("Aviso").has("3 | x o . . . . |").contains("GANÓ Ana");
        assert!(over || !seen);
        finished += u64::from(over);
        if finished > 0 {
            after.has(format!("Ana  {}", tally(finished, 0, 0)));
        }
    }
    assert!(finished > 0);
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
}

#[test]
fn the_second_program_to_open_a_game_gets_a_new_one_that_is_scored_but_not_saved() {
    let folder = Folder::new();
    let stack = Stack { user: "00 01 02 03 04 05 06", moves: "0-0 right;draw", ..Stack::default() };
    let first = stack.play(&folder);
    let mut second = folder.start(&[]);
    let dealt = second.say("2;1").has("puntúa pero no se guarda").has("(vacío)").clone();
    second.say("v;2;1").has(dealt.split_once("Tablero:").unwrap().1);
    second.say("f");
    first.close();
    folder.run(&[], "1;2;1").has(tally(0, 1, 0)).has("Tablero: [0 | 0]\n").lacks("Aviso");
}

#[cfg(unix)]
#[test]
fn a_full_disk_wipes_nothing_and_the_game_can_be_played() {
    let folder = Folder::new();
    folder.write("score.dat", SCORE);
    // With this limit files can be created, and every write to them fails.
    let mut command = folder.any_command("sh");
    command.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\"", BINARY]);
    let mut program = Program::start(command);
    program.say("2;2;a;Ana;Luis").has("no se puede escribir");
    program.drop_discs("1212121").has("GANÓ Ana").lacks("Aviso");
    program.say("v;1").has(format!("Ana  {}", tally(1, 0, 0)));
    program.close().has("1 resultado sin guardar");
    assert_eq!(folder.read("score.dat"), SCORE.as_bytes());
}

#[test]
fn what_could_not_be_written_is_written_once_the_folder_works() {
    let folder = Folder::new();
    folder.write("data", "a file where the folder should be");
    let mut program = folder.start(&["--data-dir", "data"]);
    program.screen.has("no se puede escribir").has("no es una carpeta");
    program.say(ANA_WINS).has("GANÓ Ana");
    fs::remove_file(folder.path("data")).unwrap();
    program.say("a;;").has("todo está guardado");
    assert_eq!(folder.json("data/score.dat")["conecta4"]["players"][0]["wins"], 1);
}

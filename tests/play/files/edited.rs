//! Files edited by hand, and scores from other programs.

use serde_json::json;

use super::{ANA_WINS, RESIGN, SCORE};
use crate::support::{Folder, Screen, tally};

#[test]
fn an_edited_score_is_read_as_utf8_or_as_utf16_with_a_bom() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let with_bom = format!("\u{feff}{}\r\n", SCORE.replace(", ", ",\r\n\t"));
    let encodings: [Vec<u8>; 3] = [
        with_bom.clone().into(),
        utf16(&with_bom, u16::to_le_bytes),
        utf16(&with_bom, u16::to_be_bytes),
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
    folder.score().has(format!("raya\nAna  {}Luis", tally(6, 0, 0)));
}

#[test]
fn rows_of_one_name_in_two_encodings_add_up_and_their_saved_game_opens() {
    let (folder, composed, decomposed) = (Folder::new(), "Ễnh", "E\u{302}\u{303}nh");
    folder.two_players("3");
    let saves = String::from_utf8(folder.read("games.dat")).unwrap();
    folder.write("games.dat", saves.replace("Ana", composed).replace("Luis", decomposed));
    let players =
        json!([{"name": composed, "wins": 2}, {"name": decomposed, "wins": 3, "rung": 4}]);
    folder.write("score.dat", json!({"conecta4": {"players": players}}).to_string());
    folder.run(&[], "2;2").lacks("Aviso").has("1 | . . x . . . |");
    folder.run(&[], &ANA_WINS.replace("Ana", decomposed));
    folder.score().has(format!("raya\n{composed}  {}  Peldaño 4 de 12\nLuis", tally(6, 0, 0)));
    assert_eq!(folder.json("score.dat")["conecta4"]["players"][0]["rung"], 4);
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
fn a_saved_name_opens_even_if_the_prompt_would_refuse_it() {
    let folder = Folder::new();
    folder.two_players("3");
    let saves = String::from_utf8(folder.read("games.dat")).unwrap();
    for name in ["<", "cancelar", "x", "máquina", "7"] {
        folder.replace("games.dat", saves.replace("Luis", name));
        folder.run(&[], "2;2;4").lacks("Aviso").has(format!("o blancas: {name}\n"));
        folder.run(&[], "2;2;a;;").has("x negras: Ana   o blancas: Jugador 2");
    }
}

#[test]
fn the_slips_of_a_hand_edit_read_as_usual() {
    let edits = [
        ("{\"version\"", "// Mío\n{ /* de 2020 */ \"version\""),
        ("2}}", "2,},} # fin"),
        (SCORE, &format!("```json\n{SCORE}\n```")),
        ("3", "\"3\""),
        ("1, \"domino\": {\"wins\"", "\"1\",\u{a0}\"DOMINO\": {\"Wins\""),
    ];
    for (old, new) in edits {
        let folder = Folder::new();
        folder.write("score.dat", SCORE.replace(old, new));
        folder.run(&[], RESIGN).lacks("Aviso");
        assert_eq!(folder.json("score.dat")["domino"], json!({"wins": 3, "losses": 2, "draws": 2}));
    }
}

#[test]
fn mending_an_edit_changes_no_name() {
    let (folder, name) = (Folder::new(), "A```b\u{a0}/*c*/\u{3000}#,]");
    folder.write("score.dat", format!(r#"{{"conecta4": {{"players": [{{"name": "{name}",}}]}}}}"#));
    folder.run(&[], RESIGN).lacks("Aviso");
    assert_eq!(folder.json("score.dat")["conecta4"]["players"][0]["name"], name);
}

#[test]
fn a_dotless_i_is_another_letter_and_its_stored_row_keeps_its_results() {
    let folder = Folder::new();
    let players = json!([{"name": "Sıla", "wins": 5, "rung": 3}]);
    folder.write("score.dat", json!({"conecta4": {"players": players}}).to_string());
    folder.run(&[], "2;2;a;Sıla;Sila;1;2;1;2;1;2;1").lacks("Aviso").lacks("No válido");
    let score = folder.score();
    score
        .has(format!("Sıla  {}  Peldaño 3", tally(6, 0, 0)))
        .has(format!("Sila  {}", tally(0, 1, 0)));
}

#[test]
fn any_other_encoding_is_kept_and_the_message_says_to_save_as_utf8() {
    let windows_1252 = b"{\"conecta4\": {\"players\": [{\"name\": \"I\xf1aki\"}]}}".to_vec();
    let utf16_without_bom = SCORE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows_1252, utf16_without_bom] {
        let folder = Folder::new();
        folder.write("score.dat", &bytes);
        folder.score().unwrapped().says("guárdalo … UTF-8");
        assert_eq!(folder.read("score.dat.damaged-1"), bytes);
    }
}

#[test]
fn all_three_files_read_as_usual_however_they_were_saved() {
    let edits: [fn(&str) -> String; 5] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.replace("  ", "\u{a0}\t").replace(": ", " :"),
        |text| text.replace('\n', " // nota\n").replacen('{', "{ /* de\n2020 */", 1),
        |text| text.replace("\"\n", "\",\n").replace("}\n ", "},\n "),
        |text| text.replace("\"games", "\"Games").replace("\"moves", "\"MOVES"),
    ];
    let screens = |edit: fn(&str) -> String| {
        let folder = Folder::new();
        folder.write("score.dat", edit(include_str!("../../data/v1/score-full.dat")));
        folder.write("games.dat", edit(include_str!("../../data/v2/games.dat")));
        folder.write("history.dat", edit(include_str!("../../data/v1/history.dat")));
        let printed = folder.run(&["--seed", "1"], "1;2;4;v;3;1;v;2;5;v;2;2");
        printed.lines().filter(|line| !folder.is_named_in(line)).collect::<Vec<_>>().join("\n")
    };
    let clean = screens(str::to_owned);
    clean.lacks("Aviso").has("Íñigo").has("Repaso de").has("Se reanuda");
    for edit in edits {
        assert_eq!(screens(edit), clean);
    }
}

#[test]
fn keys_and_levels_of_saved_games_are_read_in_any_letter_case() {
    let folder = Folder::new();
    folder.run(&[], "2;4;1;2;v;1;v;2;2;g;Ana;1;1;3");
    let mut saves = String::from_utf8(folder.read("games.dat")).unwrap();
    for word in ["normal", "easy", "games", "domino", "moves", "id", "current", "machine"] {
        saves = saves.replace(&format!("\"{word}\""), &format!("\"{}\"", word.to_uppercase()));
    }
    folder.write("games.dat", saves.replace("NORMAL", " Normal "));
    let screen = folder.run(&[], "2;1;v;2;2;3");
    screen.lacks("Aviso").has("Se reanuda").has("nivel normal").has("la máquina (fácil)");
    String::from_utf8(folder.read("games.dat")).unwrap().lacks("MOVES");
}

#[test]
fn another_programs_labelled_counts_become_the_domino_totals() {
    let scores = [
        "Victorias: 12\r\nDerrotas: 7\r\nEmpates: 2\r\n",
        "Empatados: 2.000000\nGanados: 12.000000\nPerdidos: 7.000000\n",
        "Ganados = 12.0 / Perdidos = 7.0 / Empates = 2.0 / Jugados = 21.0",
        "played=21.0 won=12.0 lost=7.0 tied=2.0",
        r#"{"empatados": 2, "ganados": 12, "perdidos": 7}"#,
        r#"{"version": 1, "domino": {"ganadas": 12, "perdidas": 7, "empatadas": 2}}"#,
        "{wins: 12, losses: 7, draws: 2}",
        "Jugador #1 Ganados: 12 Perdidos: 7 Empatados: 2",
    ];
    for text in scores {
        let folder = Folder::new();
        folder.write("score.dat", text);
        folder
            .score()
            .says("otro programa … totales")
            .has("score.dat.original-1")
            .has(tally(12, 7, 2));
        assert_eq!(folder.read("score.dat.original-1"), text.as_bytes());
        folder.run(&[], RESIGN).lacks("Aviso");
        folder.score().has(tally(12, 8, 2));
    }
}

#[test]
fn a_score_with_nothing_recognisable_is_never_zeros_in_silence() {
    let scores = [
        ("12,7,2", "no llevan etiqueta"),
        (r#"{"best": 1200}"#, "no se reconocen"),
        (r#"{"domino": {"w": 12}}"#, "no se reconocen"),
        ("# 12 ganadas", "no se reconocen"),
        ("[conecta4]\nwins = 12\nlosses = 9\ndraws = 0", "cuatro en raya"),
        (r#"{"version": 1, "conecta4": {"wins": 12, "losses": 9, "draws": 0}}"#, "cuatro en raya"),
    ];
    for (text, cause) in scores {
        let folder = Folder::new();
        folder.write("score.dat", text);
        folder.score().unwrapped().has("de otro programa").has("--data-dir").has(cause);
        assert_eq!(folder.read("score.dat.damaged-1"), text.as_bytes());
    }
}

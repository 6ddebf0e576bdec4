//! Versions, edits and damage, on a format of the tests' own.

use std::fs;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::common::{Flaw, Seed, sound_items};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Counter {
    wins: u64,
    #[serde(deserialize_with = "sound_items")]
    names: Vec<String>,
    /// Version 1 had this in place of `wins`.
    #[serde(skip_serializing)]
    won: u64,
}

impl Format for Counter {
    const FILE: &str = "counter.dat";
    const VERSION: u32 = 2;
    const KEYS: &[&str] = &["wins", "names", "won"];

    fn has_more_than(&self, other: &Self) -> bool {
        self.wins > other.wins
    }

    fn migrate(&mut self, _: u32) {
        self.wins += std::mem::take(&mut self.won);
    }
}

/// Loads a counter from a folder that holds these files.
fn open(files: &[(&str, &str)]) -> (Document<Counter>, Lock, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let lock = Lock::for_writing(folder.path()).unwrap();
    (Document::load(folder.path(), Some(&lock)), lock, folder)
}

#[test]
fn an_older_version_is_migrated_when_read_and_written_as_the_current_one() {
    let files = [
        r#"{"won": 4, "Note": [1]}"#,
        r#"{"version": 1.0, "won": 4, "Note": [1]}"#,
        r#"{"Version": "2", "WINS": " 4 ", "Note": [1,],}"#,
    ];
    for text in files {
        let (mut document, lock, _folder) = open(&[("counter.dat", text)]);
        assert_eq!((document.content.wins, document.events.len()), (4, 0), "{text}");
        assert_eq!(fs::read_to_string(&document.path).unwrap(), text);
        document.save(&lock).unwrap();
        let saved: Value = serde_json::from_slice(&fs::read(&document.path).unwrap()).unwrap();
        assert_eq!(saved, json!({"version": 2, "wins": 4, "names": [], "Note": [1]}));
    }
}

#[test]
fn a_backup_of_an_older_version_restores_a_damaged_file() {
    let (document, ..) = open(&[("counter.dat", "{"), ("counter.dat.bak", r#"{"won": 4}"#)]);
    assert!(matches!(document.events[2], Event::BackupUsed));
    assert_eq!(document.content.wins, 4);
}

#[test]
fn a_newer_file_is_left_alone_whatever_its_shape() {
    let text = r#"{"wins": "anything", "version": 3}"#;
    let (document, _lock, _folder) = open(&[("counter.dat", text)]);
    assert!(matches!(document.events[..], [Event::Newer]) && !document.is_writable);
    assert_eq!(fs::read_to_string(&document.path).unwrap(), text);
}

#[test]
fn each_damage_is_named_and_the_file_is_kept() {
    let at = |key: &str, flaw| Damage::BadValue(key.into(), flaw);
    let cases = [
        ("{\n\"wins\": ", Damage::BadJson(2)),
        ("{ /* é\n\n*/ \"wins\": ", Damage::BadJson(3)),
        ("// Only a comment", Damage::BadJson(1)),
        ("hello", Damage::BadJson(1)),
        ("[1]", Damage::BadJson(1)),
        (r#"{"version": 0}"#, at("version", Flaw::Unexpected)),
        (r#"{"version": 1.5}"#, at("version", Flaw::Unexpected)),
        (r#"{"wins": -1}"#, at("wins", Flaw::Negative)),
        (r#"{"Wins": "-1"}"#, at("wins", Flaw::Negative)),
        (r#"{"wins": 1.5}"#, at("wins", Flaw::NotWhole)),
        (r#"{"wins": 1e30}"#, at("wins", Flaw::NotWhole)),
        (r#"{"wins": "NaN"}"#, at("wins", Flaw::NotWhole)),
        (r#"{"wins": [3]}"#, at("wins", Flaw::NotWhole)),
        (r#"{"wins": 1, "wins": 2}"#, at("wins", Flaw::Repeated)),
        (r#"{"wins": 1, "Wins": 2}"#, at("wins", Flaw::Repeated)),
        (r#"{"wins": 1, " \u0057ins": 2}"#, at("wins", Flaw::Repeated)),
        (r#"{"wins": "1.000"}"#, at("wins", Flaw::Ambiguous)),
        (r#"{"wins": 12.000}"#, at("wins", Flaw::Ambiguous)),
        (r#"{"wins": "1,000"}"#, at("wins", Flaw::NotWhole)),
        (r#"{"wins": null}"#, at("wins", Flaw::NotWhole)),
        (r#"{"note": 1, "note": 2}"#, at("note", Flaw::Repeated)),
        (r#"{"version": 2, "VERSION": 2}"#, at("version", Flaw::Repeated)),
        ("{\"wins\": 1,}\n/* \"wins\": 2", Damage::BadJson(2)),
        ("{\"wins\": 1,\n/* é */\n/* é\n\"names\": [] }", Damage::BadJson(3)),
        (r#"{"names": ["a", 7]}"#, at("names[1]", Flaw::Unexpected)),
    ];
    for (text, expected) in cases {
        let (document, _lock, _folder) = open(&[("counter.dat", text)]);
        let [Event::Damaged(damage), Event::KeptAs(kept), _] = &document.events[..] else {
            panic!("{text} gave {:?}", document.events);
        };
        assert_eq!((damage, fs::read_to_string(kept).unwrap().as_str()), (&expected, text));
    }
}

#[test]
fn comments_and_spaces_between_any_tokens_change_no_value_and_no_line() {
    let names = ["A//b", "\\", "/*\"#,]", "\"Ñu\":", ":B", "a```b", "a\u{a0}\u{3000}b"];
    let listed: String = names.iter().map(|name| format!("{} , ", json!(name))).collect();
    let tokens = format!(r#"{{ "NAMES" : [ {listed}] , "Wins" : 1 , }}"#);
    let fillers =
        ["", "\u{a0}", "\n```json\r\n", "// \" ,\n", "# é }\r\n", "/**/", "/* \" // \n */"];
    let names = names.map(String::from).to_vec();
    let (expected, mut random) = (Counter { wins: 1, names, won: 0 }, Seed(1).random());
    for _ in 0..500 {
        let pieces = tokens.split(' ').map(|token| [*fillers.choose(&mut random).unwrap(), token]);
        let text: String = pieces.flatten().collect();
        assert_eq!(json::parse::<Counter>(text.as_bytes()).content, expected, "{text}");
        assert_eq!(lenient::mend(&text).lines().count(), text.lines().count());
    }
}

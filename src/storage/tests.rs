//! Versions, upgrades and damage, on a format of the tests' own that has changed twice.

use std::fs;

use serde::Serialize;
use serde_json::value::to_raw_value;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::format::Object;
use super::*;

/// Version 1 called the count `won`, and version 2 counted it in halves.
#[derive(Debug, Default, Serialize)]
struct Counter {
    wins: u64,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Format for Counter {
    const FILE: &str = "counter.dat";
    const VERSION: usize = 3;
    const UPGRADES: &[Upgrade] = &[
        |object| convert(object, "won", "halves", |count| 2 * count),
        |object| convert(object, "halves", "wins", |count| count / 2),
    ];

    fn read(mut fields: Fields) -> Self {
        let wins = fields.take("wins").and_then(Part::count).unwrap_or(0);
        Self { wins, unknown: fields.into_unknown() }
    }

    fn has_more_than(&self, other: &Self) -> bool {
        self.wins > other.wins
    }
}

fn convert(object: &mut Object, from: &str, to: &str, change: fn(u64) -> u64) {
    if let Some(old) = object.remove(from) {
        let new = old.get().parse().map_or(old, |count| to_raw_value(&change(count)).unwrap());
        object.insert(to.into(), new);
    }
}

struct Opened {
    document: Document<Counter>,
    troubles: Vec<Trouble<()>>,
    folder: Folder,
    lock: Lock,
    _root: TempDir,
}

impl Opened {
    fn save(&mut self) -> Written {
        self.document.save(&self.folder, &self.lock).unwrap()
    }

    fn saved(&mut self) -> Value {
        self.save();
        serde_json::from_slice(&fs::read(&self.document.path).unwrap()).unwrap()
    }
}

/// Loads a counter from a folder that holds these files.
fn open(files: &[(&str, &str)]) -> Opened {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(root.path().join(name), text).unwrap();
    }
    let folder = Folder::new(root.path());
    let lock = folder.lock_for_writing().unwrap();
    let (document, troubles) = Document::load(&folder, Some(&lock), |_| Vec::new());
    Opened { document, troubles, folder, lock, _root: root }
}

#[test]
fn every_older_version_is_upgraded_when_read_and_written_as_the_current_one() {
    let files = [
        r#"{"won": 4, "note": [1]}"#,
        r#"{"version": 1, "won": 4, "note": [1]}"#,
        r#"{"version": 2.0, "halves": 8, "note": [1]}"#,
        r#"{"version": 3, "wins": 4, "note": [1]}"#,
        r#"{"Version": "3", "WINS": " 4 ", "note": [1,],}"#,
    ];
    for text in files {
        let mut opened = open(&[("counter.dat", text)]);
        assert_eq!((opened.document.content.wins, &opened.troubles[..]), (4, &[][..]), "{text}");
        assert_eq!(fs::read_to_string(&opened.document.path).unwrap(), text);
        assert_eq!(opened.saved(), json!({"version": 3, "wins": 4, "note": [1]}));
    }
}

#[test]
fn a_file_skips_the_upgrades_from_before_its_version() {
    let mut opened = open(&[("counter.dat", r#"{"version": 2, "halves": 8, "won": 1}"#)]);
    assert_eq!(opened.saved(), json!({"version": 3, "wins": 4, "won": 1}));
}

#[test]
fn beside_its_exact_spelling_a_key_in_another_case_is_an_unknown_one() {
    let mut opened = open(&[("counter.dat", r#"{"version": 3, "Wins": 9, "wins": 4}"#)]);
    assert_eq!(opened.document.content.wins, 4);
    assert_eq!(opened.saved(), json!({"version": 3, "wins": 4, "Wins": 9}));
}

#[test]
fn a_backup_of_an_older_version_restores_a_damaged_file() {
    let opened = open(&[("counter.dat", "{"), ("counter.dat.bak", r#"{"won": 4}"#)]);
    assert!(matches!(opened.troubles[0], Trouble::Damaged { source: Source::Backup, .. }));
    assert_eq!(opened.document.content.wins, 4);
}

#[test]
fn a_newer_file_is_left_alone_whatever_its_shape() {
    let text = r#"{"wins": "anything", "version": 4}"#;
    let mut opened = open(&[("counter.dat", text)]);
    assert_eq!(opened.troubles, [Trouble::Newer]);
    assert_eq!(opened.save(), Written::LeftAlone);
    assert_eq!(fs::read_to_string(&opened.document.path).unwrap(), text);
}

#[test]
fn each_damage_is_named_and_the_file_is_kept() {
    let part = |key: &str, why| Damage::BadPart { key: key.into(), why };
    let cases = [
        ("{\n\"wins\": ", Damage::BadJson { line: 2 }),
        ("// Only a comment", Damage::BadJson { line: 1 }),
        ("hello", Damage::BadJson { line: 1 }),
        ("[1]", Damage::NotAnObject),
        (r#"{"version": 0}"#, part("version", BadValue::Unexpected)),
        (r#"{"version": 1.5}"#, part("version", BadValue::Unexpected)),
        (r#"{"version": 3, "wins": -1}"#, part("wins", BadValue::Negative)),
        (r#"{"version": 3, "Wins": "-1"}"#, part("Wins", BadValue::Negative)),
        (r#"{"version": 3, "wins": 1.5}"#, part("wins", BadValue::NotACount)),
        (r#"{"version": 3, "wins": 1e30}"#, part("wins", BadValue::NotACount)),
        (r#"{"version": 3, "wins": "NaN"}"#, part("wins", BadValue::NotACount)),
        (r#"{"version": 3, "wins": [3]}"#, part("wins", BadValue::NotACount)),
        (r#"{"version": 3, "wins": 1, "wins": 2}"#, part("wins", BadValue::Repeated)),
        (r#"{"won": "many"}"#, part("wins", BadValue::NotACount)),
    ];
    for (text, damage) in cases {
        let opened = open(&[("counter.dat", text)]);
        let [Trouble::Damaged { causes, kept: Some(kept), .. }] = &opened.troubles[..] else {
            panic!("{text} gave {:?}", opened.troubles);
        };
        assert_eq!(causes, &[Cause::File(damage)], "{text}");
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
    }
}

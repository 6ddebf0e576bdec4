//! Versions, upgrades and damage, on a format of the tests' own that has changed twice.

use std::fs;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;

/// Version 1 called the count `won`, and version 2 counted it in halves.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Counter {
    wins: u64,
    #[serde(flatten)]
    unknown: Object,
}

impl Format for Counter {
    const FILE: &str = "counter.dat";
    const VERSION: usize = 3;
    const UPGRADES: &[Upgrade] = &[won_to_halves, halves_to_wins];

    fn unknown_keys(&mut self) -> &mut Object {
        &mut self.unknown
    }
}

fn won_to_halves(object: &mut Object) {
    if let Some(won) = object.remove("won") {
        object.insert("halves".into(), won.as_u64().map_or(won, |count| json!(2 * count)));
    }
}

fn halves_to_wins(object: &mut Object) {
    if let Some(halves) = object.remove("halves") {
        object.insert("wins".into(), halves.as_u64().map_or(halves, |count| json!(count / 2)));
    }
}

struct Opened {
    document: Document<Counter>,
    trouble: Option<Trouble<()>>,
    lock: Lock,
    _root: TempDir,
}

/// Loads a counter from a folder that holds these files.
fn open(files: &[(&str, &str)]) -> Opened {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(root.path().join(name), text).unwrap();
    }
    let folder = Folder::new(root.path());
    let lock = folder.lock_for_writing().unwrap();
    let (document, trouble) = Document::load(&folder, Some(&lock), |_| Ok(()));
    Opened { document, trouble, lock, _root: root }
}

#[test]
fn every_older_version_is_upgraded_when_read_and_written_as_the_current_one() {
    let files = [
        r#"{"won": 4, "note": [1]}"#,
        r#"{"version": 1, "won": 4, "note": [1]}"#,
        r#"{"version": 2.0, "halves": 8, "note": [1]}"#,
        r#"{"version": 3, "wins": 4, "note": [1]}"#,
    ];
    for text in files {
        let mut opened = open(&[("counter.dat", text)]);
        assert_eq!((opened.document.content.wins, &opened.trouble), (4, &None), "{text}");
        assert_eq!(fs::read_to_string(&opened.document.path).unwrap(), text);

        opened.document.save(&opened.lock).unwrap();
        let saved = fs::read(&opened.document.path).unwrap();
        let saved: Value = serde_json::from_slice(&saved).unwrap();
        assert_eq!(saved, json!({"version": 3, "wins": 4, "note": [1]}));
    }
}

#[test]
fn a_file_skips_the_upgrades_from_before_its_version() {
    let opened = open(&[("counter.dat", r#"{"version": 2, "halves": 8, "won": 1}"#)]);
    assert_eq!(opened.document.content.wins, 4);
    assert_eq!(opened.document.content.unknown["won"], 1);
}

#[test]
fn a_backup_of_an_older_version_restores_a_damaged_file() {
    let opened = open(&[("counter.dat", "{"), ("counter.dat.bak", r#"{"won": 4}"#)]);
    assert!(matches!(opened.trouble, Some(Trouble::Damaged { restored: true, .. })));
    assert_eq!(opened.document.content.wins, 4);
}

#[test]
fn a_newer_file_is_left_alone_whatever_its_shape() {
    let text = r#"{"wins": "anything", "version": 4}"#;
    let mut opened = open(&[("counter.dat", text)]);
    assert_eq!(opened.trouble, Some(Trouble::Newer));
    assert_eq!(opened.document.save(&opened.lock).unwrap(), Written::LeftAlone);
    assert_eq!(fs::read_to_string(&opened.document.path).unwrap(), text);
}

#[test]
fn each_damage_is_named_and_the_file_is_kept() {
    let cases = [
        ("{\n\"wins\": ", Damage::BadJson { line: 2 }),
        ("hello", Damage::BadJson { line: 1 }),
        ("[1]", Damage::NotAnObject),
        (r#"{"version": 0}"#, Damage::BadVersion),
        (r#"{"version": 1.5}"#, Damage::BadVersion),
        (r#"{"version": "1"}"#, Damage::BadVersion),
        (r#"{"version": 3, "wins": -1}"#, Damage::Negative { line: 1 }),
        (r#"{"version": 3, "wins": [3]}"#, Damage::BadValue { line: 1 }),
        (r#"{"won": "many"}"#, Damage::BadOldFile { version: 1 }),
    ];
    for (text, damage) in cases {
        let opened = open(&[("counter.dat", text)]);
        let kept = with_suffix(&opened.document.path, ".damaged-1");
        assert_eq!(fs::read_to_string(&kept).unwrap(), text);
        let cause = Cause::File(damage);
        assert_eq!(
            opened.trouble,
            Some(Trouble::Damaged { cause, kept: Some(kept), restored: false })
        );
    }
}

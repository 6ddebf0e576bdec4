//! A versioned JSON file: from bytes to a checked value, and back.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

const VERSION: u64 = 1;
pub const MAX_MIB: u64 = 16;
const MAX_BYTES: u64 = MAX_MIB << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NotAFile,
    TooLarge,
    NotText,
    NotAnObject,
    BadVersion,
    BadJson { line: usize },
    Negative { line: usize },
    BadValue { line: usize },
    ImpossibleGame(super::Impossible),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Missing,
    Unreadable(ErrorKind),
    Newer,
    Damaged(Damage),
}

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            kind => Self::Unreadable(kind),
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        let line = error.line();
        Self::Damaged(match error.classify() {
            // The message is the only place where serde tells the value that it refused.
            Category::Data if error.to_string().contains("`-") => Damage::Negative { line },
            Category::Data => Damage::BadValue { line },
            _ => Damage::BadJson { line },
        })
    }
}

#[derive(Deserialize)]
struct Header {
    version: Option<serde_json::Value>,
}

/// What is written: the version, then the content.
#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

/// A kind of content. Its type collects the keys that it does not know, `version` among them.
pub trait Content: Default + Serialize + DeserializeOwned {
    const FILE: &str;

    fn unknown_keys(&mut self) -> &mut serde_json::Map<String, serde_json::Value>;
}

pub fn read<T: Content>(path: &Path) -> Result<T, Fault> {
    // Asked before opening, which would wait forever on a named pipe.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(Damage::NotAFile.into());
    }
    if metadata.len() > MAX_BYTES {
        return Err(Damage::TooLarge.into());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    parse(&decode(bytes).ok_or(Damage::NotText)?)
}

/// UTF-8, or UTF-16 in either byte order, with or without a BOM.
fn decode(bytes: Vec<u8>) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes).ok(),
    };
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

fn parse<T: Content>(text: &str) -> Result<T, Fault> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Ok(T::default());
    }
    if !text.trim_start().starts_with('{') {
        serde_json::from_str::<serde::de::IgnoredAny>(text)?;
        return Err(Damage::NotAnObject.into());
    }
    // The version comes first, since a newer file may have any shape.
    match serde_json::from_str::<Header>(text)?.version.map(|version| version.as_f64()) {
        Some(Some(version)) if version > VERSION as f64 => return Err(Fault::Newer),
        Some(version) if version != Some(VERSION as f64) => return Err(Damage::BadVersion.into()),
        _ => {}
    }
    let mut content: T = serde_json::from_str(text)?;
    content.unknown_keys().remove("version");
    Ok(content)
}

pub fn to_bytes<T: Content>(content: &T) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(&Versioned { version: VERSION, content })?;
    bytes.push(b'\n');
    // What we write must open again.
    if bytes.len() as u64 > MAX_BYTES { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::Score;

    #[test]
    fn each_damage_is_named() {
        let cases = [
            ("{\n\"domino\": ", Damage::BadJson { line: 2 }),
            ("hello", Damage::BadJson { line: 1 }),
            ("[1]", Damage::NotAnObject),
            (r#"{"version": 0}"#, Damage::BadVersion),
            (r#"{"version": "1"}"#, Damage::BadVersion),
            (r#"{"domino": {"wins": -1}}"#, Damage::Negative { line: 1 }),
            (r#"{"domino": {"wins": 1.5}}"#, Damage::BadValue { line: 1 }),
            (r#"{"domino": [3]}"#, Damage::BadValue { line: 1 }),
        ];
        for (text, damage) in cases {
            assert_eq!(parse::<Score>(text).unwrap_err(), damage.into(), "{text}");
        }
    }

    #[test]
    fn a_newer_file_is_recognised_whatever_its_shape() {
        let text = r#"{"domino": "anything", "version": 2}"#;
        assert_eq!(parse::<Score>(text).unwrap_err(), Fault::Newer);
    }

    #[test]
    fn a_new_score_is_indented_versioned_and_all_zeros() {
        let fresh = to_bytes(&Score::default()).unwrap();
        assert_eq!(fresh, include_bytes!("../../tests/data/zeros.dat"));
    }
}

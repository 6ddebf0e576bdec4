//! A versioned JSON file: from bytes to a value, and back.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::fault::{Damage, Fault};
use super::format::{self, Format};

pub const MAX_MIB: u64 = 16;
const MAX_BYTES: u64 = MAX_MIB << 20;

#[derive(Deserialize)]
struct Header {
    version: Option<serde_json::Value>,
}

/// What is written: the version, then the content.
#[derive(Serialize)]
struct Versioned<T> {
    version: usize,
    #[serde(flatten)]
    content: T,
}

pub fn read<T: Format>(path: &Path) -> Result<T, Fault> {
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

fn parse<T: Format>(text: &str) -> Result<T, Fault> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Ok(T::default());
    }
    if !text.trim_start().starts_with('{') {
        serde_json::from_str::<serde::de::IgnoredAny>(text)?;
        return Err(Damage::NotAnObject.into());
    }
    // The version comes first, since a newer file may have any shape.
    let version = format::version::<T>(serde_json::from_str::<Header>(text)?.version)?;
    let mut content: T = if version == T::VERSION {
        serde_json::from_str(text)?
    } else {
        format::upgrade(serde_json::from_str(text)?, version)?
    };
    content.unknown_keys().remove("version");
    Ok(content)
}

pub fn to_bytes<T: Format>(content: &T) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(&Versioned { version: T::VERSION, content })?;
    bytes.push(b'\n');
    // What we write must open again.
    if bytes.len() as u64 > MAX_BYTES { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

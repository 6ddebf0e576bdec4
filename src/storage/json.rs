//! A versioned JSON file: from bytes to its content, and back.

use std::io::{self, ErrorKind, Write};

use serde::Serialize;

use super::fault::{Damage, Fault};
use super::fields::Reading;
use super::folder::MAX_BYTES;
use super::format::{self, Format};
use super::{encoding, relaxed};

/// How every file that we write begins.
pub const OPENING: &[u8] = b"{\n  \"version\": ";

/// What is written: the version, then the content.
#[derive(Serialize)]
struct Versioned<T> {
    version: usize,
    #[serde(flatten)]
    content: T,
}

pub enum Parsed<T> {
    /// The sound parts, and what is wrong with any others.
    Ours(T, Vec<Damage>),
    Imported(T),
}

pub fn parse<T: Format>(bytes: &[u8]) -> Result<Parsed<T>, Fault> {
    let text = match encoding::decode(bytes).ok_or(Damage::NotText)? {
        text if text.trim().is_empty() => return Ok(Parsed::Ours(T::default(), Vec::new())),
        text => relaxed::to_strict(&text),
    };
    let reading = Reading::default();
    let mut fields = match reading.fields(&text) {
        Ok(fields) => fields,
        Err(damage) => return Ok(Parsed::Imported(import_other_text(&text, damage)?)),
    };
    // The version comes first, since a newer file may have any shape.
    let version = format::take_version::<T>(&mut fields)?;
    reading.known.set(0);
    let upgraded;
    let written_as = version.unwrap_or(1);
    if written_as < T::VERSION {
        upgraded = format::upgrade::<T>(&text, written_as).map_err(|_| Damage::NotAnObject)?;
        fields = reading.fields(&upgraded)?;
        fields.take("version");
    }
    let (content, damage) = (T::read(fields), reading.finish()?);

    let has_only_unknown_keys = reading.known.get() == 0 && reading.unknown.get() > 0;
    match T::IMPORT.filter(|_| has_only_unknown_keys).map(|import| import(&text)) {
        Some(Ok(imported)) => Ok(Parsed::Imported(imported)),
        Some(Err(unrecognised)) if version.is_none() => Err(unrecognised.into()),
        _ => Ok(Parsed::Ours(content, damage)),
    }
}

/// Reads a text that `damage` keeps from being a JSON object, if it is another program's.
fn import_other_text<T: Format>(text: &str, damage: Damage) -> Result<T, Damage> {
    let was_ours = text.contains("\"version\"");
    match T::IMPORT.filter(|_| !was_ours).map(|import| import(text)) {
        Some(Ok(imported)) => Ok(imported),
        Some(Err(unrecognised)) if !text.trim_start().starts_with('{') => Err(unrecognised),
        _ => Err(damage),
    }
}

pub fn to_bytes<T: Format>(content: &T) -> io::Result<Vec<u8>> {
    let mut file = BoundedBytes(Vec::new());
    serde_json::to_writer_pretty(&mut file, &Versioned { version: T::VERSION, content })?;
    file.write_all(b"\n")?;
    Ok(file.0)
}

/// Refuses more than can be read again.
struct BoundedBytes(Vec<u8>);

impl Write for BoundedBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if (self.0.len() + bytes.len()) as u64 > MAX_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

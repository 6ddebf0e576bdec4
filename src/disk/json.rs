//! A file's way from bytes to a content, and back.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, BufWriter, ErrorKind};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::value::RawValue;

use super::bytes::MAX_BYTES;
use super::edits;
use super::event::{Damage, Event};
use super::format::Format;
use super::layout::Layout;
use super::lenient::{Findings, Lenient, unquote};
use crate::flaw::Flaw;

/// How every file that we write begins.
pub const OPENING: &[u8] = b"{\n  \"version\": ";
/// These limits keep the memory of a reading under 300 MB. The largest score that can be written
/// has 173,000 rows of four values each.
const MOST_OBJECTS: usize = 200_000;
const MOST_VALUES: usize = 800_000;

/// The top-level keys that a format does not know, each with the text of its value.
pub type UnknownKeys = BTreeMap<String, Box<RawValue>>;

/// What could be read of a file.
#[derive(Default)]
pub struct Parsed<T> {
    pub content: T,
    pub unknown: UnknownKeys,
    /// True if the file names an earlier version.
    pub is_outdated: bool,
    pub trouble: Option<Event>,
}

pub fn failed<T: Format>(event: Event) -> Parsed<T> {
    Parsed { trouble: Some(event), ..Parsed::default() }
}

/// `None` unless `bytes` are UTF-8, or UTF-16 with a BOM.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed && !text.contains('\0')).then_some(text)
}

pub fn parse<T: Format>(bytes: &[u8]) -> Parsed<T> {
    let Some(text) = decode(bytes) else { return failed(Event::Damaged(Damage::NotUtf8)) };
    if let Ok(parsed) = parse_object(if text.trim().is_empty() { "{}" } else { &text }) {
        return parsed;
    }
    let json = edits::mend(&text);
    let line = match parse_object(&json) {
        Ok(parsed) => return parsed,
        Err(error) => error.line(),
    };
    let (was_ours, was_json) = (json.contains("\"version\""), json.trim_start().starts_with('{'));
    match T::import(&text).filter(|_| !was_ours) {
        Some(Ok(content)) => Parsed { content, ..failed(Event::Imported) },
        Some(Err(why)) if !was_json => failed(Event::Damaged(Damage::Foreign(why))),
        _ => failed(Event::Damaged(Damage::BadJson(line))),
    }
}

/// Fails only if `json` is not one well-formed object.
fn parse_object<T: Format>(json: &str) -> serde_json::Result<Parsed<T>> {
    let findings = Findings::default();
    let reader = Lenient::new(json, &findings);
    let mut top_level = reader.object()?;
    // The version comes first, since a newer file may have any shape.
    let named = top_level.remove("version").map(|(_, value)| value.get().trim_matches('"').trim());
    let bad_version = Damage::BadValue("version".into(), Flaw::Unexpected);
    let version = match named.unwrap_or("1").parse::<f64>() {
        Ok(number) if number > T::VERSION.into() => return Ok(failed(Event::Newer)),
        Ok(number) if number >= 1.0 && number.fract() == 0.0 => number as u32,
        _ => return Ok(failed(Event::Damaged(bad_version))),
    };
    let known = || T::KEYS.iter().filter_map(|&key| top_level.get(key)).map(|it| it.1.get());
    let count = |sign| known().map(|value| value.matches(sign).count()).sum::<usize>();
    let may_be_too_many = json.len() > MOST_OBJECTS;
    let objects = || count('{') + count('[') + top_level.len();
    if may_be_too_many && (objects() > MOST_OBJECTS || count(',') > MOST_VALUES) {
        return Ok(failed(Event::Damaged(Damage::TooManyValues)));
    }
    let mut unknown = UnknownKeys::new();
    for (_, &(key, value)) in top_level.iter().filter(|it| !T::KEYS.contains(&it.0.as_str())) {
        unknown.insert(unquote(key.get()).unwrap_or_default().into(), value.to_owned());
    }
    let fields = reader.fields(&top_level, T::KEYS.iter().copied());
    let mut content = T::deserialize(fields).unwrap_or_default();
    content.migrate(version);

    let has_other_keys = !unknown.is_empty() || findings.has_skipped_a_key.get();
    let trouble = findings.damage.get().cloned().map(Event::Damaged);
    // A file with other keys and nothing under ours may be another program's.
    let may_be_foreign = has_other_keys && trouble.is_none() && content == T::default();
    let is_outdated = named.is_some() && version < T::VERSION;
    Ok(match may_be_foreign.then(|| T::import(json)).flatten() {
        Some(Ok(other)) if other != content => Parsed { content: other, ..failed(Event::Imported) },
        Some(Err(why)) => failed(Event::Damaged(Damage::Foreign(why))),
        _ => Parsed { content, unknown, is_outdated, trouble },
    })
}

/// Refuses to write more than can be read again.
pub fn to_bytes<T: Format>(content: &T, unknown: &UnknownKeys) -> io::Result<Vec<u8>> {
    #[derive(Serialize)]
    struct File<'a, T> {
        version: u32,
        #[serde(flatten)]
        content: &'a T,
        #[serde(flatten)]
        unknown: &'a UnknownKeys,
    }
    // Unlike those of a `Vec`, the small writes of a `BufWriter` are inlined.
    let mut writer = BufWriter::new(Vec::new());
    let serializer = &mut Serializer::with_formatter(&mut writer, Layout::new(T::INDENTED_LEVELS));
    File { version: T::VERSION, content, unknown }.serialize(serializer)?;
    let mut bytes = writer.into_inner()?;
    bytes.push(b'\n');
    if bytes.len() > MAX_BYTES { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

//! A file's way from bytes to a content, and back.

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
use super::tree::{Tree, plain_word};
use crate::flaw::Flaw;

/// How every file that we write begins.
pub const OPENING: &[u8] = b"{\n  \"version\": ";
/// These limits keep the memory of a reading under 300 MB. The largest score that can be written
/// has 173,000 rows of four values each.
const MOST_OBJECTS: usize = 200_000;
const MOST_VALUES: usize = 800_000;

/// The top-level keys that a format does not know, each with the text of its value.
pub type UnknownKeys = BTreeMap<String, Box<RawValue>>;

/// What could be read of a file, and what is wrong with it if anything is.
pub type Parsed<T> = (T, UnknownKeys, Option<Event>);

pub fn failed<T: Format>(event: Event) -> Parsed<T> {
    (T::default(), UnknownKeys::new(), Some(event))
}

pub fn parse<T: Format>(bytes: &[u8]) -> Parsed<T> {
    if let Some(content) = as_we_wrote_it(bytes) {
        return (content, UnknownKeys::new(), None);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return failed(Event::Damaged(Damage::NotUtf8));
    }
    let text = if text.trim().is_empty() { "{}" } else { &text };
    if let Ok(top_level) = serde_json::from_str(text) {
        return parse_object(text, top_level);
    }
    let json = edits::mend(text);
    let line = match serde_json::from_str(&json) {
        Ok(top_level) => return parse_object(&json, top_level),
        Err(error) => error.line(),
    };
    let (was_ours, was_json) = (json.contains("\"version\""), json.trim_start().starts_with('{'));
    match T::import(&json).filter(|_| !was_ours) {
        Some(Ok(imported)) => (imported, UnknownKeys::new(), Some(Event::Imported)),
        Some(Err(refusal)) if !was_json => failed(Event::Damaged(refusal)),
        _ => failed(Event::Damaged(Damage::BadJson(line))),
    }
}

fn as_we_wrote_it<T: Format>(bytes: &[u8]) -> Option<T> {
    // A larger file needs the count of its values, which bounds the memory.
    let rest = bytes.strip_prefix(OPENING).filter(|rest| rest.len() < MAX_BYTES / 4)?;
    rest.strip_prefix(format!("{},", T::VERSION).as_bytes())?;
    T::read_strictly(std::str::from_utf8(bytes).ok()?)
}

fn parse_object<T: Format>(json: &str, top_level: BTreeMap<String, &RawValue>) -> Parsed<T> {
    let (mut version, mut known, mut unknown) = (None, Vec::new(), UnknownKeys::new());
    for (key, value) in top_level {
        match &*plain_word(&key) {
            "version" => version = Some(value.get()),
            plain if T::KEYS.contains(&plain) => known.push(value.get()),
            _ => drop(unknown.insert(key, value.to_owned())),
        }
    }
    // The version comes first, since a newer file may have any shape.
    match version.map_or(Ok(1.0), |number| number.trim_matches('"').trim().parse::<f64>()) {
        Ok(number) if number > T::VERSION.into() => return failed(Event::Newer),
        Ok(number) if number >= 1.0 && number.fract() == 0.0 => {}
        _ => return failed(Event::Damaged(Damage::BadValue("version".into(), Flaw::Unexpected))),
    }
    let count = |signs: &[u8]| {
        let within = |text: &str| text.bytes().filter(|byte| signs.contains(byte)).count();
        within(json) - unknown.values().map(|value| within(value.get())).sum::<usize>()
    };
    if count(b"{[") + unknown.len() > MOST_OBJECTS || count(b",") > MOST_VALUES {
        return failed(Event::Damaged(Damage::TooManyValues));
    }
    let (mut content, damage) = match Tree::read(json, T::KEYS) {
        Ok(tree) => edits::read_sound_parts::<T>(tree),
        Err(error) => return failed(Event::Damaged(Damage::BadJson(error.line()))),
    };
    content.migrate();

    // If nothing of ours is in it, the counts may be under another program's keys.
    let has_counts = |text: &&str| text.contains(|c| matches!(c, '1'..='9'));
    let holds_something_else = !unknown.is_empty() || known.iter().any(has_counts);
    if content == T::default() && damage.is_none() && holds_something_else {
        match T::import(json) {
            Some(Ok(imported)) if imported != content => {
                return (imported, UnknownKeys::new(), Some(Event::Imported));
            }
            Some(Err(refusal)) if version.is_none() => return failed(Event::Damaged(refusal)),
            _ => {}
        }
    }
    (content, unknown, damage.map(Event::Damaged))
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

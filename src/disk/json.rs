//! What a kind of file declares, and its way from bytes to a content and back.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::bytes::MAX_BYTES;
use super::edits;
use super::event::{Damage, Event};
use crate::stored::Flaw;

/// How every file that we write begins.
pub const OPENING: &[u8] = b"{\n  \"version\": ";

/// The content of one kind of file. A missing or empty file holds the default.
pub trait Format: Default + PartialEq + Serialize + DeserializeOwned {
    const FILE: &str;
    /// The version that is written. The first is 1.
    const VERSION: u32;
    /// The top-level keys of every version. Any other is written back as it was found.
    const KEYS: &[&str];

    /// Brings a content that has just been read into the form of the current version.
    fn migrate(&mut self) {}

    /// True if `self` has results that `other` lacks.
    fn has_more_results(&self, _other: &Self) -> bool {
        false
    }

    /// Reads the text of another program's file, if other programs use this file's name.
    fn import(_text: &str) -> Option<Result<Self, Damage>> {
        None
    }
}

/// The top-level keys that a format does not know, each with the text of its value.
pub type UnknownKeys = BTreeMap<String, Box<RawValue>>;

/// What could be read of a file, and what is wrong with it if anything is.
pub type Parsed<T> = (T, UnknownKeys, Option<Event>);

pub fn failed<T: Format>(event: Event) -> Parsed<T> {
    (T::default(), UnknownKeys::new(), Some(event))
}

pub fn parse<T: Format>(bytes: &[u8]) -> Parsed<T> {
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

fn parse_object<T: Format>(json: &str, mut top_level: BTreeMap<String, &RawValue>) -> Parsed<T> {
    let mut take = |key: &str| {
        let name = top_level.keys().find(|name| name.eq_ignore_ascii_case(key))?.clone();
        top_level.remove(&name).map(RawValue::get)
    };
    // The version comes first, since a newer file may have any shape.
    let version = take("version");
    match version.map_or(Ok(1.0), |number| number.trim_matches('"').trim().parse::<f64>()) {
        Ok(number) if number > T::VERSION.into() => return failed(Event::Newer),
        Ok(number) if number >= 1.0 && number.fract() == 0.0 => {}
        _ => return failed(Event::Damaged(Damage::BadValue("version".into(), Flaw::Unexpected))),
    }
    let known: String = T::KEYS.iter().filter_map(|key| take(key)).collect();
    if edits::has_too_many_values(&known) || top_level.len() > edits::MOST_OBJECTS {
        return failed(Event::Damaged(Damage::TooManyValues));
    }
    let (mut content, damage) = edits::read_sound_parts::<T>(json);
    content.migrate();

    // If nothing of ours is in it, the counts may be under another program's keys.
    let holds_something_else = !top_level.is_empty() || known.contains(|c| matches!(c, '1'..='9'));
    if content == T::default() && damage.is_none() && holds_something_else {
        match T::import(json) {
            Some(Ok(imported)) if imported != content => {
                return (imported, UnknownKeys::new(), Some(Event::Imported));
            }
            Some(Err(refusal)) if version.is_none() => return failed(Event::Damaged(refusal)),
            _ => {}
        }
    }
    let unknown = top_level.into_iter().map(|(key, value)| (key, value.to_owned())).collect();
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
    let mut bytes = serde_json::to_vec_pretty(&File { version: T::VERSION, content, unknown })?;
    bytes.push(b'\n');
    if bytes.len() > MAX_BYTES { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

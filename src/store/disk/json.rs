//! What a kind of file declares, and its way from bytes to a content and back.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::io::{BufWriter, ErrorKind, Write};
use std::path::Path;

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Serializer;
use serde_json::ser::{CompactFormatter, Formatter, PrettyFormatter};
use serde_json::value::RawValue;

use super::bytes::{self, MAX_BYTES};
use super::event::{Damage, Event};
use super::lenient::{self, Lenient, Noticed, Object, unquote};
use crate::common::{Flaw, Foreign};

/// The content of one kind of file. A missing or empty file holds the default.
///
/// To change a format, raise `VERSION` and add any new top-level key to `KEYS`. Keep the old fields
/// as `skip_serializing`, convert them in `migrate`, and add a sample to `tests/data/`.
pub trait Format: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    const FILE: &str;
    /// The version that is written. The first is 1.
    const VERSION: u32;
    /// The top-level keys of every version. Any other is written back as it was found.
    const KEYS: &[&str];
    /// An object or an array that is nested more deeply is written on one line.
    const INDENTED_LEVELS: usize = usize::MAX;

    /// True if `other` lacks something that `self` has, and playing on could not have removed it.
    fn has_more_than(&self, other: &Self) -> bool;

    /// Brings a content that has just been read from this `version` into the current form.
    fn migrate(&mut self, version: u32);

    /// Reads the text of another program's file, if other programs use this file's name.
    fn import(_text: &str) -> Option<Result<Self, Foreign>> {
        None
    }
}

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
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed && !text.contains('\0')).then_some(text)
}

pub fn read_text(path: &Path) -> Option<String> {
    decode(&bytes::read(path).ok()?).map(String::from)
}

pub fn parse<T: Format>(bytes: &[u8]) -> Parsed<T> {
    let Some(text) = decode(bytes) else { return failed(Event::Damaged(Damage::NotUtf8)) };
    let text = if text.trim().is_empty() { "{}" } else { &text };
    let mended = first_bad_line(text).map(|_| lenient::mend(text));
    let json = mended.as_deref().unwrap_or(text);
    let bad_line = mended.as_deref().and_then(first_bad_line);
    let is_an_object = json.trim_start().starts_with('{');
    if bad_line.is_none() && is_an_object {
        return parse_object(json.trim());
    }
    match T::import(text).filter(|_| !json.contains("\"version\"")) {
        Some(Ok(content)) => Parsed { content, ..failed(Event::Imported) },
        Some(Err(why)) if !is_an_object => failed(Event::Damaged(Damage::Foreign(why))),
        _ => failed(Event::Damaged(Damage::BadJson(bad_line.unwrap_or(1)))),
    }
}

fn first_bad_line(json: &str) -> Option<usize> {
    serde_json::from_str::<IgnoredAny>(json).err().map(|error| error.line())
}

/// Reads `json`, which is known to be one well-formed object.
fn parse_object<T: Format>(json: &str) -> Parsed<T> {
    let noticed = Noticed::default();
    let reader = Lenient::new(json, &noticed);
    let mut top_level = reader.object().unwrap_or_default();
    // The version comes first, since a newer file may have any shape.
    let named = top_level.remove("version").map(|(_, value)| value.trim_matches('"').trim());
    let bad_version = Damage::BadValue("version".into(), Flaw::Unexpected);
    let version = match named.unwrap_or("1").parse::<f64>() {
        Ok(number) if number > T::VERSION.into() => return failed(Event::Newer),
        Ok(number) if number >= 1.0 && number.fract() == 0.0 => number as u32,
        _ => return failed(Event::Damaged(bad_version)),
    };
    if json.len() > MOST_OBJECTS && has_too_many_values(&top_level, T::KEYS) {
        return failed(Event::Damaged(Damage::TooManyValues));
    }
    let mut unknown = UnknownKeys::new();
    for (_, &(key, value)) in top_level.iter().filter(|it| !T::KEYS.contains(&it.0.as_ref())) {
        let key = unquote(key).unwrap_or_default().into();
        unknown.extend(RawValue::from_string(value.into()).map(|value| (key, value)));
    }
    let fields = reader.fields(&top_level, T::KEYS.iter().copied());
    let mut content = T::deserialize(fields).unwrap_or_default();
    content.migrate(version);

    let has_other_keys = !unknown.is_empty() || noticed.has_skipped_a_key.get();
    let trouble = noticed.damage.get().cloned().map(Event::Damaged);
    // A file with other keys and nothing under ours may be another program's.
    let may_be_foreign = has_other_keys && trouble.is_none() && content == T::default();
    let is_outdated = named.is_some() && version < T::VERSION;
    let imported = if may_be_foreign { T::import(json) } else { None };
    match imported {
        Some(Ok(other)) if other != content => Parsed { content: other, ..failed(Event::Imported) },
        Some(Err(why)) => failed(Event::Damaged(Damage::Foreign(why))),
        _ => Parsed { content, unknown, is_outdated, trouble },
    }
}

/// The values of unknown keys are never decoded, and so do not count.
fn has_too_many_values(top_level: &Object, known: &[&str]) -> bool {
    let values = || known.iter().filter_map(|&key| top_level.get(key)).map(|(_, value)| value);
    let count = |sign| values().map(|value| value.matches(sign).count()).sum::<usize>();
    count('{') + count('[') + top_level.len() > MOST_OBJECTS || count(',') > MOST_VALUES
}

/// The bytes of a file. Fails if they are more than could be read again.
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
    let serializer =
        &mut Serializer::with_formatter(&mut writer, Indenter::new(T::INDENTED_LEVELS));
    File { version: T::VERSION, content, unknown }.serialize(serializer)?;
    let mut bytes = writer.into_inner()?;
    bytes.push(b'\n');
    if bytes.len() > MAX_BYTES { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// Writes JSON that is indented down to some level, and on one line below it.
struct Indenter {
    pretty: PrettyFormatter<'static>,
    indented_levels: usize,
    /// How many objects and arrays are open.
    level: usize,
}

impl Indenter {
    pub fn new(indented_levels: usize) -> Self {
        Self { pretty: PrettyFormatter::new(), indented_levels, level: 0 }
    }
}

/// Defines methods of `Formatter`. Each counts the levels that it opens and closes, and hands the
/// writing to the pretty formatter or to the compact one.
macro_rules! by_level {
    ($($method:ident($($first:ident)?) opens $opens:literal closes $closes:literal;)*) => {$(
        #[inline(never)]
        fn $method<W: ?Sized + Write>(&mut self, to: &mut W $(, $first: bool)?) -> io::Result<()> {
            let level = self.level + $opens;
            self.level = level - $closes;
            match level <= self.indented_levels {
                true => self.pretty.$method(to $(, $first)?),
                false => CompactFormatter.$method(to $(, $first)?),
            }
        }
    )*};
}

impl Formatter for Indenter {
    by_level! {
        begin_array() opens 1 closes 0;
        begin_array_value(first) opens 0 closes 0;
        end_array_value() opens 0 closes 0;
        end_array() opens 0 closes 1;
        begin_object() opens 1 closes 0;
        begin_object_key(first) opens 0 closes 0;
        begin_object_value() opens 0 closes 0;
        end_object_value() opens 0 closes 0;
        end_object() opens 0 closes 1;
    }
}

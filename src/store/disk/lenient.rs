//! The one reader of stored JSON, which takes values as people edit them and notes the first flaw.
//!
//! Each value is decoded from its own stretch of the text. A stored type can therefore go on after
//! a value that is refused, with the functions of `common/flaw.rs`.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;

use serde::de::value::{MapAccessDeserializer as Variant, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, IgnoredAny, IntoDeserializer, MapAccess, Visitor};

use super::event::Damage;
use crate::common::Flaw;

/// What has been noticed while reading a whole file.
#[derive(Default)]
pub struct Noticed {
    pub damage: OnceCell<Damage>,
    pub has_skipped_a_key: Cell<bool>,
}

/// The well-formed text of one value, and its place in the file.
#[derive(Clone, Copy)]
pub struct Lenient<'a> {
    json: &'a str,
    place: Place<'a>,
    noticed: &'a Noticed,
}

#[derive(Clone, Copy)]
enum Place<'a> {
    Top,
    Key(&'a Self, &'a str),
    Index(&'a Self, usize),
}

/// Each key and value of an object as they are written, under the key's `plain_word`.
pub type Object<'a> = BTreeMap<Cow<'a, str>, (&'a str, &'a str)>;
type Names = &'static [&'static str];
type Read<'de, V> = Result<<V as Visitor<'de>>::Value, Flaw>;

/// The form in which keys and words are compared. `None` unless `json` is a string.
fn plain_word(json: &str) -> Option<Cow<'_, str>> {
    let word = unquote(json)?;
    let is_plain = word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    Some(if is_plain { word } else { word.trim().to_ascii_lowercase().into() })
}

/// The text of a JSON string. `None` for any other value.
pub fn unquote(json: &str) -> Option<Cow<'_, str>> {
    let inner = json.strip_prefix('"')?.strip_suffix('"')?;
    if inner.contains('\\') { serde_json::from_str(json).ok() } else { Some(inner.into()) }
}

/// Reads `3`, `3.0` or `3.000000`. It refuses `3.000`, which may mean three thousand.
pub fn whole_number(text: &str) -> Result<u64, Flaw> {
    text.parse().or_else(|_| match text.parse::<f64>() {
        Ok(..0.0) => Err(Flaw::Negative),
        Ok(_) if text.ends_with(".000") => Err(Flaw::Ambiguous),
        Ok(number @ ..1e15) if number.fract() == 0.0 => Ok(number as u64),
        _ => Err(Flaw::NotWhole),
    })
}

impl Place<'_> {
    /// Such as `conecta4.players[0].wins`.
    fn path(self) -> String {
        match self {
            Self::Top => String::new(),
            Self::Key(Self::Top, key) => key.into(),
            Self::Key(parent, key) => format!("{}.{key}", parent.path()),
            Self::Index(parent, index) => format!("{}[{index}]", parent.path()),
        }
    }
}

impl<'a> Lenient<'a> {
    pub fn new(json: &'a str, noticed: &'a Noticed) -> Self {
        Self { json, place: Place::Top, noticed }
    }

    /// The value as an object. A repeated key is noted as a flaw, and keeps its last value.
    pub fn object(&self) -> Result<Object<'a>, Flaw> {
        let (mut parts, mut object) = (self.parts('{')?, Object::new());
        while let (Some(key), Some(value)) = (parts.next(), parts.next()) {
            let plain = || plain_word(key).unwrap_or_default();
            if object.insert(plain(), (key, value)).is_some() {
                self.note(Place::Key(&self.place, &plain()), Flaw::Repeated);
            }
        }
        Ok(object)
    }

    /// `object`, which also notes whether it has any key that is not `known`.
    fn object_with(&self, known: Names) -> Result<Object<'a>, Flaw> {
        let object = self.object()?;
        if object.keys().any(|key| !known.contains(&key.as_ref())) {
            self.noticed.has_skipped_a_key.set(true);
        }
        Ok(object)
    }

    /// The value as an array.
    fn items<'de>(&'a self) -> Result<impl Deserializer<'de, Error = Flaw>, Flaw> {
        let item = |(index, json)| Self { json, place: Place::Index(&self.place, index), ..*self };
        Ok(SeqDeserializer::new(self.parts('[')?.enumerate().map(item)))
    }

    /// The texts of an array's items, or of an object's keys and values in turn. `opening` is the
    /// bracket that the value has to begin with.
    fn parts(&self, opening: char) -> Result<impl Iterator<Item = &'a str> + use<'a>, Flaw> {
        let mut rest = self.json.strip_prefix(opening).ok_or(Flaw::Unexpected)?;
        Ok(std::iter::from_fn(move || {
            let start = rest.trim_ascii_start().trim_start_matches([',', ':']).trim_ascii_start();
            let mut values = serde_json::Deserializer::from_str(start).into_iter::<IgnoredAny>();
            // The closing bracket is all that is left after the last part.
            if start.len() <= 1 {
                return None;
            }
            values.next()?.ok()?;
            rest = &start[values.byte_offset()..];
            Some(&start[..values.byte_offset()])
        }))
    }

    /// The fields of `object` that are among `keys`, in the order of `keys`. Serde then meets an
    /// enum's tag first, and buffers nothing.
    pub fn fields<'de>(
        &'a self,
        object: &'a Object,
        keys: impl IntoIterator<Item = &'a str>,
    ) -> impl MapAccess<'de, Error = Flaw> + Deserializer<'de, Error = Flaw> {
        let field = |key: &'a str| {
            let place = Place::Key(&self.place, key);
            Some((key, Self { json: object.get(key)?.1, place, ..*self }))
        };
        MapDeserializer::new(keys.into_iter().filter_map(field))
    }

    fn note(&self, place: Place, flaw: Flaw) -> Flaw {
        self.noticed.damage.get_or_init(|| Damage::BadValue(place.path(), flaw));
        flaw
    }

    fn noted<T>(&self, read: impl FnOnce() -> Result<T, Flaw>) -> Result<T, Flaw> {
        read().map_err(|flaw| self.note(self.place, flaw))
    }
}

impl<'de> Deserializer<'de> for Lenient<'_> {
    type Error = Flaw;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        self.noted(|| match self.json.parse() {
            Ok(flag) => visitor.visit_bool(flag),
            Err(_) => visitor.visit_str(&unquote(self.json).ok_or(Flaw::Unexpected)?),
        })
    }

    /// A number may be quoted.
    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        self.noted(|| visitor.visit_u64(whole_number(self.json.trim_matches('"').trim())?))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        if self.json == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<'de, V> {
        self.noted(|| visitor.visit_newtype_struct(self))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        self.noted(|| self.items()?.deserialize_any(visitor))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<'de, V> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        self.noted(|| {
            let object = self.object()?;
            visitor.visit_map(self.fields(&object, object.keys().map(AsRef::as_ref)))
        })
    }

    /// An array is refused, since the order of `[3, 2, 1]` is unknown.
    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, keys: Names, visitor: V) -> Read<'de, V> {
        self.noted(|| {
            let object = self.object_with(keys)?;
            visitor.visit_map(self.fields(&object, keys.iter().copied()))
        })
    }

    /// A word, such as a level, may have any letter case and spaces around it.
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: Names, visitor: V) -> Read<'de, V> {
        self.noted(|| {
            if let Some(word) = plain_word(self.json) {
                return visitor.visit_enum(word.into_deserializer());
            }
            let object = self.object()?;
            visitor.visit_enum(Variant::new(self.fields(&object, object.keys().map(AsRef::as_ref))))
        })
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 f32 f64 char str string bytes byte_buf unit unit_struct
        tuple_struct identifier
    }
}

impl<'de> IntoDeserializer<'de, Flaw> for Lenient<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Turns JSON as people write it into strict JSON. Line numbers and strings stay as they were.
pub fn mend(text: &str) -> String {
    let (mut is_in_string, mut is_escaped) = (false, false);
    // A file pasted from a chat has no-break spaces, and comes between two lines of backticks. A
    // backtick becomes `#`, so that those lines are stripped as comments.
    let plain = |c: char| {
        is_in_string ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        match c {
            '`' if !is_in_string => '#',
            _ if !is_in_string && c.is_whitespace() && !c.is_ascii() => ' ',
            _ => c,
        }
    };
    // The real comments are stripped before that, since a quote in one would seem to open a string.
    strip(&strip(text).chars().map(plain).collect::<String>())
}

/// `text` with spaces for its comments and trailing commas. A `/*` that is never closed stays, so
/// that the parser names its line.
fn strip(text: &str) -> String {
    let mut stripped = format!("{text}\n.");
    if json_strip_comments::strip(&mut stripped).is_err() {
        return text.into();
    }
    let is_unclosed = !stripped.ends_with('.');
    let end = text.rfind("/*").filter(|_| is_unclosed).unwrap_or(text.len());
    // Each byte of a comment has become a space, its line ends too.
    let with_line_ends = |(index, c)| if text.as_bytes()[index] == b'\n' { '\n' } else { c };
    stripped[..end].char_indices().map(with_line_ends).chain(text[end..].chars()).collect()
}

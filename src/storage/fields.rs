//! Reads a JSON object a key at a time, so that a bad value costs only itself and can be named.
//!
//! A value stays a piece of the file's text until a format asks for it. What no format asks for is
//! kept as that text, which takes no more memory than it took in the file.

use std::cell::{Cell, RefCell};
use std::fmt;

use serde::de::{DeserializeOwned, Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::fault::{BadValue, Damage};

/// Bounds the memory of a reading. The largest score that can be written has 173,000 rows, of four
/// keys each.
const MOST_VALUES: usize = 1_500_000;
/// What an item of an array counts as, since it may become a row.
const VALUES_PER_ITEM: usize = 4;
/// Bounds a value that is read whole, which can take 100 times its length. A game takes 2 KiB.
const LONGEST_VALUE: usize = 128 << 10;
/// A screen has room for no more.
const MOST_DAMAGE: usize = 5;

/// What has been found so far in one file.
#[derive(Default)]
pub struct Reading {
    values: Cell<usize>,
    /// Single values that the format took, and keys that it left.
    pub known: Cell<usize>,
    pub unknown: Cell<usize>,
    damage: RefCell<Vec<Damage>>,
}

impl Reading {
    /// The fields of the file's own object.
    pub fn fields<'a>(&'a self, text: &'a str) -> Result<Fields<'a>, Damage> {
        let mut json = serde_json::Deserializer::from_str(text);
        let entries = json.deserialize_map(self).and_then(|entries| json.end().map(|()| entries));
        match entries {
            Ok(entries) => Ok(Fields { entries, prefix: String::new(), reading: self }),
            Err(_) if !self.is_within_limit() => Err(Damage::TooManyValues),
            Err(error) if error.is_data() => Err(Damage::NotAnObject),
            Err(error) => Err(Damage::BadJson { line: error.line() }),
        }
    }

    /// The bad parts, unless the file had to be given up.
    pub fn finish(&self) -> Result<Vec<Damage>, Damage> {
        if self.is_within_limit() { Ok(self.damage.take()) } else { Err(Damage::TooManyValues) }
    }

    /// Counts `more` values, and returns whether they fit.
    fn admit(&self, more: usize) -> bool {
        self.values.update(|values| values + more);
        self.is_within_limit()
    }

    fn is_within_limit(&self) -> bool {
        self.values.get() <= MOST_VALUES
    }

    fn note(&self, key: String, why: BadValue) {
        let mut damage = self.damage.borrow_mut();
        if damage.len() < MOST_DAMAGE {
            damage.push(Damage::BadPart { key, why });
        }
    }
}

impl<'a> Visitor<'a> for &Reading {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry()? {
            if !self.admit(1) {
                return Err(M::Error::custom("too many values"));
            }
            entries.push(entry);
        }
        Ok(entries)
    }
}

/// The keys of an object that have not been taken yet.
pub struct Fields<'a> {
    entries: Vec<(String, &'a RawValue)>,
    prefix: String,
    reading: &'a Reading,
}

impl<'a> Fields<'a> {
    /// The value of `key`, or failing that of `key` in another letter case. `null` is no value.
    pub fn take(&mut self, key: &str) -> Option<Part<'a>> {
        let mut names = self.entries.iter().map(|(name, _)| name);
        let exact = names.clone().position(|name| name == key);
        let index = exact.or_else(|| names.position(|name| name.eq_ignore_ascii_case(key)))?;
        let (name, json) = self.entries.remove(index);
        let key = format!("{}{name}", self.prefix);
        if self.entries.extract_if(.., |(other, _)| *other == name).count() > 0 {
            self.reading.note(key.clone(), BadValue::Repeated);
        }
        (json.get() != "null").then_some(Part { json: json.get(), key, reading: self.reading })
    }

    /// `take`, for a key without which the object means nothing.
    pub fn require(&mut self, key: &str) -> Option<Part<'a>> {
        let part = self.take(key);
        if part.is_none() {
            self.reading.note(format!("{}{key}", self.prefix), BadValue::Missing);
        }
        part
    }

    /// The object at `key`, as `read` understands it. The default stands for a missing or bad one.
    pub fn object<T: Default>(&mut self, key: &str, read: impl FnOnce(Self) -> T) -> T {
        self.take(key).and_then(Part::fields).map(read).unwrap_or_default()
    }

    /// The items of the array at `key` that `read` understands.
    pub fn list<T>(&mut self, key: &str, read: impl Fn(Part<'a>) -> Option<T>) -> Vec<T> {
        self.take(key).and_then(Part::items).into_iter().flatten().filter_map(read).collect()
    }

    pub fn into_unknown(self) -> Unknown {
        self.reading.unknown.update(|unknown| unknown + self.entries.len());
        // They count again because they are copied.
        if !self.reading.admit(self.entries.len()) {
            return Unknown::default();
        }
        Unknown(self.entries.into_iter().map(|(key, json)| (key, json.to_owned())).collect())
    }
}

/// One value of a file. A method that returns `None` has noted why.
pub struct Part<'a> {
    json: &'a str,
    key: String,
    reading: &'a Reading,
}

impl<'a> Part<'a> {
    pub fn value<T: DeserializeOwned>(self) -> Option<T> {
        self.convert(|json| serde_json::from_str(json).map_err(|_| BadValue::Unexpected))
    }

    /// A variant of an enum whose names are in lower case, written in any case.
    pub fn word<T: DeserializeOwned>(self) -> Option<T> {
        self.parse(|value| T::deserialize(Value::from(value.as_str()?.trim().to_lowercase())).ok())
    }

    pub fn count(self) -> Option<u64> {
        self.convert(parse_count)
    }

    /// What `read` makes of the value, which it may refuse.
    pub fn parse<T>(self, read: impl FnOnce(Value) -> Option<T>) -> Option<T> {
        self.convert(|json| {
            serde_json::from_str(json).ok().and_then(read).ok_or(BadValue::Unexpected)
        })
    }

    pub fn fields(self) -> Option<Fields<'a>> {
        let fields = self.reading.fields(self.json).map_err(|_| self.refuse(BadValue::Unexpected));
        Some(Fields { prefix: self.key + ".", ..fields.ok()? })
    }

    fn items(self) -> Option<impl Iterator<Item = Self>> {
        // The items are counted before any memory is taken for them.
        let counted = serde_json::from_str::<Vec<IgnoredAny>>(self.json);
        let count = counted.map_err(|_| self.refuse(BadValue::Unexpected)).ok()?.len();
        let items =
            self.reading.admit(VALUES_PER_ITEM * count).then(|| serde_json::from_str(self.json));
        let items: Vec<&RawValue> = items?.ok()?;
        Some(items.into_iter().enumerate().map(move |(index, item)| Self {
            json: item.get(),
            key: format!("{}[{index}]", self.key),
            reading: self.reading,
        }))
    }

    fn convert<T>(self, read: impl FnOnce(&str) -> Result<T, BadValue>) -> Option<T> {
        self.reading.known.update(|known| known + 1);
        let value = match self.json.len() {
            ..=LONGEST_VALUE => read(self.json),
            _ => Err(BadValue::TooLong),
        };
        value.map_err(|why| self.refuse(why)).ok()
    }

    fn refuse(&self, why: BadValue) {
        self.reading.note(self.key.clone(), why);
    }
}

/// A whole number that is not negative: `3`, `3.0` or `"3"`.
pub fn parse_count(json: &str) -> Result<u64, BadValue> {
    let digits = json.trim_matches('"').trim();
    match (digits.parse::<u64>(), digits.parse::<f64>()) {
        (Ok(count), _) => Ok(count),
        (_, Ok(..0.0)) => Err(BadValue::Negative),
        (_, Ok(number @ ..1e15)) if number.fract() == 0.0 => Ok(number as u64),
        _ => Err(BadValue::NotACount),
    }
}

/// The keys of an object that this release does not know, to be written back as they were.
#[derive(Clone, Debug, Default)]
pub struct Unknown(Box<[(String, Box<RawValue>)]>);

impl Unknown {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Serialize for Unknown {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, json)| (key, json)))
    }
}

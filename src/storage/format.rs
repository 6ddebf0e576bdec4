//! What a kind of file holds, its version, and the upgrades from older ones.
//!
//! To change a format, raise its `VERSION`, add a step to its `UPGRADES`, and keep a sample of the
//! new version in `tests/data/`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::fault::{Damage, Fault};
use super::fields::Fields;

/// A file's top-level keys, each with the text of its value.
pub type Object = BTreeMap<String, Box<RawValue>>;

/// Rewrites the top-level object of one version as that of the next. It leaves alone whatever it
/// does not understand: unknown keys must survive, and the result is checked afterwards.
pub type Upgrade = fn(&mut Object);

/// Reads the text of another program's file.
pub type Import<T> = fn(&str) -> Result<T, Damage>;

/// The content of one kind of file.
pub trait Format: Default + Serialize {
    const FILE: &str;
    /// The version that is written. The first is 1.
    const VERSION: usize;
    /// The step from version 1 to 2, then the one from 2 to 3, up to `VERSION`.
    const UPGRADES: &[Upgrade];
    /// For a file whose name other programs use too.
    const IMPORT: Option<Import<Self>> = None;

    /// Takes what is sound from a file of the current version.
    fn read(fields: Fields) -> Self;

    /// Whether a file that holds `other`, and once held `self`, has gone back.
    fn has_more_than(&self, other: &Self) -> bool;
}

/// The version that a file names, if it names a sound one.
pub fn take_version<T: Format>(fields: &mut Fields) -> Result<Option<usize>, Fault> {
    let is_possible =
        |&number: &f64| number > T::VERSION as f64 || (number >= 1.0 && number.fract() == 0.0);
    let read = |value: Value| {
        value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(is_possible)
    };
    match fields.take("version").and_then(|part| part.parse(read)) {
        Some(number) if number > T::VERSION as f64 => Err(Fault::Newer),
        number => Ok(number.map(|number| number as usize)),
    }
}

/// The text of a file of an older `version`, rewritten as the current one.
pub fn upgrade<T: Format>(text: &str, version: usize) -> serde_json::Result<String> {
    const { assert!(T::UPGRADES.len() + 1 == T::VERSION, "each new version needs an upgrade") };
    let mut object: Object = serde_json::from_str(text)?;
    for step in &T::UPGRADES[version - 1..] {
        step(&mut object);
    }
    serde_json::to_string(&object)
}

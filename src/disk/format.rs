//! What a kind of file declares.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::event::Damage;
use super::lenient::Lenient;
use crate::flaw::Flaw;

/// The content of one kind of file. A missing or empty file holds the default.
pub trait Format: Default + PartialEq + Serialize + DeserializeOwned {
    const FILE: &str;
    /// The version that is written. The first is 1.
    const VERSION: u32;
    /// The top-level keys of every version. Any other is written back as it was found.
    const KEYS: &[&str];
    /// An object or an array that is nested more deeply is written on one line.
    const INDENTED_LEVELS: usize = usize::MAX;
    /// Says why a part of the file was refused, if it has the right form and breaks a rule.
    const FLAW_IN: fn(Lenient) -> Option<Flaw> = |_| None;

    /// True if `self` has results, games or moves that `other` lacks, and that play would not drop.
    fn has_more_than(&self, other: &Self) -> bool;

    /// Reads a file of the current version that needs no leniency, which is several times as fast.
    /// It must fail on any key that it does not know. Only a large file is worth the second parser.
    fn read_strictly(_json: &str) -> Option<Self> {
        None
    }

    /// Brings a content that has just been read into the form of the current version.
    fn migrate(&mut self) {}

    /// Reads the text of another program's file, if other programs use this file's name.
    fn import(_text: &str) -> Option<Result<Self, Damage>> {
        None
    }
}

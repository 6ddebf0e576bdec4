//! What a kind of file declares.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::common::Foreign;

/// The content of one kind of file. A missing or empty file holds the default.
pub trait Format: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    const FILE: &str;
    /// The version that is written. The first is 1.
    const VERSION: u32;
    /// The top-level keys of every version. Any other is written back as it was found.
    const KEYS: &[&str];
    /// An object or an array that is nested more deeply is written on one line.
    const INDENTED_LEVELS: usize = usize::MAX;

    /// True if `self` has something that `other` lacks, and that play would not drop.
    fn has_more_than(&self, other: &Self) -> bool;

    /// Brings a content that has just been read from this `version` into the current form.
    fn migrate(&mut self, version: u32);

    /// Reads the text of another program's file, if other programs use this file's name.
    fn import(_text: &str) -> Option<Result<Self, Foreign>> {
        None
    }
}

//! A tally for each level that has been played.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Tally;
use crate::level::{LADDER, Level};
use crate::storage::{Fields, Unknown};

/// A key is a level's name on the command line, or `LADDER`.
#[derive(Debug, Default, Serialize)]
pub struct ByLevel {
    #[serde(flatten)]
    tallies: BTreeMap<&'static str, Tally>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl ByLevel {
    pub fn read(mut fields: Fields) -> Self {
        let keys = Level::ALL.map(Level::flag).into_iter().chain([LADDER]);
        let read_tally = |key| Some((key, Tally::read(fields.take(key)?.fields()?)));
        Self { tallies: keys.filter_map(read_tally).collect(), unknown: fields.into_unknown() }
    }

    pub fn is_empty(&self) -> bool {
        self.tallies.is_empty() && self.unknown.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<&Tally> {
        self.tallies.get(key)
    }

    pub fn entry(&mut self, key: &'static str) -> &mut Tally {
        self.tallies.entry(key).or_default()
    }

    /// Whether any count is above that of `other`.
    pub fn exceeds(&self, other: &Self) -> bool {
        self.tallies.iter().any(|(key, own)| own.exceeds(other.get(key)))
    }
}

//! A player's standing in one lesson.

use serde::{Deserialize, Serialize};

use super::record::Kind;
use crate::common::{Name, name};

/// A lesson is passed with `TO_PASS` of the `LATEST` puzzles right at the first try.
pub const TO_PASS: usize = 4;
pub const LATEST: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub kind: Kind,
    /// `None` for the unnamed player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    lesson: String,
    /// How many puzzles have been tried.
    pub tried: u64,
    /// Whether each of the latest was right, oldest first.
    pub latest: Vec<bool>,
    /// A lesson stays passed.
    pub passed: bool,
}

impl Marks {
    pub fn new(kind: Kind, name: Option<Name>, lesson: &str) -> Self {
        Self { kind, name, lesson: lesson.into(), tried: 0, latest: Vec::new(), passed: false }
    }

    /// Whether both are for one player and one lesson.
    pub fn goes_with(&self, other: &Self) -> bool {
        (self.kind, &self.lesson) == (other.kind, &other.lesson)
            && name::is_same(self.name.as_ref(), other.name.as_ref())
    }

    pub fn right(&self) -> usize {
        self.latest.iter().filter(|&&is_right| is_right).count()
    }

    pub fn add(&mut self, is_right: bool) {
        self.join(&Self { tried: 1, latest: vec![is_right], ..self.clone() });
    }

    /// Adds the puzzles of `newer`.
    pub fn join(&mut self, newer: &Self) {
        self.tried = self.tried.saturating_add(newer.tried);
        for &is_right in &newer.latest {
            self.latest.push(is_right);
            self.latest.drain(..self.latest.len().saturating_sub(LATEST));
            self.passed |= self.right() >= TO_PASS;
        }
        self.passed |= newer.passed;
    }
}

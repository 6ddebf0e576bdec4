//! What all stored forms share: counts as people edit them, and the reasons to refuse a value.

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// Why a value in a file is refused. The last five are the ways in which a game is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    Negative,
    NotACount,
    Missing,
    Repeated,
    Unexpected,
    Deal,
    Board,
    Players,
    Standing,
    /// Counted from 1.
    Move(usize),
}

/// A serde error carries only text, so a flaw is written as JSON and `Flaw::of` reads it back.
impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl Flaw {
    pub fn of(error: &serde_json::Error) -> Self {
        match error.to_string() {
            text if text.starts_with("missing field") => Self::Missing,
            text if text.starts_with("duplicate field") => Self::Repeated,
            text => Self::deserialize(&mut serde_json::Deserializer::from_str(&text))
                .unwrap_or(Self::Unexpected),
        }
    }
}

/// A whole number that is not negative, written as `3`, `3.0` or `"3"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count(#[serde(deserialize_with = "count")] pub u64);

impl From<usize> for Count {
    fn from(number: usize) -> Self {
        Self(number as u64)
    }
}

impl From<Count> for usize {
    fn from(Count(number): Count) -> Self {
        number.try_into().unwrap_or(Self::MAX)
    }
}

/// Reads a `Count` into a plain number.
pub fn count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let written = Value::deserialize(deserializer)?.to_string();
    let digits = written.trim_matches('"').trim();
    match (digits.parse::<u64>(), digits.parse::<f64>()) {
        (Ok(count), _) => Ok(count),
        (_, Ok(..0.0)) => Err(D::Error::custom(Flaw::Negative)),
        (_, Ok(number @ ..1e15)) if number.fract() == 0.0 => Ok(number as u64),
        _ => Err(D::Error::custom(Flaw::NotACount)),
    }
}

//! Who plays a colour: a person with a name, or the machine.

use serde::{Deserialize, Serialize};

use crate::level::{Level, Rung};
use crate::unicode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Blank,
    TooLong,
    Control,
    Bracket,
}

/// Text that is safe to print on a line of a screen, kept as typed.
///
/// Saved games are checked with these limits, so a stricter one would make some of them damaged.
/// Any new limit, like every reserved word, belongs to the prompt that asks for a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// Counting each accent and joiner too, so that it depends on no table of Unicode.
    const MOST_CODE_POINTS: usize = 120;

    pub fn new(text: &str) -> Result<Self, BadName> {
        match text {
            _ if text.contains(unicode::is_control) => Err(BadName::Control),
            _ if text.chars().count() > Self::MOST_CODE_POINTS => Err(BadName::TooLong),
            _ if text.trim().is_empty() => Err(BadName::Blank),
            _ if text.contains('>') => Err(BadName::Bracket),
            _ => Ok(Self(text.to_owned())),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal whatever the letter case, the spacing and the kind of apostrophe.
    pub fn matches(&self, text: &str) -> bool {
        unicode::name_key(&self.0) == unicode::name_key(text)
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).map_err(|_| "not a valid name")
    }
}

/// How well the machine plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    Ladder(Rung),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Name),
    Machine(Strength),
}

impl Player {
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Person(name) => Some(name),
            Self::Machine(_) => None,
        }
    }

    pub fn strength(&self) -> Option<Strength> {
        match self {
            Self::Person(_) => None,
            Self::Machine(strength) => Some(*strength),
        }
    }
}

//! Who plays a colour: a person with a name, or the machine.

use serde::{Deserialize, Serialize};

use crate::level::Level;
use crate::unicode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Length,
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
    pub const MOST_CHARACTERS: usize = 30;

    pub fn new(text: &str) -> Result<Self, BadName> {
        let shows = |c: char| unicode::width(c) > 0 && !c.is_whitespace();
        match text {
            _ if text.contains(unicode::is_control) => Err(BadName::Control),
            _ if text.chars().count() > Self::MOST_CHARACTERS => Err(BadName::Length),
            _ if !text.contains(shows) => Err(BadName::Length),
            _ if text.contains('>') => Err(BadName::Bracket),
            _ => Ok(Self(text.to_owned())),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal whatever the letter case.
    pub fn matches(&self, text: &str) -> bool {
        unicode::fold_case(&self.0) == unicode::fold_case(text)
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).map_err(|_| "not a valid name")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Name),
    Machine(Level),
}

impl Player {
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Person(_) => None,
            Self::Machine(level) => Some(*level),
        }
    }

    /// Whether `text` is this player's name, letter case aside.
    pub fn is_called(&self, text: &str) -> bool {
        matches!(self, Self::Person(name) if name.matches(text))
    }
}

//! A person's name.

use serde::{Deserialize, Serialize};

use super::unicode;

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
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// Counting each accent and joiner too, so that it depends on no table of Unicode.
    const MOST_CODE_POINTS: usize = 120;
    const ERASED: &str = "?";

    pub fn new(text: &str) -> Result<Self, BadName> {
        match text {
            _ if text.contains(unicode::is_control) => Err(BadName::Control),
            _ if text.chars().count() > Self::MOST_CODE_POINTS => Err(BadName::TooLong),
            _ if text.trim().is_empty() => Err(BadName::Blank),
            _ if text.contains('>') => Err(BadName::Bracket),
            _ => Ok(Self(text.to_owned())),
        }
    }

    /// Stands for an erased player in a game that is also somebody else's. No prompt accepts it.
    pub fn erased() -> Self {
        Self(Self::ERASED.into())
    }

    pub fn is_erased(&self) -> bool {
        self.0 == Self::ERASED
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal whatever the letter case, the spacing and the kind of apostrophe.
    pub fn matches(&self, text: &str) -> bool {
        unicode::name_key(&self.0) == unicode::name_key(text)
    }
}

/// The same for two people if they are the same person. `None` is the unnamed player.
pub fn key(person: Option<&Name>) -> Option<String> {
    person.map(|name| unicode::name_key(name.as_str()))
}

pub fn is_same(one: Option<&Name>, other: Option<&Name>) -> bool {
    one == other || one.zip(other).is_some_and(|(one, other)| one.matches(other.as_str()))
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).map_err(|_| "not a valid name")
    }
}

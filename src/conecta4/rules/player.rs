//! Who plays a colour: a person with a valid name, or the machine.

use serde::{Deserialize, Serialize};

use super::Disc;
use crate::answer::Answer;
use crate::level::Level;
use crate::score::Row;
use crate::text::Lang;
use crate::unicode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Length,
    Control,
    Bracket,
    Digits,
    Reserved,
    Machine,
}

/// Kept as typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const MOST_CHARACTERS: usize = 30;

    pub fn new(text: &str) -> Result<Self, BadName> {
        let answer = Answer::new(text);
        let shows = |c: char| unicode::width(c) > 0 && !c.is_whitespace();
        match text {
            _ if text.contains(unicode::is_control) => Err(BadName::Control),
            _ if text.chars().count() > Self::MOST_CHARACTERS => Err(BadName::Length),
            _ if !text.contains(shows) => Err(BadName::Length),
            _ if text.contains('>') => Err(BadName::Bracket),
            _ if answer.key().chars().all(char::is_numeric) => Err(BadName::Digits),
            _ if answer.pick(Disc::WORDS).is_some() => Err(BadName::Reserved),
            _ if answer.cancels() || answer.is(&["?"]) => Err(BadName::Reserved),
            _ if names_the_machine(&answer) => Err(BadName::Machine),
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

/// As the screens or the score call it, in either language.
fn names_the_machine(answer: &Answer) -> bool {
    let rows = |lang: Lang| Level::ALL.map(|level| lang.machine_row(&lang.level(level)));
    let mut rows = [Lang::Es, Lang::En].into_iter().flat_map(rows);
    answer.is(&["maquina", "la maquina", "machine", "the machine"])
        || rows.any(|row| Answer::new(&row).key() == answer.key())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

    pub fn row(&self) -> Row {
        match self {
            Self::Person(name) => Row::Player(name.0.clone()),
            Self::Machine(level) => Row::Machine(*level),
        }
    }

    /// Whether `text` is this player's name, letter case aside.
    pub fn is_called(&self, text: &str) -> bool {
        matches!(self, Self::Person(name) if name.matches(text))
    }

    /// The same, with the leniency of any answer.
    pub fn answers_to(&self, answer: &Answer) -> bool {
        match self {
            Self::Person(name) => Answer::new(&name.0).key() == answer.key(),
            Self::Machine(_) => names_the_machine(answer),
        }
    }
}

//! What the coach needs of a finished game, and the learner whose moves are judged.

use super::mode::{Exit, Mode};
use crate::ply::Ply;
use crate::session::Session;
use crate::store::{Record, Report};
use crate::text::Lang;
use crate::unicode::name_key;

/// A finished game or hand. Each game's `screens::practice` implements it. Moves are numbered as
/// the review numbers them.
pub trait Coached {
    /// The people who played it. A game that was typed in already over has none.
    fn learners(&self) -> Vec<Learner>;

    /// Which of `learners` made the move with this number, if it is a person's move.
    fn mover(&self, number: Ply) -> Option<usize>;

    /// The version of `judge`. A report of any other version is made again.
    fn judge_version(&self) -> u64;

    /// Judges the people's own moves, on one thread or on `threads`.
    fn judge(&self, threads: usize) -> Report;

    /// A `kind` of mistake from a report, in words, and a line of advice against it.
    fn advice(&self, kind: &str, lang: Lang) -> [String; 2];

    /// Plays on from just before a person's move, or with `None`, from the start.
    fn practise(&self, session: &mut Session, number: Option<Ply>, mode: Mode) -> Exit;
}

impl Record {
    pub(super) fn coached(&self) -> &dyn Coached {
        match self {
            Self::Domino(saved) => saved,
            Self::Conecta4(game) => game,
        }
    }
}

/// Whoever has a queue of mistakes and a progress of their own: a name, or the nameless user of
/// dominoes.
#[derive(Clone)]
pub struct Learner {
    /// The name of the game that is being learnt.
    pub title: fn(Lang) -> String,
    pub name: Option<String>,
    key: Option<String>,
}

impl Learner {
    pub fn new(title: fn(Lang) -> String, name: Option<&str>) -> Self {
        Self { title, name: name.map(String::from), key: name.map(name_key) }
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.key == Some(name_key(name))
    }

    /// The name, or else the game's: what is typed after `practicar` to choose this learner.
    pub fn word(&self, lang: Lang) -> String {
        self.name.clone().unwrap_or_else(|| (self.title)(lang).to_lowercase())
    }
}

impl PartialEq for Learner {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

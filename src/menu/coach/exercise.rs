//! A position to practise.

use super::learner::Learner;
use crate::common::Ply;
use crate::store::{Record, Try};

#[derive(Clone)]
pub struct Exercise {
    /// Any game, stored or not, and finished or not.
    pub game: Record,
    /// The move to make, or `None` to play from the start.
    pub ply: Option<Ply>,
    pub learner: Learner,
    pub source: Source,
}

#[derive(Clone)]
pub enum Source {
    /// A mistake that a try can help to retire, with the tries at its game so far.
    Mistake(Vec<Try>),
    /// A puzzle, or any other position.
    Position,
}

impl Exercise {
    /// True for a mistake that has had a good try. From then on, only a puzzle can retire it.
    pub fn is_mended(&self) -> bool {
        let is_good = |each: &Try| each.good && Some(each.ply) == self.ply;
        matches!(&self.source, Source::Mistake(tries) if tries.iter().any(is_good))
    }
}

//! A position to practise.

use super::learner::Learner;
use crate::ply::Ply;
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
    /// Any other position. Tries at it are not kept.
    Position,
}

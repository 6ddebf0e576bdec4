//! The machine's levels, and the analysis of a position on which they and the advice rest.
//!
//! - `estimate`: a shallow search that proves nothing.
//! - `casual`: the easy and normal levels, and the rungs of the ladder.
//! - `book`: the results of the positions that are too early for a live search.
//! - `prover`: the solver and the book on a budget, and the score of one column.
//! - `analysis`: the scores of all the columns of a position.
//! - `expert`: the hard level.

pub mod analysis;
pub mod book;
mod casual;
pub mod estimate;
mod expert;
pub mod prover;
#[cfg(test)]
pub mod tests;

pub use analysis::{Analysis, BUDGET, POLISH, QUICK, narrow};
use casual::Skill;
pub use prover::{ColumnScore, Prospect, Prover, known};

use super::rules::{Column, Strength};
use super::solver::Position;
use crate::common::{Level, Seed};

/// The machine allocates its table the first time that something has to be proven.
#[derive(Default)]
pub struct Machine {
    prover: Prover,
}

impl Machine {
    /// The column to play, or `None` on a full board. Nothing but the arguments affects it.
    pub fn choose(&mut self, position: Position, strength: Strength, seed: Seed) -> Option<Column> {
        let (prover, random) = (&mut self.prover, &mut seed.random());
        match strength {
            _ if position.empty() == 0 => None,
            Strength::Level(Level::Easy) => casual::easy(position, random),
            Strength::Level(Level::Normal) => Skill::NORMAL.choose(prover, position, random),
            Strength::Level(Level::Hard) => expert::choose(prover, position, random),
            Strength::Ladder(rung) => Skill::of(rung).choose(prover, position, random),
        }
    }

    /// The nodes that the hard level needs to find a win, if there is one, past the opening book.
    pub fn cost_of_win(&mut self, position: Position) -> Option<u64> {
        let best = expert::find_best_outcome(&mut self.prover, position).best();
        (best.bounds.lower > 0).then(|| u64::MAX - self.prover.left())
    }
}

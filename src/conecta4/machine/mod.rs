//! The machine's levels, and the analysis behind the hint and the review.
//!
//! - `estimate`: a shallow search that proves nothing.
//! - `casual`: the easy and normal levels, and the rungs of the ladder.
//! - `book`: the results of the positions that are too early for a live search.
//! - `prover`: the solver and the book, on a budget.
//! - `judgement`, `analysis`: what one column leads to, and what all of them do.
//! - `reason`: why a column is best.
//! - `expert`: the hard level.
//! - `hindsight`: the mistakes of a finished game.

mod analysis;
pub mod book;
mod casual;
pub mod estimate;
mod expert;
mod hindsight;
mod judgement;
mod prover;
mod reason;
#[cfg(test)]
mod tests;

pub use analysis::Analysis;
use casual::Dial;
pub use hindsight::{Mistake, Verdict};
pub use judgement::{Judgement, Leaning};
use prover::Prover;
pub use reason::Reason;

use super::rules::{Column, Strength};
use super::solver::Position;
use crate::level::Level;
use crate::random::Seed;

/// Allocates its table the first time that something has to be proven.
#[derive(Default)]
pub struct Machine {
    prover: Prover,
}

impl Machine {
    /// The column to play, or `None` on a full board. It depends on the arguments alone.
    pub fn choose(&mut self, position: Position, strength: Strength, seed: Seed) -> Option<Column> {
        let random = &mut seed.random();
        match strength {
            _ if position.empty() == 0 => None,
            Strength::Level(Level::Easy) => casual::easy(position, random),
            Strength::Level(Level::Normal) => {
                Dial::NORMAL.choose(&mut self.prover, position, random)
            }
            Strength::Level(Level::Hard) => expert::choose(&mut self.prover, position, random),
            Strength::Ladder(rung) => Dial::of(rung).choose(&mut self.prover, position, random),
        }
    }

    pub fn advise(&mut self, position: Position) -> Analysis {
        Analysis::full(&mut self.prover, position)
    }

    /// Goes through a game, given as the position before each move and its column.
    pub fn look_back(&mut self, moves: &[(Position, Column)]) -> Vec<Verdict> {
        hindsight::look_back(&mut self.prover, moves)
    }

    /// The nodes that the hard level needs to find a win, if there is one and the book is behind.
    pub fn cost_of_win(&mut self, position: Position) -> Option<u64> {
        let best = expert::find_best_outcome(&mut self.prover, position).best();
        (best.bounds.lower > 0).then(|| u64::MAX - self.prover.left())
    }
}

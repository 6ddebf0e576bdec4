//! The machine's three levels, and the analysis behind the hint and the review.
//!
//! - `casual`: the easy and normal levels.
//! - `estimate`: a shallow search for what cannot be proven in time.
//! - `book`: winning moves for the second player where a live proof would be slow.
//! - `prover`: the solver and the book, on a budget.
//! - `analysis`: what each column leads to.
//! - `expert`: the hard level.
//! - `hindsight`: the blunders of a finished game.

mod analysis;
mod book;
mod casual;
mod estimate;
mod expert;
mod hindsight;
mod prover;
#[cfg(test)]
mod tests;

pub use analysis::{Judgement, Leaning};
pub use book::Book;
pub use hindsight::{Blunder, Hindsight};
pub use prover::{BUDGET, Prover};

use super::rules::Column;
use super::solver::Position;
use crate::level::Level;
use crate::random::Seed;

/// Allocates its table the first time that something has to be proven.
#[derive(Default)]
pub struct Machine(Option<Prover>);

impl Machine {
    /// The column to play, or `None` on a full board. It depends on the arguments alone.
    pub fn choose(&mut self, position: Position, level: Level, seed: Seed) -> Option<Column> {
        let random = &mut seed.random();
        match level {
            Level::Easy => casual::easy(position, random),
            Level::Normal => casual::normal(position, random),
            Level::Hard => expert::choose(self.prover(), position, random),
        }
    }

    /// Every column that is not full, best first.
    pub fn advise(&mut self, position: Position) -> Vec<Judgement> {
        analysis::advise(self.prover(), position)
    }

    /// Goes through a game, given as the position before each move and its column.
    pub fn look_back(&mut self, moves: &[(Position, Column)], step: impl Fn()) -> Hindsight {
        hindsight::look_back(self.prover(), moves, step)
    }

    fn prover(&mut self) -> &mut Prover {
        self.0.get_or_insert_with(Prover::new)
    }
}

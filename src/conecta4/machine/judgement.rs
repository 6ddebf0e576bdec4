//! What one column leads to: proven as far as the budget allowed, and estimated beyond that.

use super::estimate;
use crate::common::Outcome;
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position};

/// Moves of either side that an estimate sees after the column itself.
const ESTIMATE_DEPTH: u32 = 7;
/// An estimate nearer to zero than this is called even. The number was chosen by judgement.
const EVEN_MARGIN: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leaning {
    Bad,
    Even,
    Good,
}

/// The kinds of column, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    Loses,
    /// Nothing is proven, and the estimate is not good.
    Doubtful,
    Draws,
    /// Nothing is proven, and the estimate is good.
    Promising,
    /// The column draws at least, and might win.
    CannotLose,
    Wins,
}

#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    /// Before the move.
    pub position: Position,
    pub column: Column,
    pub bounds: Bounds,
}

impl Judgement {
    pub fn outcome(&self) -> Option<Outcome> {
        self.bounds.outcome()
    }

    /// For a proven win or loss, the most discs that the winner still needs.
    pub fn winners_moves(&self) -> Option<usize> {
        match self.outcome()? {
            Outcome::Win => Some(self.position.winners_moves(self.bounds.lower)),
            Outcome::Loss => Some(self.position.winners_moves(self.bounds.upper)),
            Outcome::Draw => None,
        }
    }

    /// Whether one side is proven to win within `moves` discs of its own.
    pub fn ends_within(&self, moves: usize) -> bool {
        self.winners_moves().is_some_and(|needed| needed <= moves)
    }

    pub fn wins_in(&self) -> Option<usize> {
        self.winners_moves().filter(|_| self.outcome() == Some(Outcome::Win))
    }

    pub fn loses_in(&self) -> Option<usize> {
        self.winners_moves().filter(|_| self.outcome() == Some(Outcome::Loss))
    }

    pub fn wins_within(&self, moves: usize) -> bool {
        self.outcome() == Some(Outcome::Win) && self.ends_within(moves)
    }

    pub fn loses_within(&self, moves: usize) -> bool {
        self.outcome() == Some(Outcome::Loss) && self.ends_within(moves)
    }

    /// Whether the column takes the cell where the rival would win next.
    pub fn blocks(&self) -> bool {
        self.position.passed().wins_with(self.column)
    }

    /// The estimate, held to whatever was proven.
    pub fn leaning(&self) -> Leaning {
        match self.estimate() {
            EVEN_MARGIN.. if self.bounds.upper > 0 => Leaning::Good,
            estimate if estimate <= -EVEN_MARGIN && self.bounds.lower < 0 => Leaning::Bad,
            _ => Leaning::Even,
        }
    }

    /// Greater is better. Proven columns with one outcome are equal, unless just one blocks.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let (tier, estimate) = match self.outcome() {
            Some(Outcome::Win) => (Tier::Wins, 0),
            Some(Outcome::Draw) => (Tier::Draws, 0),
            Some(Outcome::Loss) => (Tier::Loses, 0),
            None if self.bounds.lower == 0 => (Tier::CannotLose, self.estimate()),
            None if self.leaning() == Leaning::Good => (Tier::Promising, self.estimate()),
            None => (Tier::Doubtful, self.estimate()),
        };
        (tier, self.blocks(), estimate)
    }

    fn estimate(&self) -> i32 {
        estimate::after(self.position, self.column, ESTIMATE_DEPTH)
    }
}

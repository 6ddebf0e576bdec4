//! The solver and the book, on a budget of nodes.
//!
//! The budget is work and not time, the search has one thread, and each task starts from an empty
//! table. So an answer depends on neither the computer's speed nor what was asked before.

use super::{book, estimate};
use crate::common::Outcome;
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position, Solver, rival_alpha};

const TABLE_MB: usize = 16;

#[derive(Default)]
pub struct Prover {
    /// `None` before the first task, or if there is no memory. Then only the book proves anything.
    solver: Option<Solver>,
    /// The nodes left in the budget.
    left: u64,
}

impl Prover {
    /// Forgets everything, and allows `nodes` for what follows.
    pub fn begin(&mut self, nodes: u64) {
        match &mut self.solver {
            Some(solver) => solver.clear(),
            None => self.solver = Solver::new(TABLE_MB, 1),
        }
        self.allow(nodes);
    }

    /// Replaces what is left of the budget.
    pub fn allow(&mut self, nodes: u64) {
        self.left = if self.solver.is_some() { nodes } else { 0 };
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    /// Finds out whether a column scores above `alpha`, unless its bounds tell already, and spends
    /// up to `nodes` on it. Returns whether they tell now.
    pub fn test(&mut self, score: &mut ColumnScore, alpha: i32, nodes: u64) -> bool {
        let ColumnScore { position, column, bounds } = score;
        if let (None, Some(solver)) = (bounds.answer(alpha), &self.solver) {
            let (found, spent) =
                solver.test(position.after(*column), rival_alpha(alpha), nodes.min(self.left));
            self.left = self.left.saturating_sub(spent.max(1));
            *bounds = bounds.intersection(-found.unwrap_or(Bounds::UNKNOWN));
        }
        bounds.answer(alpha).is_some()
    }
}

/// What is known of playing `column` without any search.
pub fn known(position: Position, column: Column) -> ColumnScore {
    let bounds = match position.wins_with(column) {
        true => Bounds::exactly(position.fastest_win()),
        false => -book::known(position.after(column)),
    };
    ColumnScore { position, column, bounds }
}

/// Moves of either side that an estimate sees after the column itself.
const ESTIMATE_DEPTH: u32 = 7;
/// An estimate nearer to zero than this is called even. The number was chosen by judgement.
const EVEN_MARGIN: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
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

/// What one column leads to: proven as far as the budget allowed, and estimated beyond that.
#[derive(Clone, Copy, Debug)]
pub struct ColumnScore {
    /// Before the move.
    pub position: Position,
    pub column: Column,
    pub bounds: Bounds,
}

impl ColumnScore {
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
    pub fn prospect(&self) -> Prospect {
        match self.estimate() {
            EVEN_MARGIN.. if self.bounds.upper > 0 => Prospect::Good,
            estimate if estimate <= -EVEN_MARGIN && self.bounds.lower < 0 => Prospect::Bad,
            _ => Prospect::Even,
        }
    }

    /// Greater is better. Proven columns with one outcome are equal, unless just one blocks.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let (tier, estimate) = match self.outcome() {
            Some(Outcome::Win) => (Tier::Wins, 0),
            Some(Outcome::Draw) => (Tier::Draws, 0),
            Some(Outcome::Loss) => (Tier::Loses, 0),
            None if self.bounds.lower == 0 => (Tier::CannotLose, self.estimate()),
            None if self.prospect() == Prospect::Good => (Tier::Promising, self.estimate()),
            None => (Tier::Doubtful, self.estimate()),
        };
        (tier, self.blocks(), estimate)
    }

    fn estimate(&self) -> i32 {
        estimate::after(self.position, self.column, ESTIMATE_DEPTH)
    }
}

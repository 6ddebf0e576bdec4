//! The solver and the book, on a budget of nodes.
//!
//! The budget is work and not time, the search has one thread, and each task starts from an empty
//! table. So an answer depends on neither the computer nor what was asked before, and what
//! `tapicu prove` measures is what a player gets.

use super::Book;
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position, Solver, rival_alpha};

/// Nodes for one move or one hint: a round number that keeps the wait under a second. `tapicu duel`
/// and `tapicu prove` measure that wait.
pub const BUDGET: u64 = 2_000_000;
const TABLE_MB: usize = 16;

pub struct Prover {
    /// `None` if there was no memory for it, and then only the book proves anything.
    solver: Option<Solver>,
    /// The nodes left in the budget.
    left: u64,
}

impl Prover {
    pub fn new() -> Self {
        Self { solver: Solver::new(TABLE_MB, 1), left: 0 }
    }

    /// Forgets everything, and allows `nodes` for what follows.
    pub fn begin(&mut self, nodes: u64) {
        self.solver.iter_mut().for_each(Solver::clear);
        self.left = nodes;
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    /// Lowers the budget to `nodes`, if it is higher.
    pub fn limit(&mut self, nodes: u64) {
        self.left = self.left.min(nodes);
    }

    /// What is known of playing `column` without any search.
    pub fn known(&self, position: Position, column: Column) -> Bounds {
        if position.wins_with(column) {
            return Bounds::exactly(position.fastest_win());
        }
        let next = position.after(column);
        let mut bounds = next.bounds();
        if Book::embedded().winning_move(next).is_some() {
            bounds.lower = bounds.lower.max(1);
        } else if Book::embedded().shows_lost(next) {
            bounds.upper = bounds.upper.min(-1);
        }
        -bounds
    }

    /// Takes one step towards the exact score of `column`, spending up to `nodes`. The first steps
    /// settle whether it wins and whether it loses. Returns whether the step was completed.
    pub fn narrow(
        &mut self,
        position: Position,
        column: Column,
        bounds: &mut Bounds,
        nodes: u64,
    ) -> bool {
        let Some(solver) = &self.solver else { return false };
        let allowed = nodes.min(self.left);
        let (found, spent) =
            solver.test(position.after(column), rival_alpha(bounds.next_alpha()), allowed);
        self.left = self.left.saturating_sub(spent.max(1));
        if let Some(found) = found {
            *bounds = bounds.intersection(-found);
        }
        found.is_some()
    }

    /// The nodes that `find_win` needs from an empty table, if `budget` is enough.
    pub fn cost_of_win(&mut self, position: Position, budget: u64) -> Option<u64> {
        self.begin(budget);
        self.find_win(position).map(|_| budget - self.left)
    }

    /// A column that is proven to win, with all the budget if need be.
    pub fn find_win(&mut self, position: Position) -> Option<Column> {
        let (found, spent) = self.solver.as_ref()?.winning_move(position, self.left);
        self.left = self.left.saturating_sub(spent);
        found
    }
}

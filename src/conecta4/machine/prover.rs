//! The solver and the book, on a budget of nodes.
//!
//! The budget is work and not time, the search has one thread, and each task starts from an empty
//! table. So an answer depends on neither the computer's speed nor what was asked before.

use super::book;
use super::judgement::Judgement;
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
    pub fn test(&mut self, judgement: &mut Judgement, alpha: i32, nodes: u64) -> bool {
        let Judgement { position, column, bounds } = judgement;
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
pub fn known(position: Position, column: Column) -> Judgement {
    let bounds = match position.wins_with(column) {
        true => Bounds::exactly(position.fastest_win()),
        false => -book::known(position.after(column)),
    };
    Judgement { position, column, bounds }
}

//! Exact scores. `docs/machines.md` credits the ideas.
//!
//! A score is for the side to move: 0 for a draw, and for a win one more for each move of its own
//! that it has to spare. It counts empty cells and not discs, so it holds on unbalanced boards too.
//!
//! A *test* is a null-window search. It asks only whether the score is above `alpha`, and several
//! tests close in on the exact score. Its *horizon* is how many more discs can fall before it is
//! decided.
//!
//! - `position`: what is asked and what is answered.
//! - `node`: a position with its threats, and the moves worth trying.
//! - `zugzwang`: bounds from odd and even rows, without search.
//! - `branches`: the moves that need a search, once the forced ones are played out.
//! - `key`, `transposition`: positions that are the same game, and the table of what is known.
//! - `ordering`: which move to try first.
//! - `search`: one thread's negamax.
//! - `cpu`: that search compiled twice, and the choice at run time.

mod branches;
mod cpu;
mod key;
mod node;
mod ordering;
mod position;
mod search;
#[cfg(test)]
mod tests;
mod transposition;
mod zugzwang;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use cpu::InstructionSet;
pub use ordering::{FEATURES, Feature, ROLES, WeightTable};
use ordering::{FITTED, Weights};
pub use position::{Bounds, Position, StopRule, rival_alpha};
use search::Search;
use transposition::TranspositionTable;

use super::rules::Column;
use crate::common::parallel;

/// A test that takes fewer nodes than this is over before a thread could start. The number
/// was chosen by judgement, and changes only the speed.
const NODES_ALONE: u64 = 2_000;

pub struct Solver {
    table: TranspositionTable,
    /// A thread takes one of these for each test, and gives it back.
    small_tables: Mutex<Vec<TranspositionTable>>,
    threads: usize,
    instructions: InstructionSet,
    weights: Weights,
}

impl Solver {
    /// `None` if the table cannot be allocated.
    pub fn new(table_mb: usize, threads: usize) -> Option<Self> {
        Some(Self {
            table: TranspositionTable::new(table_mb)?,
            small_tables: Mutex::default(),
            threads,
            instructions: InstructionSet::detect(),
            weights: Weights::new(&FITTED),
        })
    }

    /// Forgets everything, and orders moves by `weights` from now on.
    pub fn reset(&mut self, weights: &WeightTable) {
        self.clear();
        self.weights = Weights::new(weights);
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.small_tables().iter_mut().for_each(TranspositionTable::clear);
    }

    /// Searches on from `bounds`, which are known of `position`, until they are `enough`.
    pub fn narrow(&self, position: Position, mut bounds: Bounds, enough: StopRule) -> Bounds {
        while !enough(bounds) {
            let (Some(found), _) = self.test(position, bounds.next_alpha(), u64::MAX) else {
                unreachable!("a search with no limit on its nodes always has an answer");
            };
            bounds = bounds.intersection(found);
        }
        bounds
    }

    pub fn solve(&self, position: Position, enough: StopRule) -> Bounds {
        self.narrow(position, position.bounds(), enough)
    }

    /// The bounds of playing `column`, which must not be full.
    pub fn solve_column(&self, position: Position, column: Column, enough: StopRule) -> Bounds {
        match position.wins_with(column) {
            true => Bounds::exactly(position.fastest_win()),
            false => -self.solve(position.after(column), enough),
        }
    }

    /// Bounds that lie wholly above `alpha` or wholly at or below it, unless a thread uses up
    /// `budget` first; and the nodes spent.
    pub fn test(&self, position: Position, alpha: i32, budget: u64) -> (Option<Bounds>, u64) {
        let done = AtomicBool::new(false);
        let run = |budget, shared| {
            let mut small_table =
                self.small_tables().pop().unwrap_or_else(TranspositionTable::small);
            let mut search =
                Search::new(&self.table, &mut small_table, &self.weights, &done, budget, shared);
            let result = (self.instructions.test(&mut search, position, alpha), search.nodes());
            self.small_tables().push(small_table);
            result
        };
        let (found, spent) =
            run(if self.threads > 1 { budget.min(NODES_ALONE) } else { budget }, false);
        if found.is_some() || spent >= budget {
            return (found, spent);
        }
        let runs = parallel::map(self.threads, self.threads, |_| {
            let result = run(budget - spent, true);
            done.store(true, Ordering::Relaxed);
            result
        });
        let found = runs.iter().find_map(|&(found, _)| found);
        (found, spent + runs.iter().map(|&(_, nodes)| nodes).sum::<u64>())
    }

    fn small_tables(&self) -> MutexGuard<'_, Vec<TranspositionTable>> {
        self.small_tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

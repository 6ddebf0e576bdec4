//! Exact scores. `docs/solver.md` explains the method and credits its ideas.
//!
//! A score is for the side to move: 0 for a draw, and for a win one more for each move of its own
//! that it has to spare. It counts empty cells and not discs, so it holds on unbalanced boards too.
//!
//! - `position`, `bounds`: what is asked and what is answered.
//! - `node`: a position with its threats, and the moves worth trying.
//! - `zugzwang`: bounds from odd and even rows, without search.
//! - `key`, `table`: positions that are the same game, and what is known of them.
//! - `ordering`: which move to try first.
//! - `search`: the null-window search of one thread.
//! - `cpu`: that search compiled twice, and the choice at run time.

mod bounds;
mod cpu;
mod key;
mod node;
mod ordering;
mod position;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod zugzwang;

use std::sync::atomic::{AtomicBool, Ordering};

pub use bounds::Bounds;
use cpu::Path;
pub use position::Position;
use search::Search;
use table::Table;

use super::rules::Column;
use crate::parallel;

/// A test that takes fewer nodes than this is over before a thread could start.
const NODES_ALONE: u64 = 2_000;

pub struct Solver {
    table: Table,
    threads: usize,
    path: Path,
}

impl Solver {
    /// `None` if the table cannot be allocated.
    pub fn new(table_mb: usize, threads: usize) -> Option<Self> {
        Some(Self { table: Table::new(table_mb)?, threads, path: Path::detect() })
    }

    pub fn clear(&mut self) {
        self.table.clear();
    }

    pub fn solve(&self, position: Position) -> i32 {
        let mut bounds = position.bounds();
        while !bounds.is_exact() {
            let (found, _) = self.test(position, bounds.pivot(), u64::MAX);
            bounds = found.map_or(bounds, |found| bounds.within(found));
        }
        bounds.least
    }

    /// The score that the side to move gets by playing `column`, which must not be full.
    pub fn solve_column(&self, position: Position, column: Column) -> i32 {
        match position.wins_with(column) {
            true => position.fastest_win(),
            false => -self.solve(position.after(column)),
        }
    }

    /// Bounds that lie wholly above `pivot` or wholly at or below it, unless a thread uses up
    /// `budget` first; and the nodes spent.
    pub fn test(&self, position: Position, pivot: i32, budget: u64) -> (Option<Bounds>, u64) {
        let done = AtomicBool::new(false);
        let run = |budget, shared| {
            let mut search = Search::new(&self.table, &done, budget, shared);
            (self.path.test(&mut search, position, pivot), search.nodes())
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
        runs.into_iter().fold((None, spent), |(found, spent), run| (found.or(run.0), spent + run.1))
    }

    /// The first winning column in the search's own order, unless there is none or `budget` runs
    /// out; and the nodes spent.
    pub fn winning_move(&self, position: Position, budget: u64) -> (Option<Column>, u64) {
        if let Some(column) = position.columns().find(|&column| position.wins_with(column)) {
            return (Some(column), 0);
        }
        let mut spent = 0;
        for column in ordering::columns(position) {
            let (found, nodes) =
                self.test(position.after(column), -1, budget.saturating_sub(spent));
            spent += nodes;
            match found {
                Some(bounds) if bounds.most < 0 => return (Some(column), spent),
                Some(_) => {}
                None => break,
            }
        }
        (None, spent)
    }
}

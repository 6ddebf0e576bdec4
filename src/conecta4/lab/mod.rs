//! The commands that solve positions, build the book and measure the machine.
//!
//! - `solve`: positions in, exact scores out.
//! - `book`: builds the opening book.
//! - `proof`: checks the embedded book, and the live search that follows it.
//! - `duel`: the levels against each other.

mod book;
mod duel;
mod proof;
mod solve;

use anyhow::{Context, Result};
pub use book::build_book;
pub use duel::duel;
pub use proof::prove;
pub use solve::solve;

use super::solver::{Position, Solver};
use crate::text::Lang;

pub fn solver(table_mb: usize, threads: usize, lang: Lang) -> Result<Solver> {
    Solver::new(table_mb, threads).with_context(|| lang.no_memory(table_mb))
}

/// Where the rival's replies lead from each of `positions`, mirror images once.
fn replies(positions: impl IntoIterator<Item = Position>) -> Vec<Position> {
    let after = |position: Position| position.columns().map(move |column| position.after(column));
    let mut next: Vec<Position> =
        positions.into_iter().flat_map(after).map(Position::canonical).collect();
    next.sort_unstable();
    next.dedup();
    next
}

//! The commands that solve positions, build the book, measure the machine and tune the solver.
//!
//! - `solve`: positions in, scores out.
//! - `book`: builds the opening book, and checks it and the live search that follows it.
//! - `contender`: the machine and some scripted people, and a game between two of them.
//! - `duel`: the levels against each other, the ladder's spacing, and the reach of the advice.
//! - `tuning`: fits the weights of the solver's move ordering.

mod book;
mod contender;
pub mod duel;
mod solve;
mod tuning;

pub use book::{build_book, prove};
pub use solve::{Query, new_solver, solve};
pub use tuning::tune;

//! Judges and explains a person's moves. It returns values, and `screens` only words them.
//!
//! - `principle`: the rules of play that a person can apply, each with its test of a move.
//! - `reason`: the principle, the threats and the line of play that tell two columns apart.
//! - `judgement`: which columns of a position are mistakes, and why one is best.
//! - `puzzle`: positions from real play with one answer.
//! - `solution`: the proof of that answer, and what is wrong with each other column.
//! - `review`: the mistakes of a finished game, and what decided it.

pub mod judgement;
pub mod principle;
pub mod puzzle;
pub mod reason;
pub mod review;
mod solution;
#[cfg(test)]
mod tests;

pub use judgement::{Judgement, Mistake, REASON_BUDGET, analyse, polish, reason_for};
pub use principle::{Principle, Threat};
pub use reason::Reason;
pub use review::{Moment, Review};
pub use solution::Solution;

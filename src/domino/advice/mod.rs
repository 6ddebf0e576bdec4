//! Judges and explains the user's moves. It returns values, and `screens` only words them.
//!
//! - `deduction`: the suits that the rival lacks, and those that it has opened or covered.
//! - `principle`: the rules of play that a person can apply, each with its test of a move.
//! - `reason`: the principle that tells two moves apart.
//! - `rating`: each move's chance.
//! - `judgement`: a turn's moves, and which of them are mistakes.
//! - `puzzle`: positions from real play with one right move.
//! - `review`: the mistakes of a finished game.

pub mod deduction;
pub mod judgement;
pub mod principle;
pub mod puzzle;
pub mod reason;
pub mod review;
#[cfg(test)]
mod tests;

pub use deduction::{leaning, once_lacked, surely_lacks};
pub use judgement::{Judgement, Mistake, advise};
pub use principle::{Fact, Principle};
pub use reason::Reason;
pub use review::{Moment, Review, Wanted};

//! Judges and explains the user's moves. It returns values, and `screens` only words them.
//!
//! - `principle`: the rules of play that a person can apply, and what can be deduced of the rival.
//! - `reason`: the principle that tells two moves apart.
//! - `judgement`: the chance of each move of a turn, and which of them are mistakes.
//! - `puzzle`: positions from real play with one right move.
//! - `review`: the mistakes of a finished game.

pub mod judgement;
pub mod principle;
pub mod puzzle;
pub mod reason;
pub mod review;
#[cfg(test)]
mod tests;

pub use judgement::{Judgement, Mistake, advise, punishment};
pub use principle::{Fact, Principle, is_hand_known, lacked_suits, leaning, once_lacked};
pub use review::{Moment, Review, Wanted};

//! Judges and explains the user's moves. It returns values, and `screens` only words them.
//!
//! - `deduction`: the suits that the rival lacks.
//! - `rating`: each move's chance.
//! - `consequence`: what follows a move in the play-outs, and what accounts for a gap.
//! - `clue`: what the table shows of that.
//! - `ending`: the result and the line of an ending that can be solved.
//! - `reason`: why one move is better than another, and the kind of mistake that the other is.
//! - `judgement`: a turn's moves, and which of them are mistakes.
//! - `review`: the mistakes of a finished game.

pub mod clue;
pub mod consequence;
pub mod deduction;
pub mod ending;
pub mod judgement;
pub mod rating;
pub mod reason;
pub mod review;
#[cfg(test)]
mod tests;

pub use clue::Clue;
pub use consequence::Consequence;
pub use deduction::{lacked_before_drawing, surely_lacks};
pub use ending::Line;
pub use judgement::{Judgement, Mistake};
pub use rating::advise;
pub use reason::{Kind, Reason};
pub use review::{Moment, Review};

//! Dominoes at the prompts. A single game, a match and practice all use the same screens.
//!
//! - `table`: takes turns.
//! - `picture`: the board, the hand and what happened.
//! - `ending`: the end of a game or a hand, and the question between two hands.
//! - `request`: understands what the user typed.
//! - `count`: what a careful player would have counted.
//! - `reason`: the principles, and why one move is better than another, in words.
//! - `hint`: each move's chance, and why one is best; the verdict on a move tried.
//! - `review`: the mistakes of a finished game, and the costliest of them.
//! - `steps`: a game or a hand move by move, and its line in the list of games.
//! - `lesson`: the text of each lesson, and a fresh puzzle.
//! - `habits`: what the machine has noticed of the user, for the settings.

mod ending;
pub mod habits;
mod hint;
mod lessons;
mod picture;
mod request;
mod review;
mod table;

pub use habits::{noticed, studied};
pub use lessons::{COURSE, LESSONS, puzzle};
pub use review::{DominoSteps, report, review, summary};
pub use table::DominoTable;

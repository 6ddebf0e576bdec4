//! Dominoes at the prompts. A single game, a match and practice all use the same screens.
//!
//! - `table`: takes turns.
//! - `request`: understands what the user typed.
//! - `picture`: the board, the hand, what has happened, and the end of a game or a hand.
//! - `reason`: why one move is better than another, with a row for each.
//! - `lessons`: the table of lessons, and their puzzles in words.
//! - `hint`: each move's chance and why one is best, the verdict on a move tried, and the count.
//! - `review`: a finished game's mistakes, its steps, and its line in the list of games.
//! - `habits`: what the machine remembers of the user's play, and what it has noticed there.

pub mod habits;
mod hint;
mod lessons;
mod picture;
mod reason;
mod request;
mod review;
mod table;

pub use lessons::{COURSE, LESSONS, puzzle};
pub use review::{DominoSteps, report, review, summary};
pub use table::DominoTable;

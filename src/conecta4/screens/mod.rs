//! Four in a row at the prompts.
//!
//! - `table`: the game's menu, and what each option does.
//! - `request`: understands what was typed at the menu, and refuses what cannot be done.
//! - `keys`: the menu and the key bar.
//! - `picture`: the board and the state of the game, drawn and in words.
//! - `query`: reads out a column, a row, the diagonals or the moves.
//! - `stakes`: whether a game is scored, and the rung that it leads to.
//! - `questions`: what A, B, D and G ask.
//! - `reason`: the principles, and why a column is good or bad, in words.
//! - `hint`: each column's result, and why one is best; the verdict on a column tried.
//! - `review`: the mistakes of a finished game, and the one that has most to teach.
//! - `steps`: a game move by move, and its line in the list of games.
//! - `lesson`: the text of each lesson, and a fresh puzzle.

mod hint;
mod lessons;
pub mod moves;
pub mod names;
pub mod new_game;
mod picture;
pub mod query;
mod request;
mod review;
mod stakes;
mod table;

pub use lessons::{COURSE, LESSONS, puzzle};
pub use names::read as read_name;
pub use new_game::read_moves;
pub use picture::whose;
pub use query::query;
pub use review::{Conecta4Steps, report, review, summary};
pub use table::Conecta4Table;

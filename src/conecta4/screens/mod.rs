//! Four in a row at the prompts.
//!
//! - `table`: what each option of the game's menu does.
//! - `request`: the keys that the menu offers, and what an answer asks for.
//! - `new_game`, `names`, `moves`: the questions that follow an option.
//! - `picture`: the board and the state of the game, drawn and in words.
//! - `query`: reads out a column, a row, the diagonals or the moves.
//! - `stakes`: whether a game is scored, and the rung that it leads to.
//! - `diagram`, `reason`: a board with marks, and the reason that it shows in words.
//! - `lessons`: the table of lessons, and their puzzles in words.
//! - `hint`: each column's result, and why one is best; the verdict on a column tried.
//! - `review`: a finished game's mistakes, its steps, and its line in the list of games.

mod diagram;
mod hint;
mod lessons;
mod moves;
mod names;
mod new_game;
mod picture;
mod query;
mod reason;
mod request;
mod review;
mod stakes;
mod table;

pub use lessons::{COURSE, LESSONS, puzzle};
pub use moves::read_columns;
pub use names::read as read_name;
pub use new_game::read_moves;
pub use picture::whose;
pub use query::query;
pub use review::{Conecta4Steps, report, review, summary};
pub use table::Conecta4Table;

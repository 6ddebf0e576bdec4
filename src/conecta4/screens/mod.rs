//! Four in a row at the prompts.
//!
//! - `table`: the game's menu, and what each option does.
//! - `request`: understands what was typed at the menu, and refuses what cannot be done.
//! - `keys`: the menu and the key bar.
//! - `picture`: the board and the state of the game, drawn and in words.
//! - `stakes`: whether a game is scored, and the rung that it leads to.
//! - `questions`: what A, B, D and G ask.
//! - `reason`: why a column is good or bad, in words.
//! - `hint`: each column's result, and why one is best; the verdict on a column tried.
//! - `review`: the mistakes of a finished game, and the worst of them.

mod hint;
mod keys;
mod picture;
mod questions;
mod reason;
mod request;
mod review;
mod stakes;
mod table;

pub use picture::whose;
pub use review::{name_and_advice, review};
pub use table::Conecta4Table;

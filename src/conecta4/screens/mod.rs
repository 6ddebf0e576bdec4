//! Four in a row at the prompts.
//!
//! - `sitting`: the game's menu, and what each option does.
//! - `request`: understands what was typed at the menu, and refuses what cannot be done.
//! - `keys`: the menu and the key bar.
//! - `picture`: the board and the state of the game, drawn and in words.
//! - `stakes`: whether a game is scored, and the rung that it leads to.
//! - `questions`: what A, B, D and G ask.
//! - `reason`: why a column is good or bad, in words.
//! - `hint`: each column's result, and why one is best.
//! - `review`: the mistakes of a finished game, and the worst of them.
//! - `practice`: the game as the coach sees it, and the verdict on a column tried.

mod hint;
mod keys;
mod picture;
mod practice;
mod questions;
mod reason;
mod request;
mod review;
mod sitting;
mod stakes;

pub use picture::whose;
pub use review::show as review;
use sitting::Sitting;

use crate::coach::{Exit, Mode};
use crate::session::Session;
use crate::store::Kind;

/// Runs the game's menu until the user leaves it.
pub fn play(session: &mut Session) -> Exit {
    let shelf = session.store(|store| store.enter(Kind::Conecta4)).conecta4;
    Sitting::new(session, shelf, Mode::Play).resume()
}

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

mod hint;
mod keys;
mod picture;
mod questions;
mod reason;
mod request;
mod review;
mod sitting;
mod stakes;

pub use picture::whose;
use sitting::Sitting;

use super::machine::Machine;
use super::rules::Game;
use crate::console::Flow;
use crate::session::Session;
use crate::store::{Kind, Store};

/// Runs the game's menu until the user goes back.
pub fn play(session: &mut Session) -> Flow {
    sit(session, |sitting| sitting.resume())
}

pub fn review(session: &mut Session, game: &Game) {
    review::show(&mut session.console, &mut Machine::default(), game);
}

/// Runs the game's menu on a finished game, from before its worst mistake.
pub fn retry(session: &mut Session, game: Game) -> Flow {
    sit(session, |sitting| sitting.retry(game))
}

fn sit(session: &mut Session, run: impl FnOnce(Sitting) -> Flow) -> Flow {
    let shelf = session.store(|store| store.enter(Kind::Conecta4)).conecta4;
    let flow = run(Sitting::new(session, shelf));
    session.console.unpin();
    session.store(Store::leave);
    flow
}

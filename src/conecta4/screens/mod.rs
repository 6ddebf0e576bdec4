//! Four in a row at the prompts.
//!
//! - `sitting`: the game's menu, and what each option does.
//! - `request`: understands what was typed at the menu, and refuses what cannot be done.
//! - `picture`: draws the board and words the state of the game.
//! - `stakes`: whether a game is scored, and the rung that it leads to.
//! - `dialogue`: questions that can be cancelled.
//! - `words`: the colours, the machine and `<`, as they are typed.
//! - `names`: asks for a name, and refuses the reserved ones.
//! - `setup`: the players of A, G and R.
//! - `restore`: the questions of B.
//! - `turn`: the questions of D.
//! - `hint`: each column's result, and why one is best.
//! - `review`: the mistakes of a finished game, and the costliest of them.

mod dialogue;
mod hint;
mod names;
mod picture;
mod request;
mod restore;
mod review;
mod setup;
mod sitting;
mod stakes;
mod turn;
mod words;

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

/// Runs the game's menu on a finished game, from before its costliest move.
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

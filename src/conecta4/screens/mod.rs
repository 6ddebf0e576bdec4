//! Four in a row at the prompts.
//!
//! - `sitting`: the game's menu, and what each option does.
//! - `request`: understands what was typed at the menu, and refuses what cannot be done.
//! - `picture`: draws the board and words the state of the game.
//! - `stakes`: what a game counts for, and the rung that it leads to.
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
use super::rules::{Game, Shelf};
use crate::console::Flow;
use crate::saves::{Kind, Record, Saves, already_checked};
use crate::session::Session;

/// Runs the game's menu until the user goes back.
pub fn play(session: &mut Session) -> Flow {
    sit(session, |sitting| sitting.resume())
}

pub fn review(session: &mut Session, record: &Record) {
    let game = already_checked(Game::read(record));
    review::show(&mut session.console, &mut Machine::default(), &game);
}

/// A game that was typed in already over has no move to play again.
pub fn can_retry(record: &Record) -> bool {
    !already_checked(Game::read(record)).moves().is_empty()
}

/// Runs the game's menu on a finished game, from before its costliest move.
pub fn retry(session: &mut Session, record: &Record) -> Flow {
    sit(session, |sitting| sitting.retry(already_checked(Game::read(record))))
}

fn sit(session: &mut Session, run: impl FnOnce(Sitting) -> Flow) -> Flow {
    let record = session.store(|saves| saves.enter(Kind::Conecta4));
    let shelf = record.map(|record| already_checked(Shelf::read(&record))).unwrap_or_default();
    let flow = run(Sitting::new(session, shelf));
    session.console.unpin();
    session.store(Saves::leave);
    flow
}

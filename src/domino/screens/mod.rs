//! Dominoes at the prompts. A single game, a match and a retry all use the same screens.
//!
//! - `sitting`: takes turns, saves and scores.
//! - `picture`: draws the board, the hand and what happened.
//! - `ending`: the end of a game or a hand, and the question between two hands.
//! - `request`: understands what the user typed on a turn.
//! - `count`: what a careful player would have counted.
//! - `hint`: each move's chance, and why one is best.
//! - `review`: the choices of a finished game, and the costliest of them.
//! - `habits`: what the machine has noticed of the user, for the settings.

mod count;
mod ending;
mod habits;
mod hint;
mod picture;
mod request;
mod review;
mod sitting;
#[cfg(test)]
mod tests;

pub use habits::noticed;
use sitting::Sitting;

use super::record::SavedGame;
use super::rules::{Deal, Game, Standing};
use crate::console::Flow;
use crate::level::Level;
use crate::saves::{Kind, Record, Saves, already_checked};
use crate::session::Session;

/// Plays the saved single game or match, or else a new one, until it ends or the user leaves.
pub fn play(session: &mut Session, kind: Kind) -> Flow {
    let (lang, level) = (session.console.lang, session.domino_level());
    let record = session.store(|saves| saves.enter(kind));
    let level_name = lang.level(level);
    let (greeting, saved) = match record {
        Some(record) => {
            (lang.domino_resumed(&level_name), already_checked(SavedGame::read(&record)))
        }
        None if kind == Kind::Match => {
            (lang.match_new(&level_name), SavedGame::new(deal(session, Some(Standing::START))))
        }
        None => (lang.domino_new(&level_name), SavedGame::new(deal(session, None))),
    };
    session.console.say(greeting);
    let flow = Sitting { session, saved, level, retried: None }.run();
    session.store(Saves::leave);
    flow
}

pub fn review(session: &mut Session, record: &Record) {
    let (game, level) = read_finished(session, record);
    review::show(&mut session.console, &game, level);
}

/// Plays a finished game or hand again from before its costliest move, as practice.
pub fn retry(session: &mut Session, record: &Record) -> Flow {
    let (lang, (finished, level)) = (session.console.lang, read_finished(session, record));
    let (move_number, game) = review::retry_point(&mut session.console, &finished, level);
    session.console.say(lang.practice_from(move_number));
    session.console.say(lang.same_deal(&lang.level(level)));
    Sitting { session, saved: SavedGame::new(game), level, retried: Some(record) }.run()
}

/// A finished game and its level. The current one stands in for a level that was not noted.
fn read_finished(session: &Session, record: &Record) -> (Game, Level) {
    let finished = already_checked(SavedGame::read(record));
    (finished.game, finished.level.unwrap_or_else(|| session.domino_level()))
}

fn deal(session: &mut Session, standing: Option<Standing>) -> Game {
    let seed = session.seeds.deals.advance();
    // A match that is resumed with the same `--seed` must not get its earlier deals again.
    let seed = standing.map_or(seed, |standing| seed.branch(standing.hand_number() as usize));
    Game::new(Deal::shuffled(&mut seed.random()), standing)
}

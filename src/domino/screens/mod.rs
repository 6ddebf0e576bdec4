//! Dominoes at the prompts. A single game, a match and a retry all use the same screens.
//!
//! - `sitting`: takes turns, saves and scores.
//! - `picture`: the board, the hand and what happened.
//! - `ending`: the end of a game or a hand, and the question between two hands.
//! - `request`: understands what the user typed on a turn.
//! - `count`: what a careful player would have counted.
//! - `reason`: why one move is better than another, in words.
//! - `hint`: each move's chance, and why one is best.
//! - `review`: the mistakes of a finished game, and the worst of them.
//! - `habits`: what the machine has noticed of the user, for the settings.

mod count;
mod ending;
mod habits;
mod hint;
mod picture;
mod reason;
mod request;
mod review;
mod sitting;
#[cfg(test)]
mod tests;

pub use habits::noticed;
use sitting::Sitting;

use super::record::SavedGame;
use super::rules::{Deal, Game, Seat, Standing, Tile};
use crate::console::{Console, Flow};
use crate::level::Level;
use crate::session::Session;
use crate::store::{Kind, Store};

/// Plays the saved single game or match, or else a new one, until it ends or the user leaves.
pub fn play(session: &mut Session, kind: Kind) -> Flow {
    let (lang, level) = (session.console.lang, session.domino_level());
    let games = session.store(|store| store.enter(kind));
    let saved = match games.domino.or(games.hand) {
        Some(saved) => {
            session.console.say(lang.domino_resumed(&lang.level(level)));
            saved
        }
        None => {
            let game = deal(session, (kind == Kind::Match).then_some(Standing::START));
            greet(&mut session.console, &game, level);
            SavedGame::new(game)
        }
    };
    let flow = Sitting { session, saved, level, retried: None }.run();
    session.store(Store::leave);
    flow
}

/// Opens a new game or match, and shows how to type the first tile of the hand.
fn greet(console: &mut Console, game: &Game, level: Level) {
    let (lang, level) = (console.lang, console.lang.level(level));
    if game.standing().is_some() {
        console.say(lang.match_new(&level));
        console.say_once(lang.match_rules());
    } else {
        console.say(lang.domino_new(&level));
    }
    if let Some((low, high)) = game.hand(Seat::User).iter().next().map(Tile::halves) {
        console.say(lang.you_start(low.index(), high.index()));
    }
}

pub fn review(session: &mut Session, finished: &SavedGame) {
    let level = level_of(session, finished);
    review::show(&mut session.console, finished, level);
}

/// Plays a finished game or hand again from before its worst mistake, as practice.
pub fn retry(session: &mut Session, finished: &SavedGame) -> Flow {
    let (lang, level) = (session.console.lang, level_of(session, finished));
    let (move_number, game) = review::retry_point(&session.console, finished, level);
    session.console.say(lang.practice_from(move_number));
    session.console.say(lang.same_deal(&lang.level(level)));
    Sitting { session, saved: SavedGame::new(game), level, retried: Some(finished) }.run()
}

/// The current level stands in for one that was not noted.
fn level_of(session: &Session, finished: &SavedGame) -> Level {
    finished.level.unwrap_or_else(|| session.domino_level())
}

fn deal(session: &mut Session, standing: Option<Standing>) -> Game {
    let seed = session.seeds.deals.advance();
    // A match that is resumed with the same `--seed` must not get its earlier deals again.
    let seed = standing.map_or(seed, |standing| seed.branch(standing.hand_number() as usize));
    Game::new(Deal::shuffled(&mut seed.random()), standing)
}

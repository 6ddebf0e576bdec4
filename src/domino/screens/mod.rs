//! Dominoes at the prompts. A single game, a match and practice all use the same screens.
//!
//! - `sitting`: takes turns, saves and scores.
//! - `picture`: the board, the hand and what happened.
//! - `ending`: the end of a game or a hand, and the question between two hands.
//! - `request`: understands what the user typed on a turn.
//! - `count`: what a careful player would have counted.
//! - `reason`: why one move is better than another, in words.
//! - `hint`: each move's chance, and why one is best.
//! - `review`: the mistakes of a finished game, and the worst of them.
//! - `practice`: the game as the coach sees it, and the verdict on a move tried.
//! - `habits`: what the machine has noticed of the user, for the settings.

mod count;
mod ending;
mod habits;
mod hint;
mod picture;
mod practice;
mod reason;
mod request;
mod review;
mod sitting;
#[cfg(test)]
mod tests;

pub use habits::noticed;
pub use review::show as review;
use sitting::Sitting;

use super::record::SavedGame;
use super::rules::{Deal, Game, Seat, Standing, Tile};
use crate::coach::{Exit, Mode};
use crate::console::Console;
use crate::level::Level;
use crate::session::Session;
use crate::store::{Kind, Store};

/// Plays the saved single game or match, or else a new one, until it ends or the user leaves.
pub fn play(session: &mut Session, kind: Kind) -> Exit {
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
    let exit = Sitting { session, saved, level, mode: Mode::Play }.run();
    session.store(Store::leave);
    exit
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

fn deal(session: &mut Session, standing: Option<Standing>) -> Game {
    let seed = session.seeds.deals.advance();
    // A match that is resumed with the same `--seed` must not get its earlier deals again.
    let seed = standing.map_or(seed, |standing| seed.branch(standing.hand_number() as usize));
    Game::new(Deal::shuffled(&mut seed.random()), standing)
}

//! The commands that measure and tune the domino machine.
//!
//! - `rival`: reference players.
//! - `arena`: a level against them, on seeded deals.
//! - `calibration`: the hint's chances against what happens.
//! - `tuning`: trains the play-out network by self-play.

mod arena;
mod calibration;
mod rival;
mod tuning;

pub use arena::Arena;
pub use calibration::calibrate;
pub use rival::Rival;
pub use tuning::tune;

use super::rules::{Action, Deal, Game, Move, Seat, View};
use crate::outcome::Outcome;
use crate::random::Seed;

/// Plays the deal of `seed` to the end, with `choose` asked for every move of either seat.
fn play(seed: Seed, seat: Seat, mut choose: impl FnMut(Seat, &View) -> Option<Move>) -> Outcome {
    let mut game = Game::new(Deal::shuffled(&mut seed.random()));
    loop {
        if let Some(outcome) = game.outcome(seat) {
            return outcome;
        }
        let action = choose(game.turn(), &game.view()).map_or(Action::Draw, Action::Play);
        game.act_legally(action);
    }
}

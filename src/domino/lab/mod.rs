//! The commands that measure and tune the domino machine.
//!
//! - `rival`: reference players.
//! - `arena`: a level against them, on seeded deals.
//! - `calibration`: the hint's chances against what happens.
//! - `reasons`: the same for the figures in the reasons.
//! - `fitting`: the hint's model of each level, from games against it.
//! - `tuning`: trains the play-out network by self-play.

mod arena;
mod calibration;
mod fitting;
mod reasons;
mod rival;
mod tuning;

pub use arena::Arena;
pub use calibration::Calibration;
pub use fitting::Fitting;
pub use rival::Rival;
pub use tuning::tune;

use super::machine::search::opponent::Opponent;
use super::machine::style::learning::{Choice, Lesson};
use super::rules::{Action, Deal, Game, Move, Seat, Standing};
use crate::outcome::Outcome;
use crate::random::Seed;

/// The branch of a hand's seed that gives the next hand's. Branches 0 and 1 are the two seats'.
const NEXT_HAND: usize = 2;

/// Plays a single game, or with a `standing` a match from there, and returns how it ended for
/// `seat`. `choose` is asked for every move of either seat, and is given the seed of that hand.
fn play(
    mut seed: Seed,
    standing: Option<Standing>,
    seat: Seat,
    mut choose: impl FnMut(&Game, Seed) -> Option<Move>,
) -> Outcome {
    let deal = |seed: Seed, standing| Game::new(Deal::shuffled(&mut seed.random()), standing);
    let mut game = deal(seed, standing);
    loop {
        if let Some(outcome) = game.final_outcome(seat) {
            return outcome;
        }
        if let Some(standing) = game.next_standing() {
            seed = seed.branch(NEXT_HAND);
            game = deal(seed, Some(standing));
        }
        let action = choose(&game, seed).map_or(Action::Draw, Action::Play);
        game.act_legally(action);
    }
}

/// The choices of `seat` in a single game. Each player takes the other for a stranger, and `number`
/// is the game's place in its series.
fn watch(players: [Rival; 2], seat: Seat, number: usize, seed: Seed) -> Lesson {
    let (stranger, mut lesson) = (Opponent::stranger(), Vec::new());
    play(seed, None, seat, |game, seed| {
        let (turn, view) = (game.turn(), &game.view());
        let choice = players[turn].choose(view, &stranger, number, seed.branch(turn as usize))?;
        if turn == seat {
            lesson.extend(Choice::new(view, choice));
        }
        Some(choice)
    });
    lesson
}

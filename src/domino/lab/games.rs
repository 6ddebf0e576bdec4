//! Plays a seeded game or match.

use super::rival::Rival;
use crate::common::Seed;
use crate::domino::machine::Opponent;
use crate::domino::rules::{Action, Deal, Game, Move, Seat, Standing};

/// The branch of a hand's seed that gives the next hand's. Branches 0 and 1 are the two seats'.
const NEXT_HAND: usize = 2;

/// Plays a single game, or with a `standing` a match from there, and returns the game or the last
/// hand. `choose` is asked for every move of either seat, and is given the seed of that hand.
pub fn play(
    mut seed: Seed,
    standing: Option<Standing>,
    mut choose: impl FnMut(&Game, Seed) -> Option<Move>,
) -> Game {
    let deal = |seed: Seed, standing| Game::new(Deal::shuffled(&mut seed.random()), standing);
    let mut game = deal(seed, standing);
    while game.final_outcome(Seat::User).is_none() {
        if let Some(standing) = game.next_standing() {
            seed = seed.branch(NEXT_HAND);
            game = deal(seed, Some(standing));
        }
        let action = choose(&game, seed).map_or(Action::Draw, Action::Play);
        game.act_legally(action);
    }
    game
}

/// A single game. Each player takes the other for a stranger, and `number` is the game's place in
/// its series.
pub fn watch(players: [Rival; 2], number: usize, seed: Seed) -> Game {
    let stranger = Opponent::stranger();
    play(seed, None, |game, seed| {
        players[game.turn()].choose(
            &game.view(),
            &stranger,
            number,
            seed.branch(game.turn() as usize),
        )
    })
}

/// The points of `seat` for a game that is over: 100 for a win, and 50 for a draw.
pub fn points(game: &Game, seat: Seat) -> f64 {
    game.outcome(seat).map_or(0.0, |outcome| 50.0 * f64::from(outcome.halves()))
}

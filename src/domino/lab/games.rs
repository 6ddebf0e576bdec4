//! Plays a seeded game or match.

use super::rival::Rival;
use crate::domino::machine::{Choice, Example, Opponent};
use crate::domino::rules::{Action, Deal, Game, Move, Seat, Standing};
use crate::outcome::Outcome;
use crate::random::Seed;

/// The branch of a hand's seed that gives the next hand's. Branches 0 and 1 are the two seats'.
const NEXT_HAND: usize = 2;

/// Plays a single game, or with a `standing` a match from there, and returns how it ended for
/// `seat`. `choose` is asked for every move of either seat, and is given the seed of that hand.
pub fn play(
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
pub fn watch(players: [Rival; 2], seat: Seat, number: usize, seed: Seed) -> Example {
    let (stranger, mut example) = (Opponent::stranger(), Vec::new());
    play(seed, None, seat, |game, seed| {
        let (turn, view) = (game.turn(), &game.view());
        let choice = players[turn].choose(view, &stranger, number, seed.branch(turn as usize))?;
        if turn == seat {
            example.extend(Choice::new(view, choice));
        }
        Some(choice)
    });
    example
}

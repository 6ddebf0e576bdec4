//! Random games for tests.

use rand::seq::IteratorRandom;

use super::{Action, Deal, Game};
use crate::random::Seed;

/// Every state of a game of random moves, from the deal to the end.
pub fn random_game(seed: u64) -> Vec<Game> {
    let mut random = Seed(seed).random();
    let first = Game::new(Deal::shuffled(&mut random));
    let next = |game: &Game| {
        let mut game = game.clone();
        let action = game.moves(game.turn()).choose(&mut random).map_or(Action::Draw, Action::Play);
        game.act(action).is_ok().then_some(game)
    };
    std::iter::successors(Some(first), next).collect()
}

/// The states, from as many random games as it takes, in which the player on turn has a choice.
pub fn choices() -> impl Iterator<Item = Game> {
    (0..).flat_map(random_game).filter(|game| !game.is_over() && game.view().moves().is_choice())
}

/// `game` replayed on another deal, if that deal allows the same actions.
pub fn replay_on(deal: Deal, game: &Game) -> Option<Game> {
    let mut twin = Game::new(deal);
    game.actions().all(|action| twin.act(action).is_ok()).then_some(twin)
}

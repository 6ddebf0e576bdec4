//! Random games for tests.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::deal::{Deal, Seat};
use super::game::{Action, Event, Game};
use super::scoring::Standing;
use super::tile::Tile;
use crate::common::{Random, Seed};

/// Every state of a game of random moves, from the deal to the end.
pub fn random_game(seed: u64) -> Vec<Game> {
    random_game_at(seed, None)
}

/// `random_game` for a hand of a match, at any standing and with either opener.
pub fn random_hand(seed: u64) -> Vec<Game> {
    let mut random = Seed(seed).branch(0).random();
    let points = [(); 2].map(|()| random.random_range(0..Standing::TARGET));
    random_game_at(seed, Standing::new(random.random_range(2..10), points))
}

/// Single games and hands of a match, in turn.
pub fn random_game_or_hand(seed: u64) -> Vec<Game> {
    if seed.is_multiple_of(2) { random_game(seed) } else { random_hand(seed) }
}

fn random_game_at(seed: u64, standing: Option<Standing>) -> Vec<Game> {
    let mut random = Seed(seed).random();
    let first = Game::new(Deal::shuffled(&mut random), standing);
    let next = |game: &Game| {
        let mut game = game.clone();
        let action = game.moves(game.turn()).choose(&mut random).map_or(Action::Draw, Action::Play);
        game.act(action).is_ok().then_some(game)
    };
    std::iter::successors(Some(first), next).collect()
}

/// The states, from as many games and hands as it takes, in which the player on turn has a choice.
pub fn choices() -> impl Iterator<Item = Game> {
    (0..)
        .flat_map(random_game_or_hand)
        .filter(|game| !game.is_over() && game.view().moves().is_choice())
}

/// `game` replayed on another deal, if that deal allows the same actions.
fn replay_on(deal: Deal, game: &Game) -> Option<Game> {
    let mut twin = Game::new(deal, game.standing());
    game.actions().all(|action| twin.act(action).is_ok()).then_some(twin)
}

/// All that the player on turn has seen, told from the game itself. Twins are for testing `View`,
/// so it has no part in this.
fn public_facts(game: &Game) -> Vec<String> {
    let seen = |(seat, event): &(Seat, Event)| match event {
        Event::Drew(tiles) if *seat != game.turn() => format!("{seat:?} drew {}", tiles.len()),
        _ => format!("{seat:?} {event:?}"),
    };
    game.log().iter().map(seen).chain([format!("{:?}", game.hand(game.turn()))]).collect()
}

/// The same actions on a deal with the rival's hand and the boneyard shuffled together.
fn reshuffled(game: &Game, random: &mut Random) -> Option<Game> {
    let is_hidden = |tile: &Tile| {
        game.hand(game.turn().other()).contains(*tile) || game.boneyard().contains(tile)
    };
    let mut tiles = game.deal().tiles().to_vec();
    let mut hidden: Vec<Tile> = tiles.iter().copied().filter(is_hidden).collect();
    hidden.shuffle(random);
    for (old, new) in tiles.iter_mut().filter(|tile| is_hidden(tile)).zip(hidden) {
        *old = new;
    }
    replay_on(Deal::stacked(tiles)?, game)
}

/// Games with `seat` on turn, each with a twin: the same public facts, and another rival's hand.
pub fn twins(seat: Seat) -> impl Iterator<Item = (Game, Game)> {
    let mut random = Seed(1).random();
    let has_secrets = move |game: &Game| game.turn() == seat && !game.boneyard().is_empty();
    choices().filter(has_secrets).filter_map(move |game| {
        let twin = (0..200).filter_map(|_| reshuffled(&game, &mut random)).find(|twin| {
            twin.hand(seat.other()) != game.hand(seat.other())
                && public_facts(twin) == public_facts(&game)
        })?;
        Some((game, twin))
    })
}

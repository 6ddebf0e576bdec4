//! The machine's fast parts against slow, plain twins.
//!
//! - `endgame`: exact play, against plain minimax.
//! - `equity`: the chance of winning a match, against simulated matches.
//! - `fairness`: hidden tiles change no view.
//! - `features`: the network's input, and its file of weights.
//! - `learning`: what is learnt and noticed, against players whose style is known.

pub mod endgame;
mod equity;
mod fairness;
mod features;
mod learning;

use std::collections::HashMap;

use super::belief::{Belief, Sampler};
use super::style::Policy;
use super::*;
use crate::domino::advice::judgement::advise;
use crate::domino::rules::testing::choices;
use crate::domino::rules::{Action, Event, Game, HAND_SIZE, Seat, Tile, TileSet};

/// The places in the deal of the tiles that the player not on turn has received, oldest first.
fn rivals_places(game: &Game) -> Vec<usize> {
    let rival = game.turn().other();
    let mut places: Vec<usize> = (0..HAND_SIZE).map(|n| rival as usize * HAND_SIZE + n).collect();
    for (seat, event) in game.log() {
        if let (true, Event::Drew(tiles)) = (*seat == rival, event) {
            places.extend(
                tiles.iter().filter_map(|tile| game.deal().tiles().iter().position(|t| t == tile)),
            );
        }
    }
    places
}

#[test]
fn chances_and_moves_are_the_same_on_any_number_of_threads() {
    let (easy, user) = (
        Opponent::level(Level::Easy),
        Opponent::learnt_from(&learning::examples(0..5, learning::heaviest)),
    );
    for view in choices().step_by(3).take(12).map(|game| game.view()) {
        assert_eq!(
            advise(&view, &easy, Seed(2), 1, &mut |_, _| Vec::new()),
            advise(&view, &easy, Seed(2), 5, &mut |_, _| Vec::new())
        );
        let choice = |threads| choose(&view, Level::Hard, &user, Seed(2), threads);
        assert_eq!(choice(1), choice(3));
    }
}

/// Counts, for each hand that the rival may hold, the ways to have dealt the rival's tiles, by
/// trying every tile in every place. `allows[place]` is what the history allows in that place.
fn count_deals(
    allows: &[TileSet],
    free: TileSet,
    played: TileSet,
    memo: &mut HashMap<TileSet, HashMap<TileSet, f64>>,
) -> HashMap<TileSet, f64> {
    let Some((first, rest)) = allows.split_first() else {
        // Every tile that the rival played must have been dealt to the rival.
        return (!free.meets(played)).then_some((free, 1.0)).into_iter().collect();
    };
    if let Some(known) = memo.get(&free) {
        return known.clone();
    }
    let mut ways = HashMap::new();
    for tile in (*first & free).iter() {
        for (left, count) in count_deals(rest, free - tile, played, memo) {
            *ways.entry(left).or_default() += count;
        }
    }
    memo.insert(free, ways.clone());
    ways
}

/// The exact chance of each hand of the rival's, from the rules alone.
pub fn enumerate_hands(game: &Game) -> HashMap<TileSet, f64> {
    let rival = game.turn().other();
    let (mut allows, mut played) = (vec![TileSet::ALL; HAND_SIZE], TileSet::EMPTY);
    let mut replay = game.restarted();
    for action in game.actions() {
        let (seat, ends) = (replay.turn(), replay.board().ends());
        match (seat == rival, replay.act(action).unwrap()[0].1.clone()) {
            (true, Event::Played(play)) => played |= play.tiles(),
            (true, Event::Drew(tiles)) => {
                // No tile that is still held fits, nor any drawn before the last.
                let fitting = ends.unwrap().fitting() - played;
                allows.extend(vec![TileSet::ALL; tiles.len() - 1]);
                allows = allows.iter().map(|&tiles| tiles - fitting).collect();
                allows.push(tiles[tiles.len() - 1].into());
            }
            _ => {}
        }
    }
    let unseen = game.view().unseen();
    let places = rivals_places(game);
    for (allowed, &place) in allows.iter_mut().zip(&places) {
        *allowed = allowed
            .iter()
            .filter(|&tile| unseen.contains(tile) || played_after(game, tile, place))
            .collect();
    }
    let ways = count_deals(&allows, unseen | played, played, &mut HashMap::new());
    let total: f64 = ways.values().sum();
    ways.into_iter().map(|(boneyard, count)| (unseen - boneyard, count / total)).collect()
}

/// Whether the rival played `tile` after receiving the tile in `place` of the deal.
fn played_after(game: &Game, tile: Tile, place: usize) -> bool {
    let received = game.deal().tiles()[place];
    let drew = |(_, event): &(Seat, Event)| matches!(event, Event::Drew(tiles) if tiles.contains(&received));
    let since = game.log().iter().position(drew).unwrap_or(0);
    game.log()[since..].iter().any(|(seat, event)| {
        *seat != game.turn() && matches!(event, Event::Played(play) if play.tiles().contains(tile))
    })
}

/// Choices after the rival has drawn, with few enough hidden tiles for `enumerate_hands`.
pub fn enumerable_choices() -> impl Iterator<Item = Game> {
    choices().filter(|game| {
        let places = rivals_places(game).len();
        !game.boneyard().is_empty()
            && places > HAND_SIZE + 2
            && places + game.boneyard().len() <= 15
    })
}

#[test]
fn the_sampler_matches_exact_enumeration() {
    const SAMPLES: usize = 20_000;
    let (mut random, mut uneven) = (Seed(3).random(), 0);
    for game in enumerable_choices().take(90) {
        let (exact, view) = (enumerate_hands(&game), game.view());
        let (sampler, mut seen) = (Sampler::new(&view).0, HashMap::<TileSet, f64>::new());
        for _ in 0..SAMPLES {
            let hand = sampler.sample(&mut random).into_iter().collect::<TileSet>() & view.unseen();
            assert!(exact.contains_key(&hand), "an impossible hand in {game:?}");
            *seen.entry(hand).or_default() += 1.0;
        }
        for (hand, chance) in &exact {
            let (expected, got) = (chance * SAMPLES as f64, seen.get(hand).copied().unwrap_or(0.0));
            assert!(
                (got - expected).abs() < 5.0 * expected.sqrt() + 1.0,
                "{got} for {expected} in {game:?}"
            );
        }
        uneven += usize::from(exact.values().any(|chance| chance * exact.len() as f64 > 1.3));
    }
    assert!(uneven >= 10, "only {uneven} cases would catch a sampler that is merely uniform");
}

#[test]
fn every_sample_has_the_right_size_and_explains_the_rivals_moves() {
    let mut random = Seed(4).random();
    // These rivals move at random, so the sure styles find most of their moves unlikely.
    let sure = [
        Opponent::level(Level::Easy),
        Opponent::learnt_from(&learning::examples(0..20, learning::heaviest)),
    ];
    for (game, opponent) in choices().take(6000).zip(sure.iter().cycle()) {
        let sample =
            Belief::new(&game.view(), &opponent.styles).sample(Policy::tuned(), &mut random);
        assert_eq!(sample.hand.len(), game.hand(game.turn().other()).len());
        assert!(sample.weight > 0.0 && sample.weight <= 1.0);
    }
}

pub fn after(game: &Game, play: Move) -> Game {
    let mut game = game.clone();
    game.act(Action::Play(play)).unwrap();
    game
}

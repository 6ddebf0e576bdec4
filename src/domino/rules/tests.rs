//! Properties that hold in every state of every game.

use super::testing::{random_game_or_hand, random_hand};
use super::*;
use crate::common::{Outcome, Seed};

fn states() -> impl Iterator<Item = Game> {
    (0..1500).flat_map(random_game_or_hand)
}

fn fits(tile: Tile, game: &Game) -> bool {
    game.board().ends().is_none_or(|ends| tile.has(ends.left) || tile.has(ends.right))
}

#[test]
fn the_set_has_each_pair_of_pips_once_and_in_order() {
    let pairs =
        Pip::all().flat_map(|low| Pip::all().skip(low.index()).map(move |high| (low, high)));
    assert!(TileSet::ALL.iter().map(Tile::halves).eq(pairs));
    for tile in TileSet::ALL.iter() {
        let (low, high) = tile.halves();
        assert_eq!(Tile::new(high, low), tile);
        assert_eq!(Tile::parse(&format!("[{low} | {high}]")), Some(tile));
    }
}

#[test]
fn there_are_always_28_distinct_tiles() {
    for game in states() {
        let mut tiles: Vec<Tile> = game.board().chain().map(|(a, b)| Tile::new(a, b)).collect();
        tiles.extend(game.hand(Seat::User).iter().chain(game.hand(Seat::Machine).iter()));
        tiles.extend(game.boneyard());
        tiles.sort();
        assert!(tiles.into_iter().eq(TileSet::ALL.iter()), "{game:?}");
    }
}

#[test]
fn touching_halves_match() {
    for game in states() {
        let chain: Vec<_> = game.board().chain().collect();
        assert!(chain.windows(2).all(|pair| pair[0].1 == pair[1].0), "{chain:?}");
    }
}

#[test]
fn nobody_draws_or_passes_with_a_playable_tile() {
    let mut passes = 0;
    for game in states().filter(|game| !game.is_over()) {
        let can_play = |seat| game.hand(seat).iter().any(|tile| fits(tile, &game));
        assert_eq!(game.allows(Action::Draw).is_ok(), !can_play(game.turn()));
        assert!(can_play(game.turn()) || !game.boneyard().is_empty(), "a pass was missed");
        match game.log().last() {
            Some((seat, Event::Passed)) => {
                assert!(!can_play(*seat) && game.boneyard().is_empty());
                passes += 1;
            }
            Some((_, Event::Drew(tiles))) => {
                let first_playable = tiles.iter().position(|&tile| fits(tile, &game));
                assert_eq!(first_playable, Some(tiles.len() - 1));
            }
            _ => {}
        }
    }
    assert!(passes > 100);
}

#[test]
fn the_listed_moves_are_the_allowed_ones() {
    for game in states().filter(|game| !game.is_over()) {
        let listed: Vec<Move> = game.moves(game.turn()).collect();
        assert_eq!(game.moves(game.turn()).is_choice(), listed.len() > 1);
        let lays =
            TileSet::ALL.iter().flat_map(|t| [Side::Left, Side::Right].map(|s| Move::Lay(t, s)));
        for play in lays.chain(game.board().ends().map(Move::Tapicu)) {
            let is_listed = listed.contains(&play.canonical(game.board().ends()));
            assert_eq!(game.allows(Action::Play(play)).is_ok(), is_listed, "{play:?}");
        }
    }
}

#[test]
fn a_hands_winner_scores_the_losers_pips_and_the_first_to_100_takes_the_match() {
    let mut matches_ended = 0;
    for states in (0..3000).map(random_hand) {
        let (last, earlier) = states.split_last().unwrap();
        assert!(earlier.iter().all(|game| game.standing_after().is_none()));
        let (before, after) = (last.standing().unwrap(), last.standing_after().unwrap());
        assert_eq!((last.log()[0].0, after.opener()), (before.opener(), before.opener().other()));
        for seat in [Seat::User, Seat::Machine] {
            let pips = last.hand(seat.other()).iter().map(|tile| i16::from(tile.points())).sum();
            let scored = if last.outcome(seat) == Some(Outcome::Win) { pips } else { 0 };
            assert_eq!(after.points(seat), before.points(seat) + scored);
            assert_eq!(last.final_outcome(seat) == Some(Outcome::Win), after.points(seat) >= 100);
        }
        assert_ne!(last.next_standing().is_some(), last.final_outcome(Seat::User).is_some());
        matches_ended += usize::from(last.next_standing().is_none());
    }
    assert!((300..2700).contains(&matches_ended));
}

#[test]
fn a_capicua_is_going_out_with_a_tile_that_could_go_on_either_of_two_ends() {
    let mut seen = 0;
    for states in (0..1500).map(random_game_or_hand) {
        for (before, after) in states.iter().zip(&states[1..]) {
            let seat = before.turn();
            let had_one_tile_and_two_moves =
                before.hand(seat).len() == 1 && before.moves(seat).count() == 2;
            assert_eq!(after.is_capicua(), had_one_tile_and_two_moves);
            seen += usize::from(after.is_capicua());
        }
    }
    assert!(seen > 20);
}

#[test]
#[should_panic(expected = "Draw is refused: MustPlay")]
fn a_refusal_of_what_was_taken_for_legal_is_never_dropped() {
    Game::new(Deal::shuffled(&mut Seed(1).random()), None).act_legally(Action::Draw);
}

#[test]
fn every_tile_is_equally_likely_in_every_place_of_the_deal() {
    const DEALS: usize = 28_000;
    let mut seeds = Seed(1);
    let mut counts = [[0_u32; Tile::COUNT]; Tile::COUNT];
    for _ in 0..DEALS {
        let deal = Deal::shuffled(&mut seeds.advance().random());
        for (place, tile) in deal.tiles().iter().enumerate() {
            counts[place][tile.index()] += 1;
        }
    }
    let expected = (DEALS / Tile::COUNT) as f64;
    let chi_squared: f64 =
        counts.as_flattened().iter().map(|&n| (f64::from(n) - expected).powi(2) / expected).sum();
    // The mean is 756 and the standard deviation 40.
    assert!((600.0..920.0).contains(&chi_squared), "{chi_squared}");
}

//! Each reason, against the real game after both moves.

use std::collections::HashMap;
use std::mem::discriminant;

use crate::domino::advice::rating::advise;
use crate::domino::advice::reason::{Reason, reason};
use crate::domino::machine::search::goal::Rated;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::machine::tests::endgame::{endgames, minimax};
use crate::domino::machine::tests::{after, enumerable_choices, enumerate_hands};
use crate::domino::rules::testing::choices;
use crate::domino::rules::{Action, Game, Move, Pip, Seat, Tile, TileSet};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::random::Seed;

fn ends(game: &Game) -> [Pip; 2] {
    let ends = game.board().ends().unwrap();
    [ends.left, ends.right]
}

fn count_fitting(hand: TileSet, game: &Game) -> usize {
    hand.iter().filter(|tile| ends(game).iter().any(|&end| tile.has(end))).count()
}

/// The ending, if draws alone lead to a closed game that `seat` wins.
fn won_by_closing(mut game: Game, seat: Seat) -> Option<Game> {
    while game.act(Action::Draw).is_ok() {}
    (game.is_closed() && game.outcome(seat) == Some(Outcome::Win)).then_some(game)
}

/// Whether `reason` is true of the `best` move and sets it above the `other`.
fn holds(reason: Reason, game: &Game, best: Move, other: Move) -> bool {
    let (seat, rival) = (game.turn(), game.hand(game.turn().other()));
    let (better, worse) = (after(game, best), after(game, other));
    let laid = |after: &Game| (game.hand(seat) - after.hand(seat)).iter().collect::<Vec<Tile>>();
    let doubles = |after| laid(after).iter().filter(|tile| tile.is_double()).count();
    let points = |after| laid(after).iter().map(|tile| tile.points()).sum::<u8>();
    match reason {
        Reason::GoesOut => better.hand(seat).is_empty() && !worse.hand(seat).is_empty(),
        Reason::Closes { own_points, rival_points } => {
            let sums = |end: Game| [seat, seat.other()].map(|seat| end.hand(seat).points());
            won_by_closing(better, seat).map(sums) == Some([own_points, rival_points])
                && won_by_closing(worse, seat).is_none()
        }
        Reason::Secures(high, low) => {
            high > low && [high, low] == [&better, &worse].map(|game| minimax(game, seat))
        }
        Reason::Blocks(shown) => {
            [shown.left, shown.right] == ends(&better) && count_fitting(rival, &better) == 0
        }
        // The figures have a test of their own.
        Reason::MayBlock(high, low) => high > low && !game.boneyard().is_empty(),
        Reason::LeavesLacked(pip) => {
            let is_lacked = rival.iter().all(|tile| !tile.has(pip));
            is_lacked && ends(&better).contains(&pip) && !ends(&worse).contains(&pip)
        }
        Reason::Follows(more, fewer) => {
            let followers = [&better, &worse].map(|game| count_fitting(game.hand(seat), game));
            more > fewer && [more, fewer] == followers
        }
        Reason::Tapicu => doubles(&better) == 2 && doubles(&worse) < 2,
        Reason::ShedsDouble => doubles(&better) == 1 && doubles(&worse) == 0,
        Reason::ShedsPoints(more, fewer) => {
            let is_a_match = game.standing().is_some();
            is_a_match && more > fewer && [more, fewer] == [points(&better), points(&worse)]
        }
    }
}

/// The reason for each move over each other, as if a search had found it clearly better.
fn reasons_for_every_pair(game: &Game) -> Vec<(Reason, Move, Move)> {
    let (view, mut found) = (game.view(), Vec::new());
    let rated = |play, chance| Rated { play, chance, proven: None };
    for (best, other) in view.moves().flat_map(|best| view.moves().map(move |other| (best, other)))
    {
        found.extend(
            reason(&view, &Opponent::stranger(), rated(best, 0.9), rated(other, 0.1))
                .map(|why| (why, best, other)),
        );
    }
    found
}

#[test]
fn every_kind_of_reason_is_given_and_each_is_true() {
    let mut given = HashMap::new();
    let mut check = |game: &Game, (why, best, other)| {
        assert!(holds(why, game, best, other), "{why:?}: {best:?} over {other:?} in {game:?}");
        *given.entry(discriminant(&why)).or_insert(0) += 1;
    };
    for game in choices().filter(|game| !game.boneyard().is_empty()).take(12_000) {
        reasons_for_every_pair(&game).into_iter().for_each(|found| check(&game, found));
    }
    for (game, level) in endgames().take(600).zip([Level::Hard, Level::Easy].into_iter().cycle()) {
        let opponent = Opponent::level(level);
        let rated = advise(&game.view(), &opponent, Seed(1), 1);
        let why = reason(&game.view(), &opponent, rated[0], rated[1]);
        let is_proven_better = rated[0].proven > rated[1].proven || why == Some(Reason::GoesOut);
        // Against a rival who errs, a move may also be better without proof.
        assert!(why.is_some() == is_proven_better || (why.is_some() && level == Level::Easy));
        why.into_iter().for_each(|why| check(&game, (why, rated[0].play, rated[1].play)));
    }
    assert!(given.len() == 10 && given.values().all(|&count| count >= 3), "{given:?}");
}

#[test]
fn the_chances_that_the_rival_has_to_draw_are_those_of_every_possible_hand() {
    let mut checked = 0;
    for game in enumerable_choices().take(90) {
        let hands = enumerate_hands(&game);
        for (why, best, other) in reasons_for_every_pair(&game) {
            let Reason::MayBlock(high, low) = why else { continue };
            for (said, play) in [(high, best), (low, other)] {
                let table = after(&game, play);
                let stuck = hands.iter().filter(|(hand, _)| count_fitting(**hand, &table) == 0);
                let exact: f64 = stuck.map(|(_, chance)| 100.0 * chance).sum();
                assert!((f64::from(said) - exact).abs() <= 1.0, "{said} for {exact}");
            }
            checked += 1;
        }
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn moves_that_the_advice_cannot_tell_apart_get_no_reason() {
    for game in choices().filter(|game| game.hand(game.turn()).len() > 2).take(300) {
        let rated: Vec<_> =
            game.view().moves().map(|play| Rated { play, chance: 0.5, proven: None }).collect();
        assert_eq!(reason(&game.view(), &Opponent::stranger(), rated[0], rated[1]), None);
    }
}

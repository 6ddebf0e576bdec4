//! The chance of winning a match, against simulated matches.

use rand::seq::IndexedRandom;

use crate::common::{Level, Random, Seed};
use crate::domino::machine::public::Public;
use crate::domino::machine::search::equity::MatchEquity;
use crate::domino::machine::search::goal::Goal;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::rules::testing::choices;

/// The opener's points in equally likely hands.
const HANDS: [i16; 7] = [3, 3, 18, 60, -7, -25, -104];

/// Whether player 0 wins, for whom each hand won is `edge` times as likely.
fn wins(mut needs: [i16; 2], opens: bool, edge: f64, random: &mut Random) -> bool {
    for opener in [0, 1].into_iter().cycle().skip(usize::from(!opens)) {
        let weight = |&points: &i16| if (points > 0) == (opener == 0) { edge } else { 1.0 };
        let points = *HANDS.choose_weighted(random, weight).unwrap();
        needs[if points > 0 { opener } else { 1 - opener }] -= points.abs();
        if needs.iter().any(|&points| points <= 0) {
            break;
        }
    }
    needs[0] <= 0
}

#[test]
fn the_table_gives_the_share_of_simulated_matches_won() {
    const MATCHES: usize = 40_000;
    let mut random = Seed(1).random();
    for (edge, opens) in [(1.0, true), (1.0, false), (2.5, true), (0.7, false)] {
        let table = MatchEquity::new(
            &[-1, 1].map(|sign| HANDS.map(|points| (sign * points, 1.0)).into()),
            edge,
        );
        for needs in [[100, 100], [1, 1], [3, 100], [100, 7], [4, 8], [61, 25]] {
            let won = (0..MATCHES).filter(|_| wins(needs, opens, edge, &mut random)).count();
            let chance = table.after(0, needs[0], needs[1], opens);
            assert!((chance - won as f64 / MATCHES as f64).abs() < 0.01, "{chance} at {needs:?}");
        }
    }
}

#[test]
fn more_points_are_never_worse_and_only_reaching_100_is_certain() {
    let hands = choices().filter(|game| game.standing().is_some()).take(500);
    for (game, level) in hands.zip(Level::ALL.into_iter().cycle()) {
        let (view, standing) = (game.view(), game.standing().unwrap());
        assert_eq!(Public::of(&view).turn, game.turn());
        let chance = |payoff| Goal::of(&view, &Opponent::level(level)).chance(payoff);
        assert!((-168..=168).map(chance).is_sorted_by(|a, b| *a <= b + 1e-12));
        let (needs, rival_needs) =
            (standing.needs(game.turn()), standing.needs(game.turn().other()));
        assert_eq!((chance(needs), chance(-rival_needs)), (1.0, 0.0));
        assert!(chance(needs - 1) < 1.0 && chance(1 - rival_needs) > 0.0);
    }
}

//! The share of good moves, and whether it has changed by more than chance.
//!
//! Some turns are harder than others, and a new rival brings other turns. So each turn is compared
//! with what this player usually does when the same principle is at stake, and there are as many
//! wrong moves to choose from.

use std::cmp::Ordering;
use std::collections::HashMap;

use rand::seq::SliceRandom;

use crate::common::{Risk, Seed};

/// How often a player who has not changed may be told of a gain or a loss. With three players on
/// the screen, one of them is still misled in under 1 look in 10.
const FALSE_ALARMS: f64 = 0.03;
const SHUFFLES: usize = 4000;
/// Two sums of the same numbers differ by less than this, in whatever order they are added.
const ROUNDING: f64 = 1e-9;

/// A turn in which a mistake was possible, and whether the player avoided it.
pub type RiskyTurn<'a> = (&'a Risk, bool);

/// The turns of one game, or of several.
#[derive(Clone, Copy, Default)]
pub struct TurnCount {
    pub all: usize,
    /// The turns without a mistake.
    pub good: usize,
    /// How many would be good if the player played as usual.
    pub expected: f64,
}

impl TurnCount {
    /// The turns of each of `games`. What is expected of them comes from all the games together.
    pub fn of_each(games: &[Vec<RiskyTurn>]) -> Vec<Self> {
        let luck = |risk: &Risk| risk.right as f64 / (risk.right as f64 + risk.wrong.max(1) as f64);
        // The skill at a principle is 0 for moves made at random, and 1 for no mistakes.
        let mut sums = HashMap::<&str, (f64, f64)>::new();
        for &(risk, good) in games.iter().flatten() {
            let (beyond_luck, room) = sums.entry(&risk.principle).or_default();
            *beyond_luck += f64::from(good) - luck(risk);
            *room += 1.0 - luck(risk);
        }
        let skill = |principle: &str| sums[principle].0 / sums[principle].1;
        let one = |&(risk, good): &RiskyTurn| Self {
            all: 1,
            good: good.into(),
            expected: luck(risk) + skill(&risk.principle) * (1.0 - luck(risk)),
        };
        games.iter().map(|game| Self::sum(&Vec::from_iter(game.iter().map(one)))).collect()
    }

    pub fn sum(games: &[Self]) -> Self {
        games.iter().fold(Self::default(), |sum, game| Self {
            all: sum.all + game.all,
            good: sum.good + game.good,
            expected: sum.expected + game.expected,
        })
    }

    /// `count` as a share of these turns, or 0 if there are none.
    pub fn share_of(self, count: f64) -> f64 {
        count / self.all.max(1) as f64
    }

    pub fn share(self) -> f64 {
        self.share_of(self.good as f64)
    }

    /// By how much the share of good turns is above the one expected.
    pub fn surplus(self) -> f64 {
        self.share() - self.share_of(self.expected)
    }
}

/// How the first `recent` of `games` compare with the rest. The result is `Equal` unless a
/// permutation test finds the difference too large for chance. The test shuffles whole games,
/// because the moves of one game are not independent.
pub fn change(games: &[TurnCount], recent: usize) -> Ordering {
    let difference = |games: &[TurnCount]| {
        let (recent, earlier) = games.split_at(recent);
        TurnCount::sum(recent).surplus() - TurnCount::sum(earlier).surplus()
    };
    let observed = difference(games);
    let (mut shuffled, mut random) = (games.to_vec(), Seed(0).random());
    let is_as_large = |_: &usize| {
        shuffled.shuffle(&mut random);
        difference(&shuffled).abs() >= observed.abs() - ROUNDING
    };
    let by_chance = (0..SHUFFLES).filter(is_as_large).count() as f64 / SHUFFLES as f64;
    if by_chance <= FALSE_ALARMS { observed.total_cmp(&0.0) } else { Ordering::Equal }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::common::Ply;
    use crate::common::Random;

    /// The games of a player with good and bad days, so that the moves of a game go together.
    /// `skill` is at blocks, and traps are found only by luck. `traps` is their share of the turns.
    fn games(
        count: usize,
        (skill, traps): (f64, f64),
        random: &mut Random,
    ) -> Vec<Vec<(Risk, bool)>> {
        let game = |_| {
            let (all, form) = (random.random_range(0..12), random.random_range(-0.2..0.2));
            let turn = |_| {
                let (is_trap, wrong) = (random.random_bool(traps), random.random_range(3..6));
                let sees = !is_trap && random.random_bool((skill + form).clamp(0.0, 1.0));
                let principle = if is_trap { "trap" } else { "block" };
                let risk = Risk::new(Ply::FIRST, principle.into(), wrong, 6);
                (risk, sees || random.random_range(0..6) >= wrong)
            };
            (0..all).map(turn).collect()
        };
        (0..count).map(game).collect()
    }

    /// In how many of 200 runs the verdict is `told`.
    fn times_told(told: Ordering, half: usize, players: [(f64, f64); 2]) -> usize {
        let random = &mut Seed(half as u64).random();
        let mut run = || {
            let games = players.map(|player| games(half, player, random)).concat();
            let turns = games.iter().map(|game| game.iter().map(|it| (&it.0, it.1)).collect());
            change(&TurnCount::of_each(&Vec::from_iter(turns)), half)
        };
        (0..200).filter(|_| run() == told).count()
    }

    #[test]
    fn a_player_who_does_not_change_is_seldom_told_otherwise_whatever_the_rival_does() {
        for (half, traps) in [(5, [0.3, 0.3]), (20, [0.3, 0.3]), (20, [0.1, 0.7]), (20, [0.7, 0.1])]
        {
            let told = times_told(Ordering::Equal, half, traps.map(|traps| (0.8, traps)));
            assert!(told >= 190, "{told} with {half} games and {traps:?}");
        }
    }

    #[test]
    fn a_large_change_is_told_with_its_direction_even_against_that_of_the_rival() {
        assert!(times_told(Ordering::Greater, 20, [(0.9, 0.4), (0.0, 0.1)]) >= 190);
        assert!(times_told(Ordering::Less, 20, [(0.0, 0.1), (0.9, 0.4)]) >= 190);
    }

    #[test]
    fn one_long_game_is_no_trend() {
        let mut games = [TurnCount { all: 2, good: 2, expected: 1.0 }; 10];
        games[9] = TurnCount { all: 40, good: 0, expected: 20.0 };
        assert_eq!(change(&games, 5), Ordering::Equal);
    }
}

//! The share of good moves, and whether it has changed by more than chance.

use std::cmp::Ordering;

use rand::seq::SliceRandom;

use crate::random::Seed;

/// How often a player who has not changed may be told of a gain or a loss. With three players on
/// the screen, one of them is still misled in under 1 look in 10.
const FALSE_ALARMS: f64 = 0.03;
const SHUFFLES: usize = 4000;

/// A player's turns of one game in which a mistake was possible.
#[derive(Clone, Copy)]
pub struct Turns {
    pub all: usize,
    /// The turns without a mistake.
    pub good: usize,
}

/// The share of good turns in `games`, if they have any turns.
pub fn share(games: &[Turns]) -> Option<f64> {
    let all: usize = games.iter().map(|game| game.all).sum();
    let good: usize = games.iter().map(|game| game.good).sum();
    (all > 0).then(|| good as f64 / all as f64)
}

/// How the first `recent` of `games` compare with the rest. It is `Equal` unless a permutation test
/// finds the difference too large for chance. The test shuffles whole games, because the moves of
/// one game are not independent.
pub fn change(games: &[Turns], recent: usize) -> Ordering {
    let difference = |games: &[Turns]| {
        let (recent, earlier) = games.split_at(recent);
        share(recent).zip(share(earlier)).map_or(0.0, |(recent, earlier)| recent - earlier)
    };
    let observed = difference(games);
    let (mut shuffled, mut random) = (games.to_vec(), Seed(0).random());
    let is_as_large = |_: &usize| {
        shuffled.shuffle(&mut random);
        difference(&shuffled).abs() >= observed.abs()
    };
    let by_chance = (0..SHUFFLES).filter(is_as_large).count() as f64 / SHUFFLES as f64;
    if by_chance <= FALSE_ALARMS { observed.total_cmp(&0.0) } else { Ordering::Equal }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random::Random;

    /// A player with good and bad days, so that the moves of a game go together.
    fn games(count: usize, skill: f64, random: &mut Random) -> Vec<Turns> {
        let game = |_| {
            let (all, form) = (random.random_range(0..12), random.random_range(-0.3..0.3));
            let chance = (skill + form).clamp(0.0, 1.0);
            Turns { all, good: (0..all).filter(|_| random.random_bool(chance)).count() }
        };
        (0..count).map(game).collect()
    }

    /// In how many of 200 runs the verdict is `told`.
    fn times_told(told: Ordering, half: usize, [recent, earlier]: [f64; 2]) -> usize {
        let random = &mut Seed(half as u64).random();
        let mut run = || [games(half, recent, random), games(half, earlier, random)].concat();
        (0..200).filter(|_| change(&run(), half) == told).count()
    }

    #[test]
    fn a_player_who_does_not_change_is_seldom_told_otherwise() {
        for half in [5, 20] {
            assert!(times_told(Ordering::Equal, half, [0.6, 0.6]) >= 188, "{half} games");
        }
    }

    #[test]
    fn a_large_change_is_told_with_its_direction() {
        assert!(times_told(Ordering::Greater, 20, [0.9, 0.5]) >= 190);
        assert!(times_told(Ordering::Less, 20, [0.5, 0.9]) >= 190);
    }

    #[test]
    fn one_long_game_is_no_trend() {
        let mut games = [Turns { all: 2, good: 2 }; 10];
        games[9] = Turns { all: 40, good: 0 };
        assert_eq!(change(&games, 5), Ordering::Equal);
    }
}

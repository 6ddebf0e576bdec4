//! A match equity table, as in backgammon: the chance of winning the match from each standing.
//!
//! It is worked out when first needed. The network plays itself to find how hands end, and dynamic
//! programming then fills the table from the end of the match backwards.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Policy, Public, World, pick};
use crate::domino::rules::{HAND_SIZE, Standing, TileSet};
use crate::random::Seed;

/// Enough to know the opener's share of the hands within two points.
const HANDS: usize = 3000;
const TARGET: usize = Standing::TARGET as usize;

/// The opener's chance, by the points that the opener needs and those that the other does, less 1.
pub struct MatchEquity(Vec<[f64; TARGET]>);

impl MatchEquity {
    pub fn shared() -> &'static Self {
        static TABLE: LazyLock<MatchEquity> = LazyLock::new(|| MatchEquity::new(&self_play()));
        &TABLE
    }

    /// The table for two equal players. `hands` has how often the opener scores each number of
    /// points, which is negative for a hand lost, and never 0.
    pub fn new(hands: &[(i16, f64)]) -> Self {
        let total: f64 = hands.iter().map(|(_, count)| count).sum();
        let mut table = Self(vec![[0.0; TARGET]; TARGET]);
        // Every hand lowers the sum of both needs, so the entries that this one reads are ready.
        for both_need in 2..=2 * Standing::TARGET {
            for needs in (both_need - Standing::TARGET).max(1)..both_need.min(Standing::TARGET + 1)
            {
                let rival_needs = both_need - needs;
                // The rival opens the next hand.
                let rival_wins = |&(points, count): &(i16, f64)| {
                    count * table.of_opener(rival_needs + points.min(0), needs - points.max(0))
                };
                let chance = 1.0 - hands.iter().map(rival_wins).sum::<f64>() / total;
                table.0[needs as usize - 1][rival_needs as usize - 1] = chance;
            }
        }
        table
    }

    /// The chance of the player who opens the next hand. One who needs 0 or less has won.
    pub fn of_opener(&self, needs: i16, rival_needs: i16) -> f64 {
        match (needs, rival_needs) {
            (..=0, _) => 1.0,
            (_, ..=0) => 0.0,
            _ => self.0[needs as usize - 1][rival_needs as usize - 1],
        }
    }
}

/// How often the opener scores each number of points. The few hands that score none are left out.
fn self_play() -> Vec<(i16, f64)> {
    let (policy, mut random) = (Policy::tuned(), Seed(0).random());
    let mut counts = BTreeMap::new();
    for _ in 0..HANDS {
        let hand = pick(TileSet::ALL, HAND_SIZE, &mut random);
        let rival = pick(TileSet::ALL - hand, HAND_SIZE, &mut random);
        let showdown = World::new(Public::START, hand, rival, &mut random)
            .finish(Public::START.turn, |world| policy.best(&world.public, world.hand()));
        *counts.entry(showdown.points()).or_default() += 1.0;
    }
    counts.into_iter().filter(|&(points, _)| points != 0).collect()
}

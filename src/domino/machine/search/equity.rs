//! A match equity table, as in backgammon: the chance of winning the match from each standing.
//!
//! The table is made when first needed. The network plays the rival's style to find how hands end,
//! and dynamic programming then fills the table from the end of the match backwards.

use super::playout::World;
use crate::common::{Seed, sort};
use crate::domino::machine::belief::pick;
use crate::domino::machine::public::Public;
use crate::domino::machine::style::{Policy, Style};
use crate::domino::rules::{HAND_SIZE, Standing, TileSet};

/// For each opener. It is enough to know the share of hands won within about two points.
const HANDS: usize = 2000;
const TARGET: usize = Standing::TARGET as usize;

/// How often we score each number of points. They are negative for a hand lost, and never 0.
pub type Hands = Vec<(i16, f64)>;

/// Our chance, by whether we open the next hand, the points that we need and those that the rival
/// does, each less 1.
pub struct MatchEquity([Vec<[f64; TARGET]>; 2]);

impl MatchEquity {
    /// The table against a rival of `style`. `edge` multiplies our odds of winning each hand.
    pub fn against(style: &Style, edge: f64) -> Self {
        Self::new(&Self::hands_against(style), edge)
    }

    /// How hands end against a rival of `style`, as `new` takes them.
    pub fn hands_against(style: &Style) -> [Hands; 2] {
        [false, true].map(|opens| play_hands(style, opens))
    }

    /// `hands` are those that the rival opens, and those that we do.
    pub fn new(hands: &[Hands; 2], edge: f64) -> Self {
        let mut table = Self([(); 2].map(|()| vec![[0.0; TARGET]; TARGET]));
        // Every hand lowers one of the needs, so the entries that this one reads are ready.
        for needs in 1..=Standing::TARGET {
            for rival_needs in 1..=Standing::TARGET {
                for opens in [false, true] {
                    let (mut won, mut total) = (0.0, 0.0);
                    for &(points, count) in &hands[usize::from(opens)] {
                        let weight = if points > 0 { edge * count } else { count };
                        won += weight * table.after(points, needs, rival_needs, !opens);
                        total += weight;
                    }
                    table.0[usize::from(opens)][needs as usize - 1][rival_needs as usize - 1] =
                        won / total;
                }
            }
        }
        table
    }

    /// Our chance of a match that we open.
    pub fn at_the_start(&self) -> f64 {
        self.after(0, Standing::TARGET, Standing::TARGET, true)
    }

    /// Our chance once a hand has given us `points`, or given the rival their negative.
    pub fn after(&self, points: i16, needs: i16, rival_needs: i16, opens_next: bool) -> f64 {
        match (needs - points.max(0), rival_needs + points.min(0)) {
            (..=0, _) => 1.0,
            (_, ..=0) => 0.0,
            (needs, rival_needs) => {
                self.0[usize::from(opens_next)][needs as usize - 1][rival_needs as usize - 1]
            }
        }
    }
}

/// The few hands that score nothing are left out.
fn play_hands(style: &Style, opens: bool) -> Hands {
    let (policy, mut random) = (Policy::tuned(), Seed(opens.into()).random());
    let seat = if opens { Public::START.turn } else { Public::START.turn.other() };
    let mut all = Vec::new();
    for _ in 0..HANDS {
        let first = pick(TileSet::ALL, HAND_SIZE, &mut random);
        let second = pick(TileSet::ALL - first, HAND_SIZE, &mut random);
        let world = World::new(Public::START, first, second, &mut random);
        all.push(world.play_out(seat, policy, style, &mut random).points());
    }
    all.retain(|&points| points != 0);
    sort::ascending(&mut all);
    all.chunk_by(PartialEq::eq).map(|same| (same[0], same.len() as f64)).collect()
}

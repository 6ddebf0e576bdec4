//! Who wins when play has ended, and by how many points.

use std::cmp::Ordering;

use super::tile_set::TileSet;
use crate::common::Outcome;

/// What a player and the rival hold when one has gone out, or the game is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Showdown {
    pub hand: TileSet,
    pub rival: TileSet,
}

impl Showdown {
    /// Going out wins, even against a lone double blank. In a closed game, fewer points win.
    pub fn outcome(self) -> Outcome {
        if self.hand.is_empty() {
            return Outcome::Win;
        }
        if self.rival.is_empty() {
            return Outcome::Loss;
        }
        match self.hand.points().cmp(&self.rival.points()) {
            Ordering::Less => Outcome::Win,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Loss,
        }
    }

    /// What the hand scores in a match: the loser's points. Negative if they go to the rival.
    pub fn points(self) -> i16 {
        match self.outcome() {
            Outcome::Win => self.rival.points().into(),
            Outcome::Draw => 0,
            Outcome::Loss => -i16::from(self.hand.points()),
        }
    }
}

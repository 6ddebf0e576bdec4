//! The two players, and the order of the tiles, which is fixed before the first move.

use std::ops::{Index, IndexMut};

use rand::seq::SliceRandom;

use super::tile::Tile;
use super::tile_set::TileSet;
use crate::common::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    User,
    Machine,
}

impl Seat {
    pub fn other(self) -> Self {
        match self {
            Self::User => Self::Machine,
            Self::Machine => Self::User,
        }
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

pub const HAND_SIZE: usize = 7;

/// The 28 tiles in order: the user's seven, the machine's seven, and the boneyard as it is drawn.
/// Drawing in turn from a shuffled pile is drawing at random, and restarting cannot change a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal(Vec<Tile>);

impl Deal {
    pub fn shuffled(random: &mut Random) -> Self {
        let mut tiles: Vec<Tile> = TileSet::ALL.iter().collect();
        tiles.shuffle(random);
        Self(tiles)
    }

    /// `None` unless `tiles` are the 28, once each.
    pub fn stacked(tiles: Vec<Tile>) -> Option<Self> {
        let complete = tiles.iter().copied().collect::<TileSet>() == TileSet::ALL;
        (complete && tiles.len() == Tile::COUNT).then_some(Self(tiles))
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }
}

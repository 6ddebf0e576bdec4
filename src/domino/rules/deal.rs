//! The order of the tiles, which is fixed before the first move.

use rand::seq::SliceRandom;

use super::tile::Tile;
use super::tile_set::TileSet;
use crate::common::Random;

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

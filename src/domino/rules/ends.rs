//! The two ends of the chain.

use super::tile::{Pip, Tile};
use super::tile_set::TileSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// The two numbers that the chain shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ends {
    pub left: Pip,
    pub right: Pip,
}

impl Ends {
    pub fn on(self, side: Side) -> Pip {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
        }
    }

    pub fn differ(self) -> bool {
        self.left != self.right
    }

    /// The left pip, and the right one if it differs.
    pub fn pips(self) -> impl Iterator<Item = Pip> {
        [self.left, self.right].into_iter().take(1 + usize::from(self.differ()))
    }

    /// Every tile that matches an end.
    #[inline]
    pub fn fitting(self) -> TileSet {
        TileSet::suit(self.left) | TileSet::suit(self.right)
    }

    /// The doubles of the two ends.
    #[inline]
    pub fn doubles(self) -> TileSet {
        TileSet::from(Tile::double(self.left)) | Tile::double(self.right)
    }
}

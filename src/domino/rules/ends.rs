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

    /// *La firme*: the ends, one or both, of whose suit `hand` has all that is left.
    pub fn firm(self, unseen: TileSet, hand: TileSet) -> impl Iterator<Item = Pip> {
        let is_firm = move |suit| hand.meets(suit) && !unseen.meets(suit);
        [self.left, self.right].into_iter().filter(move |&pip| is_firm(TileSet::suit(pip)))
    }

    /// The `unseen` tiles that can be laid so that no tile of `hand` fits, if it has any.
    pub fn stoppers(self, unseen: TileSet, hand: TileSet) -> TileSet {
        let stops = |tile: Tile, covered: Pip, other: Pip| {
            tile.has(covered)
                && !hand.meets(TileSet::suit(tile.opposite(covered)) | TileSet::suit(other))
        };
        let answers = (unseen & self.fitting()).iter().filter(|_| !hand.is_empty());
        answers
            .filter(|&it| stops(it, self.left, self.right) || stops(it, self.right, self.left))
            .collect()
    }
}

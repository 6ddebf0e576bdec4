//! A set of tiles as a bitboard of 28 bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::tile::{Pip, Tile};

/// Bit `n` is the tile with index `n`, so iterating gives the tiles sorted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TileSet(u32);

/// Padded to 8, so that a masked index needs no bounds check.
const SUITS: [u32; 8] = {
    let (mut suits, mut index) = ([0; 8], 0);
    while index < Tile::COUNT {
        let (low, high) = Tile::from_index(index).halves();
        suits[low.index()] |= 1 << index;
        suits[high.index()] |= 1 << index;
        index += 1;
    }
    suits
};

impl TileSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Tile::COUNT) - 1);

    /// The seven tiles that carry `pip`.
    pub fn suit(pip: Pip) -> Self {
        Self(SUITS[pip.index() % SUITS.len()])
    }

    pub fn from_bits(bits: u32) -> Self {
        Self(bits) & Self::ALL
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, tile: Tile) -> bool {
        self.meets(tile.into())
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn points(self) -> u8 {
        self.iter().map(Tile::points).sum()
    }

    pub fn pop_first(&mut self) -> Option<Tile> {
        let first = (self.0 != 0).then(|| Tile::from_index(self.0.trailing_zeros() as usize));
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    pub fn iter(mut self) -> impl Iterator<Item = Tile> {
        std::iter::from_fn(move || self.pop_first())
    }
}

impl From<Tile> for TileSet {
    fn from(tile: Tile) -> Self {
        Self(1 << tile.index())
    }
}

impl<T: Into<Self>> FromIterator<T> for TileSet {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl BitAnd for TileSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> BitOr<T> for TileSet {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for TileSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Self>> Sub<T> for TileSet {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Into<Self>> SubAssign<T> for TileSet {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

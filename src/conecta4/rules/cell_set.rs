//! A set of cells as a bitboard: one bit a cell, in John Tromp's layout.
//!
//! Each column has a spare bit on top, which is never in a set. It stops a line, a carry or a
//! borrow from running into the next column.
//!
//! ```text
//!  8 17 26 35 44 53   spare
//!  7 16 25 34 43 52   row 8
//!  :  :  :  :  :  :
//!  1 10 19 28 37 46   row 2
//!  0  9 18 27 36 45   row 1
//! ```

use std::ops::{BitAnd, BitOr, Not, Sub};

use super::cell::{COLUMNS, Cell, Column, ROWS, STRIDE};

const FIRST_COLUMN: u64 = (1 << ROWS) - 1;
const BOTTOM_ROW: u64 = in_every_column(1);
const SPARE_ROW: u64 = BOTTOM_ROW << ROWS;

/// Repeats the bits of the first column in all the others.
const fn in_every_column(pattern: u64) -> u64 {
    let (mut bits, mut column) = (0, 0);
    while column < COLUMNS {
        bits |= pattern << (column * STRIDE);
        column += 1;
    }
    bits
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet(u64);

impl CellSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(in_every_column(FIRST_COLUMN));
    /// Rows 1, 3, 5 and 7, counted from the bottom as players do.
    pub const ODD_ROWS: Self = Self(in_every_column(0b0101_0101));
    pub const EVEN_ROWS: Self = Self(in_every_column(0b1010_1010));

    /// The rows that the side to move gets if the `empty` cells that are left fill up in order.
    pub fn movers_rows(empty: usize) -> Self {
        if empty.is_multiple_of(2) { Self::ODD_ROWS } else { Self::EVEN_ROWS }
    }

    pub fn column(column: Column) -> Self {
        Self(FIRST_COLUMN << (column.index() * STRIDE))
    }

    /// Leaves out the bits that are not cells.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has two cells or more.
    pub fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(cell.into())
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The lowest cell of the leftmost column that has any.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell::from_index(self.0.trailing_zeros() as usize))
    }

    fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// Column by column from the left, each from the bottom up.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.first().inspect(|_| self = self.without_first()))
    }

    /// Every subset but the empty one, from the whole set down.
    #[inline(always)]
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        let mut next = self.0;
        std::iter::from_fn(move || {
            let subset = Self(next);
            next = next.checked_sub(1)? & self.0;
            Some(subset)
        })
    }

    /// The cells directly above these.
    pub fn above(self) -> Self {
        Self::from_bits(self.0 << 1)
    }

    /// The cells directly below these.
    pub fn below(self) -> Self {
        Self::from_bits(self.0 >> 1)
    }

    /// These cells, and every cell that is higher in the same column.
    pub fn and_higher(self) -> Self {
        // Taking 1 from a column sets the bits under its lowest cell, and no other new bit. In a
        // column with no cell, the spare bit stops the borrow.
        let stopped = self.0 | SPARE_ROW;
        let under_lowest = (stopped - BOTTOM_ROW) & !stopped;
        Self::from_bits(!under_lowest)
    }

    /// These cells, and every cell that is lower in the same column.
    #[inline(always)]
    pub fn and_lower(self) -> Self {
        // Each step doubles the reach. Its mask keeps the rows that a cell can fall to from within
        // its own column.
        let fall = |bits: u64, rows: usize| {
            bits | ((bits >> rows) & in_every_column(FIRST_COLUMN >> rows))
        };
        Self(fall(fall(fall(self.0, 1), 2), 4))
    }

    /// Every cell of the columns that hold any of these.
    pub fn whole_columns(self) -> Self {
        // Adding a full column carries into the spare bit if the column has any cell at all.
        let carries = (self.0 + Self::ALL.0) & SPARE_ROW;
        Self(carries - (carries >> ROWS))
    }

    /// Where the next disc of each column would stop, if these are the filled cells.
    #[inline]
    pub fn landings(self) -> Self {
        debug_assert!((self.below() - self).is_empty(), "a disc floats in {self:?}");
        Self::from_bits(self.0 + BOTTOM_ROW)
    }

    /// Swaps the two halves of the board, then the outer columns of each half.
    pub fn mirrored(self) -> Self {
        const { assert!(COLUMNS == 6, "the swaps are for two halves of three columns") };
        const HALF: usize = 3 * STRIDE;
        const LEFT_HALF: u64 = (1 << HALF) - 1;
        const LEFT_OF_EACH_HALF: u64 = FIRST_COLUMN | (FIRST_COLUMN << HALF);

        let swapped = (self.0 >> HALF) | ((self.0 & LEFT_HALF) << HALF);
        let to_the_right = (swapped & LEFT_OF_EACH_HALF) << (2 * STRIDE);
        let middles = swapped & (LEFT_OF_EACH_HALF << STRIDE);
        let to_the_left = (swapped >> (2 * STRIDE)) & LEFT_OF_EACH_HALF;
        Self(to_the_right | middles | to_the_left)
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> BitOr<T> for CellSet {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for CellSet {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

/// The rest of the board.
impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}

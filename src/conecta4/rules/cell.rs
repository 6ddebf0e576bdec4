//! Places on the board.

use std::fmt;
use std::fmt::Display;

pub const COLUMNS: usize = 6;
pub const ROWS: usize = 8;
pub const CELLS: usize = COLUMNS * ROWS;
/// From a cell's index to that of the cell on its right. `cell_set` shows the layout.
pub(super) const STRIDE: usize = ROWS + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Column(u8);

impl Column {
    pub const ALL: [Self; COLUMNS] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const CENTRE_FIRST: [Self; COLUMNS] =
        [Self(2), Self(3), Self(1), Self(4), Self(0), Self(5)];

    /// From `'1'` to `'6'`.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::from_number(digit.to_digit(10)? as usize)
    }

    /// From 1 to 6.
    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// 0 for the outer columns, and 2 for the two in the centre.
    #[inline]
    pub fn steps_in(self) -> usize {
        self.index().min(self.mirrored().index())
    }

    pub fn mirrored(self) -> Self {
        Self(COLUMNS as u8 - 1 - self.0)
    }
}

impl Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A cell, kept as the index of its bit in a `CellSet`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    /// The length of an array that has a place for every `index`.
    pub const INDICES: usize = u64::BITS as usize;

    /// Rows count from 0, at the bottom.
    pub const fn new(column: Column, row: usize) -> Self {
        assert!(row < ROWS, "no such row");
        Self::from_index(column.index() * STRIDE + row)
    }

    #[inline]
    pub(super) const fn from_index(index: usize) -> Self {
        debug_assert!(index / STRIDE < COLUMNS && index % STRIDE < ROWS, "no such cell");
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn column(self) -> Column {
        Column(self.0 / STRIDE as u8)
    }

    pub fn row(self) -> usize {
        self.index() % STRIDE
    }
}

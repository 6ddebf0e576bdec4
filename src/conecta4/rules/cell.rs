//! Places on the board.

use std::fmt::{self, Display};

use super::bits::STRIDE;

pub const COLUMNS: usize = 6;
pub const ROWS: usize = 8;
pub const CELLS: usize = COLUMNS * ROWS;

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

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub fn mirrored(self) -> Self {
        Self(COLUMNS as u8 - 1 - self.0)
    }

    /// Its eight cells.
    pub fn bits(self) -> u64 {
        0xff << (STRIDE * u32::from(self.0))
    }
}

impl Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: Column,
    /// From 0, at the bottom.
    pub row: usize,
}

impl Cell {
    /// The cell of bit `index` of a mask.
    pub fn at(index: u32) -> Self {
        Self { column: Column((index / STRIDE) as u8), row: (index % STRIDE) as usize }
    }

    pub fn bit(self) -> u64 {
        1 << (STRIDE as usize * self.column.index() + self.row)
    }
}

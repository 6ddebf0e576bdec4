//! Lines of four, found for the whole board at once by shifting a bitboard along each direction.

use super::cell::{Cell, STRIDE};
use super::cell_set::CellSet;

pub type Line = [Cell; 4];

/// The way that a line runs from its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    DownRight,
    Right,
    UpRight,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::DownRight, Self::Right, Self::UpRight];
    /// The directions that cross columns.
    pub const SIDEWAYS: [Self; 3] = [Self::DownRight, Self::Right, Self::UpRight];

    /// From the index of one cell of a line to that of the next.
    #[inline(always)]
    fn step(self) -> usize {
        match self {
            Self::Up => 1,
            Self::DownRight => STRIDE - 1,
            Self::Right => STRIDE,
            Self::UpRight => STRIDE + 1,
        }
    }
}

/// A set of lines that run in one direction.
#[derive(Clone, Copy, Debug)]
pub struct Lines {
    /// The bit of each line's first cell.
    starts: u64,
    direction: Direction,
}

impl Lines {
    /// The lines whose four cells are all in `cells`.
    #[inline(always)]
    pub fn within(cells: CellSet, direction: Direction) -> Self {
        let pairs = cells.bits() & (cells.bits() >> direction.step());
        Self { starts: pairs & (pairs >> (2 * direction.step())), direction }
    }

    /// The lines that hold at least one of `cells`.
    #[inline(always)]
    pub fn through(self, cells: CellSet) -> Self {
        let step = self.direction.step();
        let pairs = cells.bits() | (cells.bits() >> step);
        Self { starts: self.starts & (pairs | (pairs >> (2 * step))), ..self }
    }

    /// The lines that hold at least two of `cells`.
    #[inline(always)]
    pub fn through_two(self, cells: CellSet) -> Self {
        let at = |place: usize| cells.bits() >> (place * self.direction.step());
        let (first, second, third, fourth) = (at(0), at(1), at(2), at(3));
        let one_in_each_half = (first | second) & (third | fourth);
        let two = one_in_each_half | (first & second) | (third & fourth);
        Self { starts: self.starts & two, ..self }
    }

    /// The lines of either set. Both must run in the same direction.
    pub fn union(self, other: Self) -> Self {
        Self { starts: self.starts | other.starts, ..self }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.starts.count_ones() as usize
    }

    /// The four cells of each line.
    #[inline(always)]
    pub fn cell_sets(self) -> impl Iterator<Item = CellSet> {
        let pair = 1 | (1 << self.direction.step());
        let shape: u64 = pair | (pair << (2 * self.direction.step()));
        CellSet::from_bits(self.starts)
            .iter()
            .map(move |first| CellSet::from_bits(shape << first.index()))
    }

    pub fn iter(self) -> impl Iterator<Item = Line> {
        let step = self.direction.step();
        CellSet::from_bits(self.starts).iter().map(move |first| {
            [0, 1, 2, 3].map(|place| Cell::from_index(first.index() + place * step))
        })
    }
}

impl CellSet {
    #[inline(always)]
    pub fn has_line(self) -> bool {
        // No early exit: a branch for each direction costs more than it saves.
        let starts = |direction| Lines::within(self, direction).starts;
        Direction::ALL.into_iter().fold(0, |all, direction| all | starts(direction)) != 0
    }

    /// The cells that are in a line of four within this set.
    #[inline(always)]
    pub fn in_lines(self) -> Self {
        let mut cells = 0;
        for direction in Direction::ALL {
            let starts = Lines::within(self, direction).starts;
            let pairs = starts | (starts << direction.step());
            cells |= pairs | (pairs << (2 * direction.step()));
        }
        Self::from_bits(cells)
    }

    /// The cells, empty or not, that make a line of four with three of these discs.
    #[inline(always)]
    pub fn completing(self) -> Self {
        let mut cells = Self::EMPTY;
        for direction in Direction::ALL {
            cells = cells | self.completing_along(direction);
        }
        cells
    }

    /// `completing` in one direction. Discs fall, so a vertical line is only completed from above.
    #[inline(always)]
    pub fn completing_along(self, direction: Direction) -> Self {
        let (discs, step) = (self.bits(), direction.step());
        // The cells with a run of discs directly before them in the line, or directly after.
        let (one_before, one_after) = (discs << step, discs >> step);
        let two_before = one_before & (one_before << step);
        let two_after = one_after & (one_after >> step);
        Self::from_bits(match direction {
            Direction::Up => two_before & (two_before << step),
            _ => {
                (two_before & ((two_before << step) | one_after))
                    | (two_after & ((two_after >> step) | one_before))
            }
        })
    }
}

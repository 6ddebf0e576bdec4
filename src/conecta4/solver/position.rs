//! A board from the side of the player to move.

use super::Bounds;
use crate::conecta4::rules::bits::{self, BOARD, BOTTOM, SIDEWAYS, STRIDE};
use crate::conecta4::rules::{Board, CELLS, Column, Disc};

/// Nobody has four in a row in it. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    own: u64,
    filled: u64,
}

impl Position {
    pub fn new(board: Board, turn: Disc) -> Self {
        Self { own: board.bits(turn), filled: board.filled() }
    }

    /// The discs of the side to move.
    pub fn own(self) -> u64 {
        self.own
    }

    pub fn filled(self) -> u64 {
        self.filled
    }

    pub fn empty(self) -> usize {
        CELLS - self.filled.count_ones() as usize
    }

    fn landing(self, column: Column) -> u64 {
        bits::playable(self.filled) & column.bits()
    }

    pub fn can_play(self, column: Column) -> bool {
        self.landing(column) != 0
    }

    pub fn columns(self) -> impl Iterator<Item = Column> {
        Column::ALL.into_iter().filter(move |&column| self.can_play(column))
    }

    /// The open columns, from the centre out.
    pub fn centre_first(self) -> impl Iterator<Item = Column> {
        Column::CENTRE_FIRST.into_iter().filter(move |&column| self.can_play(column))
    }

    /// The position after a move that is legal and does not win.
    pub fn after(self, column: Column) -> Self {
        Self { filled: self.filled | self.landing(column), ..self.passed() }
    }

    /// The same board with the other side to move.
    pub fn passed(self) -> Self {
        Self { own: self.own ^ self.filled, ..self }
    }

    /// The empty cells that would give the side to move four in a row.
    pub fn threats(self) -> u64 {
        completing(self.own) & !self.filled
    }

    pub fn wins_with(self, column: Column) -> bool {
        self.threats() & self.landing(column) != 0
    }

    pub fn can_win_now(self) -> bool {
        self.threats() & bits::playable(self.filled) != 0
    }

    /// The score of winning with this very move.
    pub fn fastest_win(self) -> i32 {
        self.empty().div_ceil(2) as i32
    }

    /// How many more discs the winner drops, the last included, if `score` is not a draw.
    pub fn winners_moves(self, score: i32) -> usize {
        let most = if score > 0 { self.empty().div_ceil(2) } else { self.empty() / 2 };
        (most + 1).saturating_sub(score.unsigned_abs() as usize)
    }

    /// What is known of the score at a glance.
    pub fn bounds(self) -> Bounds {
        match self.can_win_now() {
            true => Bounds::exactly(self.fastest_win()),
            false => {
                Bounds { least: -(self.empty() as i32 / 2), most: (self.fastest_win() - 1).max(0) }
            }
        }
    }

    /// Unique to the position: in each column, our discs under a marker for the first empty cell.
    pub fn key(self) -> u64 {
        self.own + self.filled + BOTTOM
    }

    pub fn from_key(key: u64) -> Option<Self> {
        let mut filled = 0;
        for column in Column::ALL {
            let shift = column.index() as u32 * STRIDE;
            filled |= ((1 << (key >> shift & 0x1ff).checked_ilog2()?) - 1) << shift;
        }
        Some(Self { own: key & filled, filled }).filter(|position| position.key() == key)
    }

    pub fn mirrored(self) -> Self {
        Self { own: mirror(self.own), filled: mirror(self.filled) }
    }

    /// The one of a position and its mirror image that stands for both.
    pub fn canonical(self) -> Self {
        std::cmp::min_by_key(self, self.mirrored(), |position| position.key())
    }
}

/// The cells, empty or not, that make a line of four with three of `discs`.
#[inline(always)]
pub fn completing(discs: u64) -> u64 {
    let mut cells = discs << 1 & discs << 2 & discs << 3;
    for step in SIDEWAYS {
        let (before, after) = (discs << step, discs >> step);
        let (two_before, two_after) = (before & before << step, after & after >> step);
        cells |=
            two_before & (two_before << step | after) | two_after & (two_after >> step | before);
    }
    cells & BOARD
}

/// Swaps the two halves of the board, then the outer columns of each half.
#[inline(always)]
pub fn mirror(cells: u64) -> u64 {
    const HALF: u32 = 3 * STRIDE;
    const FIRSTS: u64 = 0x1ff | 0x1ff << HALF;
    let cells = cells >> HALF | (cells & ((1 << HALF) - 1)) << HALF;
    (cells & FIRSTS) << (2 * STRIDE) | cells & FIRSTS << STRIDE | cells >> (2 * STRIDE) & FIRSTS
}

//! A board from the side of the player to move.

use super::Bounds;
use crate::conecta4::rules::{Board, CELLS, CellSet, Column, Disc};

/// Nobody has four in a row in it. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    own: CellSet,
    filled: CellSet,
}

impl Position {
    pub fn new(board: Board, turn: Disc) -> Self {
        Self { own: board.cells(turn), filled: board.filled() }
    }

    /// The discs of the side to move.
    pub fn own(self) -> CellSet {
        self.own
    }

    pub fn filled(self) -> CellSet {
        self.filled
    }

    /// How many cells are empty.
    pub fn empty(self) -> usize {
        CELLS - self.filled.len()
    }

    /// Where a disc dropped in `column` would stop: one cell, or none if it is full.
    fn landing(self, column: Column) -> CellSet {
        self.filled.landings() & CellSet::column(column)
    }

    pub fn can_play(self, column: Column) -> bool {
        !self.landing(column).is_empty()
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
        debug_assert!(self.can_play(column), "column {column} is full in {self:?}");
        debug_assert!(!self.wins_with(column), "column {column} ends the game in {self:?}");
        Self { filled: self.filled | self.landing(column), ..self.passed() }
    }

    /// The same board with the other side to move.
    pub fn passed(self) -> Self {
        Self { own: self.filled - self.own, ..self }
    }

    /// The empty cells that would give the side to move four in a row.
    pub fn threats(self) -> CellSet {
        self.own.completing() - self.filled
    }

    pub fn wins_with(self, column: Column) -> bool {
        self.threats().meets(self.landing(column))
    }

    pub fn can_win_now(self) -> bool {
        self.threats().meets(self.filled.landings())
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

    /// What is known of the score without any search.
    pub fn bounds(self) -> Bounds {
        match self.can_win_now() {
            true => Bounds::exactly(self.fastest_win()),
            false => {
                Bounds { lower: -(self.empty() as i32 / 2), upper: (self.fastest_win() - 1).max(0) }
            }
        }
    }

    /// A number that is unique to the position: in each column, the discs of the side to move,
    /// under a marker on the first empty cell.
    pub fn code(self) -> u64 {
        self.own.bits() | self.filled.markers()
    }

    pub fn from_code(code: u64) -> Option<Self> {
        let filled = CellSet::under_markers(code)?;
        let position = Self { own: CellSet::from_bits(code) & filled, filled };
        (position.code() == code).then_some(position)
    }

    pub fn mirrored(self) -> Self {
        Self { own: self.own.mirrored(), filled: self.filled.mirrored() }
    }

    /// The one of a position and its mirror image that stands for both.
    pub fn canonical(self) -> Self {
        std::cmp::min_by_key(self, self.mirrored(), |position| position.code())
    }
}

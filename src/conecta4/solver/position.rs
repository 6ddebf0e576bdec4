//! What the solver is asked and what it answers: a board from the side of the player to move, and
//! what is proven of its score.

use std::ops::Neg;

use crate::common::Outcome;
use crate::conecta4::rules::{Board, CELLS, CellSet, Column, Disc};

/// A position never holds four in a row. The default is the empty board.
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

    pub fn discs(self) -> usize {
        self.filled.len()
    }

    /// Where a disc dropped in `column` would stop: one cell, or none if it is full.
    pub fn landing(self, column: Column) -> CellSet {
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

    /// Where each move leads, apart from those that win.
    pub fn successors(self) -> impl Iterator<Item = Self> {
        self.columns().filter(move |&column| !self.wins_with(column)).map(move |c| self.after(c))
    }

    /// The same board with the other side to move.
    pub fn passed(self) -> Self {
        Self { own: self.filled - self.own, ..self }
    }

    /// The empty cells that would give the side to move four in a row.
    pub fn threats(self) -> CellSet {
        self.own.completing() - self.filled
    }

    #[inline]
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

    /// The score of a win with the `moves`-th disc from now, and of a loss to the rival's. On a
    /// board that is full before then, they are those of the slowest win and loss.
    pub fn scores_in(self, moves: usize) -> (i32, i32) {
        let score = |most: usize| (most + 1).saturating_sub(moves).max(1) as i32;
        (score(self.empty().div_ceil(2)), -score(self.empty() / 2))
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

    pub fn mirrored(self) -> Self {
        Self { own: self.own.mirrored(), filled: self.filled.mirrored() }
    }

    /// The position or its mirror image. Both give the same one.
    pub fn canonical(self) -> Self {
        self.min(self.mirrored())
    }
}

/// The score lies from `lower` to `upper`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

/// When a search may stop: `Bounds::has_outcome` or `Bounds::is_exact`.
pub type StopRule = fn(Bounds) -> bool;

impl Bounds {
    /// Wider than any score.
    pub const UNKNOWN: Self = Self { lower: -31, upper: 31 };

    pub fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    /// What a test against `alpha` proves by returning `value`.
    pub fn from_test(value: i32, alpha: i32) -> Self {
        match value > alpha {
            true => Self { lower: value, ..Self::UNKNOWN },
            false => Self { upper: value, ..Self::UNKNOWN },
        }
    }

    /// The bound that tells whether the score is above `alpha`, if one does.
    #[inline(always)]
    pub fn answer(self, alpha: i32) -> Option<i32> {
        if self.lower > alpha {
            Some(self.lower)
        } else if self.upper <= alpha {
            Some(self.upper)
        } else {
            None
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bounds of the better of two moves.
    pub fn best(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }

    pub fn is_exact(self) -> bool {
        self.lower >= self.upper
    }

    pub fn has_outcome(self) -> bool {
        self.outcome().is_some()
    }

    pub fn outcome(self) -> Option<Outcome> {
        match (self.lower, self.upper) {
            (1.., _) => Some(Outcome::Win),
            (_, ..0) => Some(Outcome::Loss),
            (0, 0) => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// The next test to make. Tests go from zero outwards, which settles the outcome first, and
    /// most scores are small.
    pub fn next_alpha(self) -> i32 {
        (-1).min(self.upper - 1).max(self.lower)
    }
}

/// The same bounds for the other player.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}

/// The same test for the other player: our score is above `alpha` exactly when theirs is not above
/// this.
#[inline(always)]
pub fn rival_alpha(alpha: i32) -> i32 {
    -alpha - 1
}

//! A position with both sides' threats, and the moves that do not lose at once.
//!
//! A *threat* is an empty cell that would complete a line of four, whether or not a disc can be
//! dropped on it yet.

use super::position::{Position, rival_alpha};
use crate::conecta4::rules::{COLUMNS, Cell, CellSet, Column};

/// A position in which the side to move has no win in one.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// The discs of the side to move.
    pub own: CellSet,
    pub filled: CellSet,
    pub own_threats: CellSet,
    pub rival_threats: CellSet,
    /// The cell of the last move. At the root it is any, which can affect only the order of moves.
    pub last: Cell,
    /// How many cells are empty.
    pub empty: i32,
}

impl Node {
    pub fn new(position: Position) -> Self {
        debug_assert!(!position.can_win_now(), "{position:?} needs no search");
        Self {
            own: position.own(),
            filled: position.filled(),
            own_threats: position.threats(),
            rival_threats: position.passed().threats(),
            last: Cell::default(),
            empty: position.empty() as i32,
        }
    }

    #[inline(always)]
    pub fn rival(&self) -> CellSet {
        self.filled - self.own
    }

    /// 0 if the side to move plays as the first player, who never gets the last disc, and else 1.
    #[inline(always)]
    pub fn side(&self) -> usize {
        self.empty as usize % 2
    }

    /// How many more discs can fall before a test against `alpha` is decided. A win that comes
    /// later scores too little to count.
    #[inline(always)]
    pub fn horizon(&self, alpha: i32) -> i32 {
        self.empty - 2 * alpha.max(rival_alpha(alpha))
    }

    /// The node after a disc on `cell`, which is one of `safe_moves`.
    #[inline(always)]
    pub fn after(&self, cell: Cell) -> Self {
        self.after_with(cell, self.threats_after(cell.into()))
    }

    /// The node after each of `safe_moves`, from left to right.
    #[inline(always)]
    pub fn children(&self) -> impl Iterator<Item = Self> {
        // With a fixed count and no jump, the columns are worked out together in vector registers.
        let mut threats = [CellSet::EMPTY; COLUMNS.next_power_of_two()];
        for (index, threats) in threats.iter_mut().enumerate() {
            let column = CellSet::column(Column::ALL[index % COLUMNS]);
            *threats = self.threats_after(self.filled.landings() & column);
        }
        self.safe_moves().iter().map(
            #[inline(always)]
            move |cell| self.after_with(cell, threats[cell.column().index()]),
        )
    }

    /// The threats of the side to move, once it has a disc on `cell`.
    #[inline(always)]
    fn threats_after(&self, cell: CellSet) -> CellSet {
        (self.own | cell).completing() - (self.filled | cell)
    }

    #[inline(always)]
    fn after_with(&self, cell: Cell, movers_threats: CellSet) -> Self {
        debug_assert!(self.safe_moves().contains(cell));
        Self {
            own: self.rival(),
            filled: self.filled | cell,
            own_threats: self.rival_threats - cell,
            rival_threats: movers_threats,
            last: cell,
            empty: self.empty - 1,
        }
    }

    /// The cells where a disc does not let the rival win with the next one.
    #[inline(always)]
    pub fn safe_moves(&self) -> CellSet {
        let playable = self.filled.landings();
        let to_block = playable & self.rival_threats;
        let candidates = if to_block.is_empty() { playable } else { to_block };
        if to_block.has_several() {
            CellSet::EMPTY
        } else {
            candidates - self.rival_threats.below()
        }
    }
}

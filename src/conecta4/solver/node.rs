//! A position with both sides' threats, and the moves that do not lose at once.
//!
//! A *threat* is an empty cell that would complete a line of four, whether or not a disc can be
//! dropped on it yet.

use super::position::Position;
use crate::conecta4::rules::CellSet;

/// A position in which the side to move has no win in one.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// The discs of the side to move.
    pub own: CellSet,
    pub filled: CellSet,
    pub own_threats: CellSet,
    pub rival_threats: CellSet,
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

    /// The node after a disc on `cell`, a set that holds just one of `safe_moves`.
    #[inline(always)]
    pub fn after(&self, cell: CellSet) -> Self {
        debug_assert!(cell.len() == 1 && cell.meets(self.safe_moves()));
        let filled = self.filled | cell;
        Self {
            own: self.rival(),
            filled,
            own_threats: self.rival_threats - cell,
            rival_threats: (self.own | cell).completing() - filled,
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

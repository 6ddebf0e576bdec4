//! A position with both sides' threats, and the moves that do not lose at once.

use super::position::completing;
use super::{Bounds, Position, zugzwang};
use crate::conecta4::rules::bits;

/// The side to move cannot win with this move.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub own: u64,
    pub filled: u64,
    /// Empty cells that would complete a line of ours.
    pub threats: u64,
    /// Empty cells that would complete a line of the rival's.
    pub dangers: u64,
    pub empty: i32,
}

/// Where the forced moves from a node lead.
pub enum Settled {
    /// A bound that answers the test, for the side to move at the first node.
    Answer(i32),
    /// A node with a choice, and whether the other side is to move there.
    Choice(Node, bool),
}

impl Node {
    pub fn new(position: Position) -> Self {
        Self {
            own: position.own(),
            filled: position.filled(),
            threats: position.threats(),
            dangers: position.passed().threats(),
            empty: position.empty() as i32,
        }
    }

    #[inline(always)]
    pub fn rival(&self) -> u64 {
        self.own ^ self.filled
    }

    /// The node after a disc on `cell`, one of `safe_moves`.
    #[inline(always)]
    pub fn after(&self, cell: u64) -> Self {
        let filled = self.filled | cell;
        Self {
            own: self.rival(),
            filled,
            threats: self.dangers & !cell,
            dangers: completing(self.own | cell) & !filled,
            empty: self.empty - 1,
        }
    }

    /// The cells where a disc does not let the rival win with the next one.
    #[inline(always)]
    pub fn safe_moves(&self) -> u64 {
        let playable = bits::playable(self.filled);
        let forced = playable & self.dangers;
        let candidates = if forced == 0 { playable } else { forced };
        if forced & forced.wrapping_sub(1) == 0 { candidates & !(self.dangers >> 1) } else { 0 }
    }

    /// Follows forced moves, which cost no table entry, until the test against `pivot` is answered
    /// or someone has a choice.
    #[inline(always)]
    pub fn settle(mut self, mut pivot: i32) -> Settled {
        let mut swapped = false;
        let value = loop {
            let moves = self.safe_moves();
            if moves == 0 {
                break -(self.empty / 2);
            }
            // Neither side wins with its next disc.
            let range =
                Bounds { least: -((self.empty - 2).max(0) / 2), most: (self.empty - 1) / 2 };
            if let Some(value) = range.answer(pivot) {
                break value;
            }
            if moves & (moves - 1) != 0 {
                match zugzwang::ceiling(&self) {
                    ceiling if ceiling <= pivot => break ceiling,
                    _ => return Settled::Choice(self, swapped),
                }
            }
            (self, pivot, swapped) = (self.after(moves), -pivot - 1, !swapped);
        };
        Settled::Answer(if swapped { -value } else { value })
    }
}

//! The history heuristic: a cell that has lately caused cutoffs is tried sooner everywhere.
//!
//! Its three numbers change only the speed. No fit of them is on record.

use super::node::Node;
use crate::conecta4::rules::Cell;

/// What one unit of reward adds to a cell's value.
const GAIN: i32 = 64;
/// Each unit of reward or penalty also fades the old value by one part in this many, which keeps
/// it within `GAIN * FADE` of zero.
const FADE: i32 = 64;
/// How much value makes one point of a move's priority.
const PER_POINT: i32 = 72;

/// A value for each side and cell.
pub struct History([[i32; Cell::INDICES]; 2]);

impl History {
    pub const BLANK: Self = Self([[0; Cell::INDICES]; 2]);

    /// What to add to the priority of playing `cell` at `node`.
    #[inline(always)]
    pub fn bonus(&self, node: &Node, cell: Cell) -> i32 {
        self.0[side(node)][cell.index()] / PER_POINT
    }

    /// A negative `amount` is a penalty.
    #[inline(always)]
    pub fn reward(&mut self, node: &Node, cell: Cell, amount: i32) {
        let value = &mut self.0[side(node)][cell.index()];
        *value += GAIN * amount - *value * amount.abs() / FADE;
    }
}

/// Within one search, the count of empty cells tells whose turn it is.
#[inline(always)]
fn side(node: &Node) -> usize {
    node.empty as usize % 2
}

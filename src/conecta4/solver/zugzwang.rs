//! Ceilings on a score, from a rival who only ever answers.
//!
//! The rival pairs up the empty cells, and whenever we take one of a pair takes the other. A pair
//! is two cells one above the other, of which we must take the lower, or two cells that can both
//! be played now, of which we are credited with both. If our discs and the cells that this leaves
//! us hold no line, we cannot win. The pairs are Allis's *claimeven* and *baseinverse*. Only the
//! empty cells are counted, so all this holds however the discs got there.

use super::Bounds;
use super::node::Node;
use crate::conecta4::rules::Cell;
use crate::conecta4::rules::bits::{self, BOARD, BOTTOM, DIRECTIONS, EVEN_ROWS, ODD_ROWS};

#[inline(always)]
pub fn ceiling(node: &Node) -> i32 {
    let (empty, playable) = (BOARD ^ node.filled, bits::playable(node.filled));
    let claimed = EVEN_ROWS & empty & !playable;
    // The game ends before anyone gets above a threat that the rival is sure to be given.
    let out_of_reach = from_lowest(node.dangers & claimed);
    let left_to_us = empty & !claimed & !out_of_reach;

    if node.empty % 2 == 0 {
        // An even number of columns stop on an even row, and those cells pair up.
        if !has_line(node.own | left_to_us) {
            return -forced_win(out_of_reach).max(has_line(node.rival() | claimed).into());
        }
    } else {
        // One column must be paired the other way, giving the rival its odd rows. Its top cell is
        // then left over, which is harmless if a threat of theirs ends the game below it.
        let mut odd_dangers = node.dangers & ODD_ROWS & !playable;
        while odd_dangers != 0 {
            let column = Cell::at(odd_dangers.trailing_zeros()).column.bits();
            let closed = from_lowest(odd_dangers & column);
            let below = column & empty & !closed & (EVEN_ROWS | playable);
            if !has_line(node.own | left_to_us & !column | below) {
                return -forced_win(closed | out_of_reach & !column);
            }
            odd_dangers &= !column;
        }
    }
    if has_line(node.own | empty) { Bounds::UNKNOWN.most } else { 0 }
}

/// The least that the rival scores when we must end by playing under one of the threats at the
/// foot of `closed`. Until we do, those cells and the ones beneath them stay empty.
#[inline(always)]
fn forced_win(closed: u64) -> i32 {
    (closed | closed >> 1).count_ones() as i32 / 2
}

#[inline(always)]
fn has_line(cells: u64) -> bool {
    DIRECTIONS.into_iter().fold(0, |starts, step| starts | bits::line_starts(cells, step)) != 0
}

/// In each column, the lowest of `cells` and everything above it.
#[inline(always)]
pub fn from_lowest(cells: u64) -> u64 {
    // The spare row stops the borrow in a column with no cell.
    let stopped = cells | BOTTOM << 8;
    BOARD & (stopped | !(stopped - BOTTOM))
}

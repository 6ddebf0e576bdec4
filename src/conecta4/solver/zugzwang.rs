//! Upper bounds on a score, from a rival who only ever answers.
//!
//! The rival pairs up the empty cells, and whenever we take one of a pair takes the other. A pair
//! is two cells one above the other, of which we must take the lower, or two cells that can both
//! be played now, of which we are credited with both. If our discs and the cells that this leaves
//! us hold no line, we cannot win. The pairs are Allis's *claimeven* and *baseinverse*. Only the
//! empty cells are counted, so all this holds however the discs got there.

use super::bounds::Bounds;
use super::node::Node;
use crate::conecta4::rules::{CellSet, Direction, Lines};

/// An upper bound on the score of the side to move.
#[inline(always)]
pub fn upper_bound(node: &Node) -> i32 {
    let (empty, playable) = (!node.filled, node.filled.landings());
    // The upper cell of each vertical pair goes to the rival.
    let claimed = (empty & CellSet::EVEN_ROWS) - playable;
    // The game ends before anyone gets above a threat that the rival is sure to be given.
    let closed = (node.rival_threats & claimed).and_higher();
    let left_to_us = empty - claimed - closed;

    if node.empty % 2 == 0 {
        // An even number of the playable cells are on even rows, so those pair up with each other.
        let (ours, theirs) = (node.own | left_to_us, node.rival() | (claimed - closed));
        if theirs.has_line() {
            // A line among the rival's own cells wins by the last disc at the latest.
            if comes_first(theirs, ours, node.filled) {
                return -forced_win(closed).max(1);
            }
        } else if !ours.has_line() {
            return -forced_win(closed);
        }
    } else {
        // One column must be paired the other way, giving the rival its odd rows. Its top cell is
        // then left over, which is harmless if a threat of theirs ends the game below it.
        let mut odd_threats = (node.rival_threats & CellSet::ODD_ROWS) - playable;
        while let Some(threat) = odd_threats.first() {
            let column = CellSet::column(threat.column());
            let closed_here = (odd_threats & column).and_higher();
            let ours_here = ((column & empty) - closed_here) & (CellSet::EVEN_ROWS | playable);
            if !(node.own | (left_to_us - column) | ours_here).has_line() {
                return -forced_win(closed_here | (closed - column));
            }
            odd_threats = odd_threats - column;
        }
    }
    Bounds::UNKNOWN.upper
}

/// Allis's *aftereven*: whether the rival completes a line within `theirs` before we can complete
/// any within `ours`. The cells under a line are filled before it, and the rival gets its share.
#[inline(always)]
fn comes_first(theirs: CellSet, ours: CellSet, filled: CellSet) -> bool {
    for direction in Direction::ALL {
        for line in Lines::within(ours, direction).cell_sets() {
            if !(theirs & (filled | line.and_lower())).has_line() {
                return false;
            }
        }
    }
    true
}

/// The least that the rival scores when we must end by playing under one of the threats at the
/// foot of `closed`. Until we do, those cells and the ones beneath them stay empty.
#[inline(always)]
fn forced_win(closed: CellSet) -> i32 {
    (closed | closed.below()).len() as i32 / 2
}

//! Upper bounds on a score, from a rival who only ever answers.
//!
//! The rival pairs up the empty cells, and whenever we take one of a pair takes the other. A pair
//! is two cells one above the other, of which we must take the lower, or two cells that can both
//! be played now, of which we are credited with both. If our discs and the cells that this leaves
//! us hold no line, we cannot win. The pairs are Allis's *claimeven* and *baseinverse*. Only the
//! empty cells are counted, so all this holds however the discs got there.
//!
//! The vertical pairs give the rival the even rows. A column can be *flipped* to give it the odd
//! ones. Its top cell is then left over, which is harmless if a threat of the rival's ends the game
//! below it. The playable cells pair up if the flipped columns and the empty cells are both even
//! in number, or both odd. So the first player needs one odd threat, and the second none or two.

use super::node::Node;
use crate::conecta4::rules::{CellSet, Direction, Lines};

/// An upper bound on the score of the side to move, if there is one that is not above `alpha`.
#[inline(always)]
pub fn upper_bound(node: &Node, alpha: i32) -> Option<i32> {
    // Only a threat can make the rival win before the last disc.
    if alpha < -1 && -forced_win(node.rival_threats.and_higher()) > alpha {
        return None;
    }
    if node.side() == 0
        && let Some(upper) = bound_by_pairs(node, CellSet::EMPTY)
        && upper <= alpha
    {
        return Some(upper);
    }
    let odd_threats = (node.rival_threats & CellSet::ODD_ROWS) - node.filled.landings();
    if odd_threats.is_empty() {
        return None;
    }
    let lowest_in_each_column = odd_threats - odd_threats.and_higher().above();
    for threats in lowest_in_each_column.subsets() {
        if threats.len() % 2 == node.side()
            && let Some(upper) = bound_by_pairs(node, threats.whole_columns())
            && upper <= alpha
        {
            return Some(upper);
        }
    }
    None
}

/// The bound that the pairs give with these columns `flipped`, if they give one.
#[inline(always)]
fn bound_by_pairs(node: &Node, flipped: CellSet) -> Option<i32> {
    // The upper cell of each vertical pair goes to the rival.
    let rows = (CellSet::EVEN_ROWS - flipped) | (CellSet::ODD_ROWS & flipped);
    let claimed = rows - node.filled - node.filled.landings();
    // The game ends before anyone gets above a threat that the rival is sure to be given.
    let closed = (node.rival_threats & claimed).and_higher();
    let ours = node.own | (!node.filled - claimed - closed);
    let theirs = node.rival() | (claimed - closed);
    if theirs.has_line() {
        // A line among the rival's own cells wins by the last disc at the latest.
        comes_first(theirs, ours, node.filled).then_some(-forced_win(closed).max(1))
    } else {
        (!ours.has_line()).then_some(-forced_win(closed))
    }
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

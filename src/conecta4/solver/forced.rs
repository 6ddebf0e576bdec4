//! Follows forced moves, which need neither a search nor an entry in the transposition table.

use super::bounds::{Bounds, rival_alpha};
use super::node::Node;
use super::zugzwang;

/// Where the forced moves from a node lead.
pub enum Settled {
    /// A bound that answers the test, for the side to move at the first node.
    Answer(i32),
    /// A node with several safe moves, which has to be searched.
    Open {
        node: Node,
        /// The side to move there is not the one that was to move at the first node.
        turn_changed: bool,
    },
}

/// Plays on until the test against `alpha` is answered by rule, or someone has a choice.
#[inline(always)]
pub fn settle(mut node: Node, mut alpha: i32) -> Settled {
    let mut turn_changed = false;
    let value = loop {
        let moves = node.safe_moves();
        let Some(first) = moves.first() else {
            // The rival wins with its next disc. On a full board this is 0, a draw.
            break -(node.empty / 2);
        };
        // Neither side wins with its next disc, which can answer the test only near its horizon.
        if node.horizon(alpha) <= 3 {
            let possible =
                Bounds { lower: -((node.empty - 2).max(0) / 2), upper: (node.empty - 1) / 2 };
            if let Some(value) = possible.answer(alpha) {
                break value;
            }
        }
        if moves.has_several() {
            if let Some(upper) = zugzwang::upper_bound(&node, alpha) {
                break upper;
            }
            return Settled::Open { node, turn_changed };
        }
        node = node.after(first);
        alpha = rival_alpha(alpha);
        turn_changed = !turn_changed;
    };
    Settled::Answer(if turn_changed { -value } else { value })
}

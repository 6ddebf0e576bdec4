//! The chain of tiles on the table.

use std::collections::VecDeque;

use super::moves::{Ends, Move, Side};
use super::tile::Pip;

/// The tiles from left to right, each turned so that touching halves match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board(VecDeque<(Pip, Pip)>);

impl Board {
    pub fn ends(&self) -> Option<Ends> {
        Some(Ends { left: self.0.front()?.0, right: self.0.back()?.1 })
    }

    pub fn chain(&self) -> impl ExactSizeIterator<Item = (Pip, Pip)> {
        self.0.iter().copied()
    }

    /// Lays a move that the caller has found legal.
    pub(super) fn lay(&mut self, play: Move) {
        let Ends { left, right } = play.ends_after(self.ends());
        match play {
            Move::Lay(tile, Side::Left) => self.0.push_front((left, tile.opposite(left))),
            Move::Lay(tile, Side::Right) => self.0.push_back((tile.opposite(right), right)),
            Move::Tapicu(_) => {
                self.0.push_front((left, left));
                self.0.push_back((right, right));
            }
        }
    }
}

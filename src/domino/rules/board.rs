//! The chain of tiles on the table.

use std::collections::VecDeque;

use super::{Move, Pip, Tile, TileSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// The two numbers that the chain shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ends {
    pub left: Pip,
    pub right: Pip,
}

impl Ends {
    pub fn on(self, side: Side) -> Pip {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
        }
    }

    pub fn differ(self) -> bool {
        self.left != self.right
    }

    /// Every tile that matches an end.
    pub fn fitting(self) -> TileSet {
        TileSet::suit(self.left) | TileSet::suit(self.right)
    }

    /// The doubles of the two ends.
    pub fn doubles(self) -> TileSet {
        TileSet::from(Tile::double(self.left)) | Tile::double(self.right)
    }
}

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
        let after = play.ends_after(self.ends());
        match play {
            Move::Lay(tile, Side::Left) => {
                self.0.push_front((after.left, tile.opposite(after.left)))
            }
            Move::Lay(tile, Side::Right) => {
                self.0.push_back((tile.opposite(after.right), after.right));
            }
            Move::Tapicu(Ends { left, right }) => {
                self.0.push_front((left, left));
                self.0.push_back((right, right));
            }
        }
    }
}

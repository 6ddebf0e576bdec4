//! Threats: empty cells that would give one side four in a row.

use crate::conecta4::rules::{Cell, CellSet, Direction};
use crate::conecta4::solver::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub cell: Cell,
    /// The direction of the line that a disc there would complete.
    pub direction: Direction,
}

impl Threat {
    /// The mover's threats among `cells`, from left to right and from the bottom up.
    pub fn among(position: Position, cells: CellSet) -> impl Iterator<Item = Self> {
        (position.threats() & cells).iter().filter_map(move |cell| {
            let completes =
                |&each: &Direction| position.own().completing_along(each).contains(cell);
            Some(Self { cell, direction: Direction::ALL.into_iter().find(completes)? })
        })
    }
}

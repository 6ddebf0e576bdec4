//! Threats: empty cells that would give one side four in a row.

use crate::conecta4::rules::{Cell, CellSet, Column, Direction};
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

    /// The rival's threat directly above a disc dropped in `column`. That disc must not win.
    pub fn opened_by(position: Position, column: Column) -> Option<Self> {
        Self::in_column(position.after(column), column)
    }

    /// The threat that the side to move completes by playing `column`.
    pub fn in_column(position: Position, column: Column) -> Option<Self> {
        Self::among(position, position.landing(column)).next()
    }
}

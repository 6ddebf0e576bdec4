//! Discs that fall, and who has won.

use super::cell::{Cell, Column, ROWS};
use super::cell_set::CellSet;
use super::lines::{Direction, Line, Lines};
use super::player::Disc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Disc, Line),
    /// Only on a board that was typed in.
    BothWon([Line; 2]),
    Draw,
}

/// Discs get here only by falling, so none floats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board([CellSet; 2]);

impl Board {
    pub fn cells(self, disc: Disc) -> CellSet {
        self.0[disc]
    }

    pub fn filled(self) -> CellSet {
        self.0[0] | self.0[1]
    }

    pub fn count(self, disc: Disc) -> usize {
        self.cells(disc).len()
    }

    pub fn at(self, cell: Cell) -> Option<Disc> {
        Disc::BOTH.into_iter().find(|&disc| self.cells(disc).contains(cell))
    }

    /// The discs in `column`, from the bottom up.
    pub fn discs(self, column: Column) -> impl Iterator<Item = Disc> {
        (0..ROWS).filter_map(move |row| self.at(Cell::new(column, row)))
    }

    /// Where a disc dropped in `column` would stop, unless it is full.
    pub fn landing(self, column: Column) -> Option<Cell> {
        (self.filled().landings() & CellSet::column(column)).first()
    }

    /// The board with one more disc, unless the column is full.
    pub fn with(mut self, disc: Disc, column: Column) -> Option<Self> {
        self.place(disc, self.landing(column)?);
        Some(self)
    }

    /// Puts a disc on a cell that `landing` gave.
    pub fn place(&mut self, disc: Disc, cell: Cell) {
        assert_eq!(self.landing(cell.column()), Some(cell), "a disc would not stop there");
        self.0[disc] = self.0[disc] | cell;
    }

    /// Every line of four that `disc` has.
    pub fn lines(self, disc: Disc) -> impl Iterator<Item = Line> {
        Direction::ALL
            .into_iter()
            .flat_map(move |direction| Lines::within(self.cells(disc), direction).iter())
    }

    pub fn ending(self) -> Option<Ending> {
        match Disc::BOTH.map(|disc| self.lines(disc).next()) {
            [Some(black), Some(white)] => Some(Ending::BothWon([black, white])),
            [Some(line), None] => Some(Ending::Won(Disc::Black, line)),
            [None, Some(line)] => Some(Ending::Won(Disc::White, line)),
            [None, None] => (self.filled() == CellSet::ALL).then_some(Ending::Draw),
        }
    }

    /// False if the colours differ by more discs than alternating play can give.
    pub fn is_balanced(self) -> bool {
        self.count(Disc::Black).abs_diff(self.count(Disc::White)) <= 1
    }
}

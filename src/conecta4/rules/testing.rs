//! Random boards for tests, and the lines of four found without bitboards.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::board::Board;
use super::cell::{Cell, Column, ROWS};
use super::lines::Line;
use super::player::Disc;
use crate::common::Random;

/// A game in progress with `discs` discs, and the colour on turn. Unless `alternating`, the
/// colours fell in any order, as on a board that was typed in.
pub fn open_board(discs: usize, alternating: bool, random: &mut Random) -> (Board, Disc) {
    loop {
        let add = |(board, disc): (Board, Disc), _| {
            let boards = Column::ALL.into_iter().filter_map(|column| board.with(disc, column));
            let next = boards.filter(|next| next.ending().is_none()).choose(random)?;
            Some((next, if alternating || random.random() { disc.other() } else { disc }))
        };
        if let Some(found) = (0..discs).try_fold((Board::default(), Disc::Black), add) {
            return found;
        }
    }
}

pub fn all_lines() -> Vec<Line> {
    let cell = |column: i32, row: i32| {
        let row = usize::try_from(row).ok().filter(|&row| row < ROWS)?;
        Some(Cell::new(*Column::ALL.get(column as usize)?, row))
    };
    let mut lines = Vec::new();
    for (right, up) in [(0, 1), (1, -1), (1, 0), (1, 1)] {
        for (column, row) in (0..6).flat_map(|column| (0..8).map(move |row| (column, row))) {
            let cells: Vec<Cell> =
                (0..4).filter_map(|n| cell(column + n * right, row + n * up)).collect();
            lines.extend(Line::try_from(cells));
        }
    }
    lines
}

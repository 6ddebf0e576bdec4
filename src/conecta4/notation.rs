//! A game as text: the column of each move from the empty board, such as `33425`.

use super::rules::{Board, Column, Disc};
use crate::ui::Lang;

/// The columns of `moves` and the board that they give, or what is wrong with which move.
pub fn read(moves: &str, lang: Lang) -> Result<(Vec<Column>, Board), String> {
    let (mut columns, mut board, mut disc) = (Vec::new(), Board::default(), Disc::Black);
    for (digit, number) in moves.chars().zip(1..) {
        let column = Column::from_digit(digit).ok_or_else(|| lang.move_is_no_column(number))?;
        if board.ending().is_some() {
            return Err(lang.move_after_the_end(number));
        }
        board = board
            .with(disc, column)
            .ok_or_else(|| lang.move_in_full_column(number, column.number()))?;
        columns.push(column);
        disc = disc.other();
    }
    Ok((columns, board))
}

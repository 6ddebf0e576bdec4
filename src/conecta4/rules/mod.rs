//! The rules of four in a row.
//!
//! - `disc`, `cell`: the two colours, and places on the board.
//! - `cell_set`: a set of cells, as a bitboard.
//! - `lines`: the lines of four in a set of cells.
//! - `board`: discs that fall, and who has won.
//! - `player`: a person, or the machine.
//! - `game`: turns, undo, the ending and what it scores.
//! - `saved`: the current game, and those that it replaced.

mod board;
mod cell;
mod cell_set;
mod game;
mod lines;
mod player;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, Ending};
pub use cell::{CELLS, COLUMNS, Cell, Column, ROWS};
pub use cell_set::CellSet;
pub use game::{Game, Refusal};
pub use lines::{Direction, Line, Lines};
pub use player::{Disc, Player, Strength};

//! The rules of four in a row.
//!
//! - `player`: the two colours, and the person or the machine who plays each.
//! - `cell`, `cell_set`: places on the board, and sets of them as bitboards.
//! - `lines`: the lines of four in a set of cells.
//! - `board`: discs that fall, and who has won.
//! - `game`: turns, undo, the ending and what it scores.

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

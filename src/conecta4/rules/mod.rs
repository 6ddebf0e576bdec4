//! The rules of four in a row.
//!
//! - `disc`, `cell`: the two colours, and places on the board.
//! - `bits`: sets of cells as bit masks.
//! - `board`: discs that fall, and lines of four.
//! - `player`: people's names, and the machine.
//! - `game`: turns, undo, the ending and what it scores.
//! - `shelf`: the current game, and those that it replaced.

pub mod bits;
mod board;
mod cell;
mod disc;
mod game;
mod player;
mod shelf;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, Ending, Line, Oddity};
pub use cell::{CELLS, COLUMNS, Cell, Column, ROWS};
pub use disc::Disc;
pub use game::{Game, Refusal};
pub use player::{BadName, Name, Player};
pub use shelf::Shelf;

//! The rules of dominoes with a double-six set.
//!
//! - `tile`, `tile_set`: the pieces, and sets of them as bitboards.
//! - `ends`: the two numbers that a tile has to match.
//! - `moves`: what a hand may play.
//! - `board`: the chain on the table.
//! - `game`: turns, drawing, passing and the ending.
//! - `view`: what one player knows of a game.

mod board;
mod ends;
mod game;
mod moves;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tile;
mod tile_set;
mod view;

pub use board::Board;
pub use ends::{Ends, Side};
pub use game::{Action, Deal, Event, Game, HAND_SIZE, Refusal, Seat, closed_outcome};
pub use moves::{Move, Moves};
pub use tile::{Pip, Tile};
pub use tile_set::TileSet;
pub use view::{Sighting, View};

//! The rules of dominoes with a double-six set.
//!
//! - `tile`, `tile_set`: the pieces, and sets of them as bitboards.
//! - `ends`: the two numbers that a tile has to match.
//! - `moves`: what a hand may play.
//! - `board`: the chain on the table.
//! - `seat`, `deal`: the two players, and the tiles that each will get.
//! - `game`: turns, drawing, passing and the ending.
//! - `showdown`: who wins when play has ended, and by how many points.
//! - `standing`: a match to 100.
//! - `view`: what one player knows of a game.

mod board;
mod deal;
mod game;
mod moves;
mod scoring;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tile;
mod tile_set;
mod view;

pub use board::Board;
pub use deal::{Deal, HAND_SIZE, Seat};
pub use game::{Action, Event, Game, Refusal};
pub use moves::{Ends, Move, Moves, Side};
pub use scoring::{Showdown, Standing};
pub use tile::{Pip, Tile};
pub use tile_set::TileSet;
pub use view::{Sighting, View};

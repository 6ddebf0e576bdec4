//! The rules of dominoes with a double-six set.
//!
//! - `tile`, `tile_set`: the pieces, and sets of them as bitboards.
//! - `moves`: the chain on the table, its two ends, and what a hand may play on them.
//! - `deal`: the two players, and the tiles that each will get.
//! - `scoring`: who wins a hand and by how many points, and a match to 100.
//! - `game`: turns, drawing, passing and the ending.
//! - `view`: what one player knows of a game.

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

pub use deal::{Deal, HAND_SIZE, Seat};
pub use game::{Action, Event, Game, Refusal};
pub use moves::{Board, Ends, Move, Moves, Side};
pub use scoring::{Showdown, Standing};
pub use tile::{Pip, Tile};
pub use tile_set::TileSet;
pub use view::{Sighting, View};

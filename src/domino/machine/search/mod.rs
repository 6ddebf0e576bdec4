//! Rates moves by looking ahead.
//!
//! - `playout`: a determinisation, which places every hidden tile, played to the end.
//! - `equity`: the chance of winning a match from each standing.
//! - `opponent`: the styles and the strength that the other player is assumed to have.
//! - `goal`: what an ending is worth, and a move with its rating.
//! - `monte_carlo`: averages play-outs over the hands that the rival may hold.
//! - `minimax`, `endgame`: exact play once the boneyard is empty.

pub mod endgame;
pub mod equity;
pub mod goal;
pub mod minimax;
pub mod monte_carlo;
pub mod opponent;
pub mod playout;

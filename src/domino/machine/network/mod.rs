//! A small neural network that rates a move without search.
//!
//! - `features`: the state after a move, as the network's input.
//! - `encoding`: turns those features into rows of weights.
//! - `counting`: tables that make the features quick.
//! - `weights`: the network itself, and `policy.bin`, the file of its weights.

pub mod counting;
pub mod encoding;
pub mod features;
pub mod weights;

//! How a player chooses moves without search, and how that is learnt from past games.
//!
//! - `traits`: what a player may like in a move.
//! - `softmax`: a style, which weighs those traits.
//! - `policy`: moves made by a style, or by the network's best rating.
//! - `learning`: the styles that explain past games.
//! - `habit`: what can be said of those styles in a player's words.

pub mod habit;
pub mod learning;
pub mod policy;
pub mod softmax;
pub mod traits;

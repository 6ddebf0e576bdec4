//! Dominoes against the machine. Each part depends only on those listed before it.
//!
//! - `rules`: tiles, moves, the game and the match. No input, output or strategy.
//! - `machine`: chooses and rates moves from what one player can see.
//! - `advice`: judges and explains the user's moves.
//! - `record`: a game as it is saved, and checked when it is read.
//! - `screens`: the game at the prompts, the count, the hint, the review and the lessons.
//! - `lab`: the commands that measure and tune the machine.

pub mod advice;
pub mod lab;
mod machine;
pub mod record;
pub mod rules;
pub mod screens;

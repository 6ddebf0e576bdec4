//! Four in a row, on 8 rows by 6 columns. Each part depends only on those listed before it.
//!
//! - `rules`: the board, the players and the game. No input, output or strategy.
//! - `solver`: exact scores.
//! - `machine`: the levels, the opening book, and the analysis of a position.
//! - `advice`: judges and explains a person's moves.
//! - `record`: games as they are saved, and checked when they are read.
//! - `screens`: the game's menu, the hint, the review and the lessons.
//! - `lab`: the commands that solve, build the book and measure.

pub mod advice;
pub mod lab;
mod machine;
pub mod record;
pub mod rules;
pub mod screens;
mod solver;

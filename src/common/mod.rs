//! The small types and helpers that both games use. Nothing here knows the rules of either.
//!
//! - `level`, `outcome`, `ply`: the machine's strength, how a game ended, and a move's number.
//! - `name`, `unicode`: a person's name, and when two texts are the same.
//! - `course`: how a player applies a game's principles, and the search for a puzzle.
//! - `report`: what is kept of the review of a game.
//! - `flaw`: why a value in a file is refused.
//! - `random`, `parallel`: seeds, and jobs that give the same result on any number of threads.
//! - `statistics`: percentages, means and timings.
//! - `sort`: a stable sort that is compiled once.

mod course;
mod flaw;
mod level;
pub mod name;
mod outcome;
pub mod parallel;
mod ply;
mod random;
mod report;
pub mod sort;
mod statistics;
pub mod unicode;

pub use course::{Course, GRADES, Pupil, find_puzzle, toss};
pub use flaw::{Flaw, Foreign, Impossible, or_default, sound_items, sound_values};
pub use level::{LADDER, Level, Rung};
pub use name::{BadName, Name};
pub use outcome::Outcome;
pub use parallel::Series;
pub use ply::{Ply, PlySet};
pub use random::{GameId, Random, Seed};
pub use report::{Finding, Report, Risk};
pub use statistics::{Mean, Timings, distinct_percents, percent};
pub use unicode::{fold_case_and_accents, name_key, printable, takes_room};

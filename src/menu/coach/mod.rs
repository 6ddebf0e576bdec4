//! The player's mistakes across games: which wait to be practised, whether they grow fewer, and
//! which lesson they call for.
//!
//! The coach takes values and returns values. `menu` reads the files for it, and words its results.
//!
//! - `learner`: whose moves a game has.
//! - `judge`: a finished game's report, from its own game's advice.
//! - `logbook`: the finished games, with their reports and tries.
//! - `queue`: the order in which mistakes are practised, and when one is retired.
//! - `lesson`: the lessons of both courses, and how the player stands in them.
//! - `exercise`: a position to practise.
//! - `visit`: one stay in Practicar, from exercise to exercise.
//! - `trend`: the share of good moves, and whether it has changed by more than chance.

mod course;
pub mod filter;
mod learner;
pub mod lessons;
pub mod logbook;
pub mod practice;
pub mod progress;
pub mod puzzle;
mod queue;
pub mod review;
mod trend;

pub use learner::Learner;
pub use queue::{Exercise, PracticeRun, Source};

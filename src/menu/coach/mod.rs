//! The coach: the player's mistakes across games, their practice, and the lessons.
//!
//! What the coach knows:
//!
//! - `learner`: one person at one of the two games.
//! - `logbook`: the finished games, with their reports and tries.
//! - `filter`: the games that a request such as `dominó Ana` asks for.
//! - `queue`: the order in which mistakes are practised, and when one is retired.
//! - `course`: the lessons of both games, and how the player stands in them.
//! - `trend`: the share of good moves, and whether it has changed by more than chance.
//!
//! The coach's screens:
//!
//! - `review`, `practice`, `progress`: Repasar, Practicar and Tu progreso.
//! - `lessons`, `puzzle`, `reward`: Aprender, the puzzles that it shares with Practicar, and what
//!   solving one earns.

mod course;
pub mod filter;
mod learner;
pub mod lessons;
mod logbook;
pub mod practice;
pub mod progress;
pub mod puzzle;
mod queue;
pub mod review;
mod reward;
mod trend;

pub use queue::{Exercise, PracticeRun};

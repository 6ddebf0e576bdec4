//! The player's mistakes across games: which wait to be practised, and whether they grow fewer.
//!
//! It serves both games, and knows each only through the trait `Coached`.
//!
//! - `game`: that trait, and the learner whose moves are judged.
//! - `logbook`: the finished games, judged when they are first needed.
//! - `queue`: the order in which mistakes are practised, and when one is retired.
//! - `visit`: one stay in Practicar, from position to position.
//! - `mode`: a sitting is either play or practice, and what that changes.
//! - `review`: the layout of a review, and its offer of practice.
//! - `trend`: the share of good moves, and whether it has changed by more than chance.
//! - `progress`: the screen Tu progreso.

mod game;
mod logbook;
mod mode;
mod progress;
mod queue;
mod review;
mod trend;
mod visit;

pub use game::{Coached, Learner};
pub use mode::{Exit, Mode};
pub use progress::show_progress;
pub use review::ReviewScreen;
pub use visit::Verdict;

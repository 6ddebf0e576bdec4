//! The results of all games played, kept in `score.dat`.
//!
//! - `tally`: wins, losses and draws.
//! - `result`: what one finished game adds.
//! - `counts`: a tally for each row, with each game counted once.
//! - `file`: reads and writes `score.dat`.

mod counts;
mod file;
mod result;
mod tally;

pub use counts::Score;
pub use file::{ScoreFile, ScoreTrouble};
pub use result::{GameResult, Row};
pub use tally::Tally;

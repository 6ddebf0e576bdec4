//! The results of all games played, kept in `score.dat`.
//!
//! - `tally`: wins, losses and draws.
//! - `result`: what one finished game adds.
//! - `counts`: a tally for each row, with each game counted once.
//! - `foreign`: the counts in another program's file.

mod counts;
mod foreign;
mod result;
mod tally;

pub use counts::Score;
pub use result::{GameResult, Row};
pub use tally::Tally;

//! The commands that measure and tune the domino machine.
//!
//! - `rival`: the reference players, and a seeded game or match between two of them.
//! - `arena`: a level against the rivals, on seeded deals.
//! - `calibration`: the hint's chances against what happens, and the costly moves explained.
//! - `fitting`: the hint's model of each level, from games against it.
//! - `tuning`: trains the play-out network by self-play.

mod arena;
mod calibration;
mod fitting;
mod rival;
mod tuning;

pub use arena::Arena;
pub use calibration::Calibration;
pub use fitting::fit_levels;
pub use rival::Rival;
pub use tuning::tune;

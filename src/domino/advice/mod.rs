//! Judges and explains the user's moves. It returns values, and `screens` only words them.
//!
//! - `deduction`: the suits that the rival lacks, and the chance of lacking some tiles.
//! - `rating`: each move's chance.
//! - `reason`: the fact that sets a better move apart from another.
//! - `review`: the choices of a finished game, and the mistakes among them.

pub mod deduction;
pub mod rating;
pub mod reason;
pub mod review;
#[cfg(test)]
mod tests;

//! Judges and explains a person's moves. It returns values, and `screens` only words them.
//!
//! - `hint`: what each column of a position leads to.
//! - `reason`: why one column is better than others.
//! - `hindsight`: a verdict on each move of a finished game, and the costliest of them.

pub mod hindsight;
pub mod hint;
pub mod reason;
#[cfg(test)]
mod tests;

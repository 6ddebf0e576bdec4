//! Judges and explains a person's moves. It returns values, and `screens` only words them.
//!
//! - `threat`: a cell that would complete a line.
//! - `mistake`: whether a column is a mistake, and of which kind.
//! - `sequel`: best play after a column, and the threats that explain it.
//! - `reason`: why a column is the best.
//! - `hint`: what each column of a position leads to.
//! - `explanation`: a mistake, its punishment and the better column.
//! - `review`: the mistakes of a finished game, and the worst of them.

pub mod explanation;
pub mod hint;
pub mod mistake;
pub mod reason;
pub mod review;
pub mod sequel;
#[cfg(test)]
mod tests;
pub mod threat;

pub use explanation::{Explanation, Tip};
pub use hint::{analyse_try, hint};
pub use mistake::{Kind, Mistake};
pub use reason::Reason;
pub use review::{Moment, Review};
pub use sequel::{KeyThreat, Sequel};
pub use threat::Threat;

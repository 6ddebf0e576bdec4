//! The questions that follow an option of the menu.
//!
//! - `dialogue`: questions that can be cancelled.
//! - `words`: the colours, the machine and `<`, as they are typed.
//! - `names`: asks for a name, and refuses the reserved ones.
//! - `setup`: the players of A, G and R.
//! - `restore`: the questions of B.
//! - `turn`: the questions of D.

pub mod dialogue;
mod names;
pub mod restore;
pub mod setup;
pub mod turn;
mod words;

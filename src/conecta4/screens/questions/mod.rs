//! The questions that follow an option of the menu. Each gives `None` if it gets no answer.
//!
//! - `words`: the colours, the machine and `<`, as they are typed.
//! - `names`: asks for a name, and refuses the reserved ones.
//! - `players`: the players of A, B, G and R.
//! - `restore`: the board of B.
//! - `turn`: the questions of D.

pub mod names;
pub mod players;
pub mod restore;
pub mod turn;
mod words;

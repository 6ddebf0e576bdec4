//! Screens played in memory.

mod domino;

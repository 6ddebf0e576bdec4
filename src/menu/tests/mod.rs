//! Screens played in memory.

mod domino;
mod exercises;

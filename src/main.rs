//! tapicu: dominoes and four in a row in the terminal.
//!
//! `docs/architecture.md` shows the layers, and `tests/layers.rs` checks that each module uses only
//! those below it.

mod cli;
mod coach;
mod conecta4;
mod console;
mod course;
mod disk;
mod domino;
mod flaw;
mod level;
mod menu;
mod name;
mod outcome;
mod parallel;
mod ply;
mod random;
mod report;
mod score;
mod session;
mod statistics;
mod store;
mod table;
mod text;
mod unicode;

fn main() -> std::process::ExitCode {
    cli::run(std::env::args_os().skip(1))
}

//! tapicu: dominoes and four in a row in the terminal.
//!
//! Dependencies point one way: `cli` → `menu` → `domino` and `conecta4` → `session` → `storage` →
//! `score` → `console` → `text`. The rest are small tools that any of them may use.
//! `docs/architecture.md` is the map.

mod cli;
mod conecta4;
mod console;
mod domino;
mod level;
mod menu;
mod outcome;
mod parallel;
mod random;
mod score;
mod session;
mod statistics;
mod storage;
mod text;
mod unicode;

fn main() -> std::process::ExitCode {
    cli::run(std::env::args_os().skip(1))
}

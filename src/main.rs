//! tapicu: dominoes and four in a row in the terminal.
//!
//! - `cli`: the flags, and the commands for measuring.
//! - `menu`: the one loop over screens, with the coach.
//! - `domino`, `conecta4`: each game's rules, machine, advice and screens.
//! - `ui`: the console and the text, which every screen works with.
//! - `store`, `score`: the three files, and the results.
//! - `common`: the small types that both games use.
//!
//! `docs/developing.md` shows which of them may use which.

mod cli;
mod common;
mod conecta4;
mod domino;
mod menu;
mod score;
mod store;
mod ui;

fn main() -> std::process::ExitCode {
    cli::run(std::env::args_os().skip(1))
}

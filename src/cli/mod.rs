//! The command line.
//!
//! - `flags`: reads the arguments.
//! - `commands`: runs what they ask for.
//! - `out`: the file that `--out` names.

mod commands;
mod flags;
mod out;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use flags::Flags;

use crate::store::Store;

const BAD_USAGE: u8 = 2;

pub fn run(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let (flags, misuse) = Flags::read(arguments);
    let store = Store::new(&flags.data_dir());
    let lang = flags.lang.or_else(|| store.settings().lang).unwrap_or_default();
    if let Some(misuse) = misuse {
        complain(&lang.bad_usage(&misuse.describe(lang)));
        return ExitCode::from(BAD_USAGE);
    }
    commands::run(&flags, store, lang).unwrap_or_else(|error| {
        complain(&format!("tapicu: {error:#}"));
        ExitCode::FAILURE
    })
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
fn complain(line: &str) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

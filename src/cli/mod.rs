//! The command line.
//!
//! - `commands`: the game and each command, with its flags. Each is declared only there.
//! - `arguments`: what a flag and a command are, and the parser.
//! - `out`: the file that `--out` names.

mod arguments;
mod commands;
mod out;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Error, Result};
use arguments::{Arguments, Command, Takes};
use commands::{COMMANDS, HELP, VERSION};

use crate::ui::{Lang, Session, complain};

const BAD_USAGE: u8 = 2;

pub fn run(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let arguments = Arguments::read(arguments, COMMANDS);
    let session = commands::session(&arguments);
    if let Some(mistake) = arguments.first_mistake(COMMANDS[0].flags, session.console.lang) {
        complain(&session.console.lang.bad_usage(&mistake));
        return ExitCode::from(BAD_USAGE);
    }
    let result =
        dispatch(&arguments, session).inspect_err(|it| complain(&format!("tapicu: {it:#}")));
    if matches!(result, Ok(true)) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn dispatch(arguments: &Arguments, mut session: Session) -> Result<bool> {
    let mut is_success = true;
    if arguments.has(&HELP) {
        session.say(help(arguments.command, session.console.lang));
    } else if arguments.has(&VERSION) {
        session.say(concat!("tapicu ", env!("CARGO_PKG_VERSION")));
    } else {
        is_success = (arguments.command.run)(arguments, &mut session)?;
    }
    session.console.close().map(|()| is_success).map_err(Error::msg)
}

fn help(command: &Command, lang: Lang) -> String {
    let usage = lang.usage(format!("tapicu {}", command.name).trim_end());
    let flags: Vec<String> = command.flags.iter().map(|flag| flag.describe(lang)).collect();
    let mut paragraphs = vec![usage, command.about.text(lang), flags.join("\n")];
    if command.name.is_empty() {
        let names: Vec<&str> = COMMANDS[1..].iter().map(|command| command.name).collect();
        paragraphs.push(lang.command_list(&names.join(", ")));
    } else if command.flags.iter().any(|flag| flag.takes == Takes::Rival) {
        paragraphs
            .push(format!("RIVAL is one of {}.", lang.series(arguments::rival_names(), Lang::or)));
    }
    paragraphs.join("\n\n")
}

//! The command line.
//!
//! - `commands`: the game and each command, with its flags. Each is declared only there.
//! - `flag`: what a flag is, which values it takes, and its lines of the help.
//! - `arguments`: reads the arguments, and gives each flag's value or its default.
//! - `out`: the file that `--out` names.

mod arguments;
mod commands;
mod flag;
mod out;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use arguments::{Arguments, sure};
use commands::{COLOR, COMMANDS, Command, HELP, LANG, PLAY, VERSION};
use flag::{Takes, Word};

use crate::console::Console;
use crate::domino::lab::Rival;
use crate::text::Lang;

const BAD_USAGE: u8 = 2;

pub fn run(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let arguments = Arguments::read(arguments);
    let remembered = || commands::store(&arguments).settings().lang;
    let lang = Lang::drawn(arguments.word(&LANG).or_else(remembered).unwrap_or_default());
    if let Some(mistake) = arguments.first_mistake(lang) {
        complain(&lang.bad_usage(&mistake));
        return ExitCode::from(BAD_USAGE);
    }
    dispatch(&arguments, lang).unwrap_or_else(|error| {
        complain(&format!("tapicu: {error:#}"));
        ExitCode::FAILURE
    })
}

fn dispatch(arguments: &Arguments, lang: Lang) -> Result<ExitCode> {
    let mut console = Console::standard(lang, sure(arguments.word(&COLOR)));
    if arguments.has(&HELP) {
        console.say(help(arguments.command, lang));
    } else if arguments.has(&VERSION) {
        console.say(concat!("tapicu ", env!("CARGO_PKG_VERSION")));
    } else {
        return (arguments.command.run)(arguments, console);
    }
    commands::close(console)
}

fn help(command: &Command, lang: Lang) -> String {
    let usage = lang.usage(format!("tapicu {}", command.name).trim_end());
    let flags: Vec<String> = command.flags.iter().map(|flag| flag.describe(lang)).collect();
    let mut paragraphs = vec![usage, (command.about)(lang), flags.join("\n")];
    if command.name == PLAY.name {
        let names: Vec<&str> = COMMANDS.iter().map(|command| command.name).collect();
        paragraphs.push(lang.command_list(&names.join(", ")));
    } else if command.flags.iter().any(|flag| matches!(flag.takes, Takes::Rival)) {
        paragraphs.push(lang.rival_list(&lang.series(Rival::words(), Lang::or)));
    }
    paragraphs.join("\n\n")
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
fn complain(line: &str) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

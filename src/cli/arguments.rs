//! Reads the arguments, and gives each flag's value or its default.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use lexopt::{Arg, Parser};

use super::commands::{COMMANDS, Command, HELP, PLAY};
use super::flag::{Flag, Takes, Word};
use crate::text::Lang;
use crate::unicode::printable;

#[derive(Clone)]
pub struct Arguments {
    pub command: &'static Command,
    /// In their order. A value is empty if the flag takes none, or if it is missing.
    given: Vec<(&'static Flag, OsString)>,
    /// What is neither a flag nor a command.
    unknown: Vec<String>,
}

impl Arguments {
    /// Reads them all, even after a mistake, so that it can be told in the language asked for.
    pub fn read(arguments: impl Iterator<Item = OsString>) -> Self {
        let mut read = Self { command: &PLAY, given: Vec::new(), unknown: Vec::new() };
        // People copy `--` from `cargo run`, and no command takes anything that it could introduce.
        let mut parser = Parser::from_args(arguments.filter(|argument| argument != "--"));
        while let Some(argument) = parser.next().transpose() {
            let word = match argument {
                Ok(Arg::Long(name)) => format!("--{name}"),
                Ok(Arg::Short(letter)) => format!("-{letter}"),
                Ok(Arg::Value(word)) => word.to_string_lossy().into_owned(),
                Err(lexopt::Error::UnexpectedValue { option, value }) => {
                    format!("{option}={}", value.display())
                }
                Err(other) => other.to_string(),
            };
            read.take(word, &mut parser);
        }
        read
    }

    fn take(&mut self, word: String, parser: &mut Parser) {
        let is_named = |flag: &&Flag| {
            let by_letter = flag.letter.is_some_and(|letter| word == format!("-{letter}"));
            by_letter || word.strip_prefix("--") == Some(flag.name)
        };
        // A flag may come before its command.
        let mut flags = COMMANDS.iter().flat_map(|command| command.flags).chain(PLAY.flags);
        let command = COMMANDS.iter().find(|command| command.name == word);
        match (flags.find(is_named), command) {
            (Some(flag @ Flag { takes: Takes::Nothing, .. }), _) => {
                self.given.push((flag, OsString::new()));
            }
            (Some(flag), _) => self.given.push((flag, parser.value().unwrap_or_default())),
            (_, Some(command)) if self.command.name == PLAY.name => self.command = command,
            _ if word == HELP.name => self.given.push((&HELP, OsString::new())),
            _ => self.unknown.push(word),
        }
    }

    pub fn first_mistake(&self, lang: Lang) -> Option<String> {
        let bad_value = self.given.iter().find_map(|(flag, value)| flag.refusal(value, lang));
        let shorten = |word: &String| printable(word).chars().take(40).collect::<String>();
        let unknown = self.unknown.first().map(|word| lang.unknown_argument(&shorten(word)));
        // Every command also takes the flags of the game.
        let taken: Vec<_> =
            self.command.flags.iter().chain(PLAY.flags).map(|own| own.name).collect();
        let stray = self.given.iter().find(|(flag, _)| !taken.contains(&flag.name));
        let stray = stray.map(|(flag, _)| lang.flag_not_for_command(&format!("--{}", flag.name)));
        bad_value.or(unknown).or(stray)
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.given.iter().any(|(given, _)| given.name == flag.name)
    }

    pub fn without(&self, flag: &Flag) -> Self {
        let mut others = self.clone();
        others.given.retain(|(given, _)| given.name != flag.name);
        others
    }

    fn values(&self, flag: &Flag) -> Vec<&OsStr> {
        let given = self.given.iter().filter(|(given, _)| given.name == flag.name);
        match flag.default_with.iter().find(|(other, _)| self.has(other)) {
            _ if self.has(flag) => given.map(|(_, value)| value.as_os_str()).collect(),
            Some((_, default)) => vec![OsStr::new(default)],
            None => flag.default.iter().map(OsStr::new).collect(),
        }
    }

    pub fn path(&self, flag: &Flag) -> Option<PathBuf> {
        self.values(flag).pop().map(PathBuf::from)
    }

    pub fn number<T: std::str::FromStr>(&self, flag: &Flag) -> Option<T> {
        self.values(flag).pop()?.to_str()?.parse().ok()
    }

    pub fn words<T: Word>(&self, flag: &Flag) -> Vec<T> {
        let named = |value: &OsStr| {
            let mut known = T::by_word().into_iter();
            known.find(|(word, _)| value.eq_ignore_ascii_case(word)).map(|(_, named)| named)
        };
        self.values(flag).into_iter().filter_map(named).collect()
    }

    pub fn word<T: Word>(&self, flag: &Flag) -> Option<T> {
        self.words(flag).pop()
    }
}

/// The value of a flag that has a default.
pub fn sure<T>(value: Option<T>) -> T {
    value.unwrap_or_else(|| panic!("a flag lacks a default that it takes"))
}

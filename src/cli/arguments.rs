//! Parses the arguments once, and gives each flag's value or its default.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use lexopt::{Arg, Parser};

use super::flag::{Flag, Takes, Value};
use crate::common::printable;
use crate::ui::{Lang, Session};

pub struct Command {
    pub name: &'static str,
    pub about: fn(Lang) -> String,
    pub flags: &'static [Flag],
    /// Returns false if the command has complained of some of its input.
    pub run: fn(&Arguments, &mut Session) -> Result<bool>,
}

pub struct Arguments {
    pub command: &'static Command,
    given: Vec<(&'static Flag, Value)>,
    /// The words that are neither a flag nor a command.
    unknown: Vec<String>,
}

impl Arguments {
    /// Reads all the arguments, even after a mistake, so that it can be told in the language asked
    /// for. The first of `commands` is the one that needs no name.
    pub fn read(arguments: impl Iterator<Item = OsString>, commands: &'static [Command]) -> Self {
        let mut read = Self { command: &commands[0], given: Vec::new(), unknown: Vec::new() };
        // People copy `--` from `cargo run`, and no command takes anything that it could introduce.
        let mut parser = Parser::from_args(arguments.filter(|argument| argument != "--"));
        while let Some(argument) = parser.next().transpose() {
            let word = match argument {
                Ok(Arg::Value(word)) if word == "help" => "--help".into(),
                Ok(Arg::Value(word)) => word.to_string_lossy().into_owned(),
                Ok(Arg::Long(name)) => format!("--{name}"),
                Ok(Arg::Short(letter)) => format!("-{letter}"),
                Err(lexopt::Error::UnexpectedValue { option, value }) => {
                    format!("{option}={}", value.display())
                }
                Err(other) => other.to_string(),
            };
            let is_named = |flag: &&Flag| {
                let by_letter = flag.letter.is_some_and(|letter| word == format!("-{letter}"));
                by_letter || word.strip_prefix("--") == Some(flag.name)
            };
            // A flag may come before its command.
            let flag = commands.iter().flat_map(|command| command.flags).find(is_named);
            match (flag, commands[1..].iter().find(|command| command.name == word)) {
                (Some(flag), _) => {
                    let text = (flag.takes != Takes::Nothing).then(|| parser.value().ok());
                    read.given.push((flag, flag.parse(&text.flatten().unwrap_or_default())));
                }
                (_, Some(command)) if read.command.name.is_empty() => read.command = command,
                _ => read.unknown.push(word),
            }
        }
        read
    }

    /// Every command takes its own flags and those that are `shared`.
    pub fn first_mistake(&self, shared: &[Flag], lang: Lang) -> Option<String> {
        let bad_value = self.given.iter().find_map(|(flag, value)| flag.refusal(value, lang));
        let shorten = |word: &String| printable(word).chars().take(40).collect::<String>();
        let unknown = self.unknown.first().map(|word| lang.unknown_argument(&shorten(word)));
        let taken = Vec::from_iter(self.command.flags.iter().chain(shared).map(|own| own.name));
        let stray = self.given.iter().find(|(flag, _)| !taken.contains(&flag.name));
        bad_value.or(unknown).or(stray.map(|(flag, _)| lang.flag_not_for_command(flag.name)))
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.given.iter().any(|(given, _)| given.name == flag.name)
    }

    fn values(&self, flag: &Flag) -> Vec<Value> {
        let given = self.given.iter().filter(|(given, _)| given.name == flag.name);
        match flag.default_with.iter().find(|(other, _)| self.has(other)) {
            _ if self.has(flag) => given.map(|(_, value)| value.clone()).collect(),
            Some((_, default)) => vec![flag.parse(default.as_ref())],
            None => flag.default.iter().map(|default| flag.parse(default.as_ref())).collect(),
        }
    }

    pub fn path(&self, flag: &Flag) -> Option<PathBuf> {
        if let Value::Path(path) = self.values(flag).pop()? { Some(path) } else { None }
    }

    pub fn numbers(&self, flag: &Flag) -> impl Iterator<Item = u64> {
        let number = |value| if let Value::Number(number) = value { Some(number) } else { None };
        self.values(flag).into_iter().filter_map(number)
    }

    /// The value of a flag that has a default.
    pub fn count(&self, flag: &Flag) -> usize {
        self.numbers(flag).last().unwrap_or_else(|| panic!("a flag has no default")) as usize
    }

    /// The one of `all` that stands where the flag's word does among its words.
    pub fn choice<T: Copy>(&self, flag: &Flag, all: &[T]) -> Option<T> {
        self.numbers(flag).last().map(|index| all[index as usize])
    }
}

//! Flags, commands and their values. The arguments are parsed once.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anyhow::Result;
use lexopt::{Arg, Parser};

use crate::common::printable;
use crate::domino::lab::Rival;
use crate::ui::{Lang, Session};

#[derive(Clone, Copy)]
pub struct Flag {
    /// Without the dashes. Flags of several commands that share a name take the same values.
    pub name: &'static str,
    pub letter: Option<char>,
    pub takes: Takes,
    /// The values that the flag has if it is not given.
    pub default: &'static [&'static str],
    /// Other flags that change its default, each with the new one.
    pub default_with: &'static [(&'static Flag, &'static str)],
    pub help: Help,
}

#[derive(Clone, Copy)]
pub enum Help {
    Translated(fn(Lang) -> String),
    /// For the maintainers' commands, which answer in English alone.
    English(&'static str),
}

impl Help {
    pub fn text(self, lang: Lang) -> String {
        match self {
            Self::Translated(text) => text(lang),
            Self::English(text) => text.into(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    Folder,
    File,
    /// The least and the greatest.
    Number(u64, u64),
    OneOf(&'static [&'static str]),
    /// The rivals are too many to list on a flag's line of the help.
    Rival,
}

pub fn rival_names() -> Vec<&'static str> {
    Rival::all().into_iter().map(Rival::name).collect()
}

#[derive(Clone)]
pub enum Value {
    Path(PathBuf),
    /// A number, the index of a word, or 1 for a flag that takes nothing.
    Number(u64),
    Missing,
    Refused,
}

impl Flag {
    pub const fn new(name: &'static str, takes: Takes, help: fn(Lang) -> String) -> Self {
        Self { help: Help::Translated(help), ..Self::english(name, takes, "") }
    }

    pub const fn english(name: &'static str, takes: Takes, help: &'static str) -> Self {
        let help = Help::English(help);
        Self { name, letter: None, takes, default: &[], default_with: &[], help }
    }

    /// A maintainers' flag that takes no value.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self::english(name, Takes::Nothing, help)
    }

    pub const fn with_help(self, help: &'static str) -> Self {
        Self { help: Help::English(help), ..self }
    }

    pub const fn or_letter(self, letter: char) -> Self {
        Self { letter: Some(letter), ..self }
    }

    pub const fn by_default(self, default: &'static [&'static str]) -> Self {
        Self { default, ..self }
    }

    /// The words that the flag takes, if it takes words.
    fn words(&self) -> Vec<&'static str> {
        if let Takes::OneOf(words) = self.takes { words.into() } else { rival_names() }
    }

    pub fn parse(&self, text: &OsStr) -> Value {
        let is_missing = text.is_empty() || text.as_encoded_bytes().starts_with(b"--");
        let is_the_word = |word: &str| text.eq_ignore_ascii_case(word);
        let number = match self.takes {
            Takes::Nothing => Some(1),
            _ if is_missing => return Value::Missing,
            Takes::Folder | Takes::File => return Value::Path(text.into()),
            Takes::Number(least, most) => {
                text.to_string_lossy().parse().ok().filter(|it| (least..=most).contains(it))
            }
            _ => self.words().into_iter().position(is_the_word).map(|index| index as u64),
        };
        number.map_or(Value::Refused, Value::Number)
    }

    /// What is wrong with `value`, if anything is.
    pub fn refusal(&self, value: &Value, lang: Lang) -> Option<String> {
        let name = self.name;
        Some(match (value, self.takes) {
            (Value::Path(_) | Value::Number(_), _) => return None,
            (Value::Missing, _) => lang.flag_needs_value(name),
            (_, Takes::Number(least, most)) => lang.flag_takes_number(name, least, most),
            _ => lang.flag_takes(name, &lang.series(self.words(), Lang::or)),
        })
    }

    /// The flag's two lines of the help.
    pub fn describe(&self, lang: Lang) -> String {
        let letter = self.letter.map_or(String::new(), |letter| format!("-{letter}, "));
        let value = match self.takes {
            Takes::Nothing => String::new(),
            Takes::Folder => "DIR".into(),
            Takes::File => "FILE".into(),
            Takes::Number(..) => "N".into(),
            Takes::Rival => "RIVAL".into(),
            Takes::OneOf(words) => words.join("|"),
        };
        let mut help = self.help.text(lang);
        if !self.default.is_empty() {
            let mut defaults = vec![lang.series(self.default, Lang::and)];
            let others = self.default_with.iter();
            defaults.extend(others.map(|(flag, value)| format!("with --{}, {value}", flag.name)));
            help += &format!(" ({})", defaults.join("; "));
        }
        format!("{}\n  {help}", format!("{letter}--{} {value}", self.name).trim_end())
    }
}

pub struct Command {
    pub name: &'static str,
    pub about: Help,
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

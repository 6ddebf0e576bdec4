//! A flag: its name, its value, its default and its help.

use std::ffi::OsStr;

use crate::console::ColorChoice;
use crate::domino::lab::Rival;
use crate::level::Level;
use crate::text::{Lang, LangCode};

#[derive(Clone, Copy)]
pub struct Flag {
    /// Without the dashes. Flags of several commands that share a name take the same values.
    pub name: &'static str,
    pub letter: Option<char>,
    pub takes: Takes,
    /// The values that it has if it is not given.
    pub default: &'static [&'static str],
    /// Other flags that change its default, each with the new one.
    pub default_with: &'static [(&'static Flag, &'static str)],
    pub help: fn(Lang) -> String,
}

#[derive(Clone, Copy)]
pub enum Takes {
    Nothing,
    Folder,
    File,
    /// From the first to the second.
    Number(u64, u64),
    OneOf(fn() -> Vec<&'static str>),
    /// There are too many to list on the flag's line of the help.
    Rival,
}

/// A type whose values are named on the command line.
pub trait Word: Copy {
    fn by_word() -> Vec<(&'static str, Self)>;

    fn words() -> Vec<&'static str> {
        Self::by_word().into_iter().map(|(word, _)| word).collect()
    }
}

impl Word for LangCode {
    fn by_word() -> Vec<(&'static str, Self)> {
        Self::ALL.into()
    }
}

impl Word for Level {
    fn by_word() -> Vec<(&'static str, Self)> {
        Self::ALL.map(|level| (level.flag(), level)).into()
    }
}

impl Word for ColorChoice {
    fn by_word() -> Vec<(&'static str, Self)> {
        vec![("auto", Self::Auto), ("always", Self::Always), ("never", Self::Never)]
    }
}

impl Word for Rival {
    fn by_word() -> Vec<(&'static str, Self)> {
        Self::all().map(|rival| (rival.name(), rival)).collect()
    }
}

impl Flag {
    pub const fn new(name: &'static str, takes: Takes, help: fn(Lang) -> String) -> Self {
        Self { name, letter: None, takes, default: &[], default_with: &[], help }
    }

    pub const fn or_letter(self, letter: char) -> Self {
        Self { letter: Some(letter), ..self }
    }

    pub const fn by_default(self, default: &'static [&'static str]) -> Self {
        Self { default, ..self }
    }

    /// Why the flag does not take `value`, if it does not.
    pub fn refusal(&self, value: &OsStr, lang: Lang) -> Option<String> {
        let name = &format!("--{}", self.name);
        let not_among = |words: Vec<&str>| {
            let is_known = words.iter().any(|word| value.eq_ignore_ascii_case(word));
            (!is_known).then(|| lang.flag_takes(name, &lang.series(&words, Lang::or)))
        };
        let is_missing = value.is_empty() || value.as_encoded_bytes().starts_with(b"--");
        match self.takes {
            Takes::Nothing => None,
            _ if is_missing => Some(lang.flag_needs_value(name)),
            Takes::Folder | Takes::File => None,
            Takes::Number(least, most) => match value.to_string_lossy().parse() {
                Ok(number) if (least..=most).contains(&number) => None,
                _ => Some(lang.flag_takes_number(name, least, most)),
            },
            Takes::OneOf(words) => not_among(words()),
            Takes::Rival => not_among(Rival::words()),
        }
    }

    /// Its two lines of the help.
    pub fn describe(&self, lang: Lang) -> String {
        let letter = self.letter.map_or(String::new(), |letter| format!("-{letter}, "));
        let value = match self.takes {
            Takes::Nothing => String::new(),
            Takes::Folder => "DIR".into(),
            Takes::File => lang.file_placeholder(),
            Takes::Number(..) => "N".into(),
            Takes::OneOf(words) => words().join("|"),
            Takes::Rival => "RIVAL".into(),
        };
        let mut help = (self.help)(lang);
        if !self.default.is_empty() {
            let mut defaults = vec![lang.series(self.default, Lang::and)];
            let others = self.default_with.iter();
            defaults.extend(others.map(|(flag, value)| lang.default_with(flag.name, value)));
            help += &format!(" ({})", defaults.join("; "));
        }
        format!("{}\n  {help}", format!("{letter}--{} {value}", self.name).trim_end())
    }
}

//! A flag: its name, its value, its default and its help.

use std::ffi::OsStr;
use std::path::PathBuf;

use crate::domino::lab::Rival;
use crate::ui::Lang;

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
    pub help: fn(Lang) -> String,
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
        Self { name, letter: None, takes, default: &[], default_with: &[], help }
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
            Takes::File => lang.file_placeholder(),
            Takes::Number(..) => "N".into(),
            Takes::Rival => "RIVAL".into(),
            Takes::OneOf(words) => words.join("|"),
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

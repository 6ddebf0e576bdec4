//! The two halves of a prompt: the question that is shown, and the line that is typed.

use std::io;
use std::io::{BufRead, Read};

use crate::common::{Level, unicode};
use crate::ui::text::Lang;

#[derive(Default)]
pub struct Question {
    /// Printed above the prompt each time that it is asked, or spoken when they are new.
    pub options: String,
    pub prompt: String,
    /// What `?` prints.
    pub help: String,
    /// What an empty line stands for.
    pub default: Option<String>,
}

impl Question {
    pub fn new(prompt: String, help: String) -> Self {
        Self { prompt, help, ..Self::default() }
    }

    pub fn with_options(self, options: String) -> Self {
        Self { options, ..self }
    }

    pub fn with_default(self, default: impl ToString) -> Self {
        Self { default: Some(default.to_string()), ..self }
    }
}

/// The answers that choose each level. The first is its key.
pub const LEVELS: &[(Level, &[&str])] = &[
    (Level::Easy, &["1", "facil", "easy"]),
    (Level::Normal, &["2", "normal"]),
    (Level::Hard, &["3", "dificil", "hard"]),
];

pub const HINT: &[&str] = &["h", "pista", "hint"];

#[derive(Debug)]
pub struct Answer {
    typed: String,
    key: String,
}

impl Answer {
    pub fn new(typed: &str) -> Self {
        let folded = unicode::fold_case_and_accents(typed);
        let words = folded.split_whitespace().collect::<Vec<_>>().join(" ");
        // A lone "." is an answer of its own: the empty cell.
        let bare = words.trim_end_matches(['.', ')', ' ']);
        let key = if bare.is_empty() { &words } else { bare }.to_owned();
        Self { typed: typed.to_owned(), key }
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// In lower case, with single spaces, and without accents or a trailing `.` or `)`.
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn is(&self, words: &[&str]) -> bool {
        words.contains(&self.key())
    }

    /// What follows its first words, if they are one of `phrases`. The longest is taken.
    pub fn after(&self, phrases: &[&str]) -> Option<Self> {
        const MOST_SPACES: usize = 8;
        let spaces = self.typed.match_indices(char::is_whitespace).take(MOST_SPACES);
        let ends = spaces.map(|(index, _)| index).chain([self.typed.len()]);
        let end = ends.filter(|&end| Self::new(&self.typed[..end]).is(phrases)).last()?;
        Some(Self::new(self.typed[end..].trim()))
    }

    /// The option that lists this answer among its words.
    pub fn pick<T: Copy>(&self, options: &[(T, &[&str])]) -> Option<T> {
        options.iter().find(|(_, words)| self.is(words)).map(|&(option, _)| option)
    }

    /// The move in `H 3`, `h3` or `pista 2-5`.
    pub fn asks_why_not(&self) -> Option<Self> {
        let joined = self.key.strip_prefix('h').filter(|it| it.starts_with(char::is_numeric));
        joined.map(Self::new).or(self.after(HINT)).filter(|rest| !rest.key.is_empty())
    }

    pub fn asks_for_help(&self) -> bool {
        self.is(&["?"])
    }

    pub fn says_help(&self) -> bool {
        self.is(&["ayuda", "help", "reglas", "rules"])
    }

    pub fn quits(&self) -> bool {
        self.is(&["salir", "quit", "exit", "q"])
    }

    pub fn cancels(&self) -> bool {
        self.is(&["cancelar", "cancel"])
    }

    pub fn goes_back(&self) -> bool {
        self.is(&["v", "volver", "back"])
    }

    pub fn yes_or_no(&self) -> Option<bool> {
        self.pick(&[(true, &["s", "si", "y", "yes"]), (false, &["n", "no"])])
    }

    /// Whether it is a whole number, of any size or sign.
    pub fn is_number(&self) -> bool {
        let digits = self.key.strip_prefix(['-', '+']).unwrap_or(&self.key);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }
}

const MAX_BYTES: usize = 4096;

/// A line without a leading BOM or surrounding spaces, or else the cause of its refusal.
type Line = Result<String, String>;

/// `None` at the end of input. The excess of an overlong line is dropped as it is read.
pub fn read_line(input: &mut impl BufRead, lang: Lang) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let room = MAX_BYTES + "\r\n".len();
    if input.take(room as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() == room {
        input.skip_until(b'\n')?;
    }
    bytes.pop_if(|last| *last == b'\r');
    Ok(Some(match str::from_utf8(&bytes) {
        _ if bytes.len() > MAX_BYTES => Err(lang.line_too_long(MAX_BYTES)),
        Ok(text) => Ok(text.trim_start().trim_start_matches('\u{feff}').trim().to_owned()),
        Err(_) => Err(lang.line_not_utf8()),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_spaces_and_closing_marks_are_ignored() {
        for typed in ["tapicu", "TAPICÚ", "Tapicu\u{301}.", "tapicú )"] {
            assert_eq!(Answer::new(typed).key(), "tapicu");
        }
        assert_eq!(Answer::new("Tomar \t Ficha").key(), "tomar ficha");
        assert_eq!(Answer::new(".").key(), ".");
    }

    #[test]
    fn the_limit_is_exact_and_the_next_line_is_intact() {
        let lang = Lang::drawn(crate::store::LangCode::En);
        for ending in ["\n", "\r\n"] {
            for length in MAX_BYTES - 2..MAX_BYTES + 5 {
                let long = "a".repeat(length);
                let mut input = io::Cursor::new(format!("{long}{ending}\u{feff} b "));
                let expected =
                    if length <= MAX_BYTES { Ok(long) } else { Err(lang.line_too_long(MAX_BYTES)) };
                assert_eq!(read_line(&mut input, lang).unwrap(), Some(expected));
                assert_eq!(read_line(&mut input, lang).unwrap(), Some(Ok("b".into())));
                assert_eq!(read_line(&mut input, lang).unwrap(), None);
            }
        }
    }
}

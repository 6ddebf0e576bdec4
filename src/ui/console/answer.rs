//! An answer, as typed and in the lenient form that keys and words are compared in.

use crate::common::{Level, unicode};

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
        self.is(&["ayuda", "help"])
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
}

//! The machine's strength, common to both games.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its number in the menus.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Its name on the command line.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

/// A file may name a level in any letter case.
impl TryFrom<String> for Level {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let named = Self::ALL.into_iter().find(|level| level.flag().eq_ignore_ascii_case(&name));
        named.ok_or("not a level")
    }
}

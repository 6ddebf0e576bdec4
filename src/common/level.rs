//! The machine's strength: the levels of both games, and the rungs of four in a row's ladder.

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
    /// The names on the command line and in the files.
    pub const FLAGS: [&str; 3] = ["easy", "normal", "hard"];

    /// The number in the menus.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn flag(self) -> &'static str {
        Self::FLAGS[self as usize]
    }
}

/// What the files call the ladder, where they would name a level.
pub const LADDER: &str = "ladder";

/// A step of the ladder, from 1 to `COUNT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u64")]
pub struct Rung(u8);

/// A number beyond either end of the ladder stands for that end.
impl From<u64> for Rung {
    fn from(number: u64) -> Self {
        Self(number.clamp(Self::LOWEST.0.into(), Self::TOP.0.into()) as u8)
    }
}

impl Rung {
    pub const COUNT: usize = 12;
    pub const LOWEST: Self = Self(1);
    pub const TOP: Self = Self(Self::COUNT as u8);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::LOWEST.0..=Self::TOP.0).map(Self)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    /// Where a game with this outcome for the person leads.
    pub fn after(self, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win => Self(self.0 + 1).min(Self::TOP),
            Outcome::Draw => self,
            Outcome::Loss => self.down(),
        }
    }

    pub fn down(self) -> Self {
        Self(self.0 - 1).max(Self::LOWEST)
    }
}

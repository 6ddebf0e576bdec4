//! The two colours, and who plays each: a person with a name, or the machine.

use std::fmt;
use std::fmt::Display;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::common::{Level, Name, Rung};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Disc {
    /// `x`, player 1.
    #[serde(rename = "x")]
    Black,
    /// `o`, player 2.
    #[serde(rename = "o")]
    White,
}

impl Disc {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    pub fn symbol(self) -> char {
        ['x', 'o'][self]
    }
}

impl Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

impl<T> Index<Disc> for [T; 2] {
    type Output = T;

    fn index(&self, disc: Disc) -> &T {
        &self[disc as usize]
    }
}

impl<T> IndexMut<Disc> for [T; 2] {
    fn index_mut(&mut self, disc: Disc) -> &mut T {
        &mut self[disc as usize]
    }
}

/// How well the machine plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    Ladder(Rung),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Name),
    Machine(Strength),
}

impl Player {
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Person(name) => Some(name),
            Self::Machine(_) => None,
        }
    }

    pub fn strength(&self) -> Option<Strength> {
        match self {
            Self::Person(_) => None,
            Self::Machine(strength) => Some(*strength),
        }
    }
}

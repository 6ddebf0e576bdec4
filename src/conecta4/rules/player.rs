//! Who plays a colour: a person with a name, or the machine.

use crate::common::{Level, Name, Rung};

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

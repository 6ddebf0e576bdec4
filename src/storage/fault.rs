//! Why a file could not be read.

use std::io::{self, ErrorKind};

use serde_json::error::Category;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NotAFile,
    TooLarge,
    NotText,
    NotAnObject,
    BadVersion,
    BadJson { line: usize },
    Negative { line: usize },
    BadValue { line: usize },
    BadOldFile { version: usize },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Missing,
    Unreadable(ErrorKind),
    Newer,
    Damaged(Damage),
}

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            kind => Self::Unreadable(kind),
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        let line = error.line();
        Self::Damaged(match error.classify() {
            // The message is the only place where serde tells the value that it refused.
            Category::Data if error.to_string().contains("`-") => Damage::Negative { line },
            Category::Data => Damage::BadValue { line },
            _ => Damage::BadJson { line },
        })
    }
}

//! Why a file could not be read or written.

use std::io::{self, ErrorKind};

/// An `io::Error` that can be copied and compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SystemError {
    kind: ErrorKind,
    code: Option<i32>,
}

impl From<io::Error> for SystemError {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), code: error.raw_os_error() }
    }
}

impl From<SystemError> for io::Error {
    fn from(error: SystemError) -> Self {
        error.code.map_or(error.kind.into(), Self::from_raw_os_error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NotAFile,
    TooLarge,
    TooManyValues,
    NotText,
    NotAnObject,
    BadJson {
        line: usize,
    },
    /// It may be another program's.
    Unrecognised,
    /// It may be another program's, and holds numbers alone.
    Unlabelled,
    /// The rest of the file is sound. `key` is a path such as `domino.wins`.
    BadPart {
        key: String,
        why: BadValue,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadValue {
    Negative,
    NotACount,
    Unexpected,
    Missing,
    Repeated,
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Missing,
    Unreadable(SystemError),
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
            _ => Self::Unreadable(error.into()),
        }
    }
}

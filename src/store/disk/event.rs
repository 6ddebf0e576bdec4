//! What can be wrong with a file, and what is done about it.

use std::io;
use std::path::PathBuf;

use crate::common::{Flaw, Foreign};

#[derive(Debug)]
pub enum Event {
    /// A later release wrote the file.
    Newer,
    Unreadable(io::Error),
    Unwritable(io::Error),
    /// Another program does not release the folder.
    Locked,
    Damaged(Damage),
    /// The file was another program's, and was understood.
    Imported,
    /// The backup has something that the file lacks.
    GoneBack,
    BackupNotOurs,
    /// Where the file or the backup of the event before this one has been set aside.
    KeptAs(PathBuf),
    LeftInPlace,
    BackupUsed,
    SoundPartsUsed,
    StartedAfresh,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NotAFile,
    TooLarge,
    TooManyValues,
    NotUtf8,
    /// The JSON is malformed on this line.
    BadJson(usize),
    /// The file may be another program's.
    Foreign(Foreign),
    /// The value at this path, such as `domino.wins`, has a flaw.
    BadValue(String, Flaw),
}

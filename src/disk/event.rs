//! What can be wrong with a file, and what is done about it.

use std::io;
use std::path::PathBuf;

use crate::flaw::Flaw;

#[derive(Debug)]
pub enum Event {
    /// A later release wrote it.
    Newer,
    Unreadable(io::Error),
    Unwritable(io::Error),
    /// Another program does not release the folder.
    Locked,
    Damaged(Damage),
    /// It was another program's, and was understood.
    Imported,
    /// Its backup has results or games that it lacks.
    GoneBack,
    BackupNotOurs,
    /// The file or the backup that the event before this one is about.
    KeptAs(PathBuf),
    LeftInPlace,
    BackupUsed,
    SoundPartsUsed,
    StartedAfresh,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Damage {
    NotAFile,
    TooLarge,
    TooManyValues,
    NotUtf8,
    /// On this line.
    BadJson(usize),
    /// It may be another program's.
    Unrecognised,
    /// It may be another program's, and holds numbers alone.
    Unlabelled,
    /// At a key such as `domino.wins`.
    BadValue(String, Flaw),
}

//! A data file and its backup: loading that recovers from damage, and saving to both.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::fault::{Damage, Fault};
use super::folder::{Folder, Lock};
use super::format::Format;
use super::{atomic, json};

/// Why a file may or may not be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Sound,
    Missing,
    /// A later release wrote it.
    Newer,
    /// It holds something that we could neither read nor set aside.
    Untouchable,
}

/// What was wrong with a file when it was loaded. `Flaw` is what its owner's check can find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble<Flaw> {
    Newer,
    Unreadable(ErrorKind),
    Damaged {
        cause: Cause<Flaw>,
        /// Where the damaged file now is, unless it had to stay in place.
        kept: Option<PathBuf>,
        /// The content is the backup's, and not the default.
        restored: bool,
    },
}

impl<Flaw> Trouble<Flaw> {
    pub fn was_mended(&self) -> bool {
        matches!(self, Self::Damaged { kept: Some(_), .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause<Flaw> {
    File(Damage),
    Content(Flaw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Created,
    Replaced,
    /// The file is newer or untouchable.
    LeftAlone,
}

pub struct Document<T> {
    pub content: T,
    pub state: State,
    pub path: PathBuf,
}

impl<T: Format> Document<T> {
    /// Reads the file. If it is damaged or fails `check`, the content is its backup's or else the
    /// default, and given the lock the file is set aside and replaced. Without the lock nothing is
    /// written.
    pub fn load<Flaw>(
        folder: &Folder,
        lock: Option<&Lock>,
        check: impl Fn(&T) -> Result<(), Flaw>,
    ) -> (Self, Option<Trouble<Flaw>>) {
        let path = folder.path().join(T::FILE);
        let with = |content, state| Self { content, state, path: path.clone() };
        let cause = match json::read(&path) {
            Ok(content) => match check(&content) {
                Ok(()) => return (with(content, State::Sound), None),
                Err(flaw) => Cause::Content(flaw),
            },
            Err(Fault::Damaged(damage)) => Cause::File(damage),
            Err(Fault::Missing) => return (with(T::default(), State::Missing), None),
            Err(Fault::Newer) => return (with(T::default(), State::Newer), Some(Trouble::Newer)),
            Err(Fault::Unreadable(kind)) => {
                return (with(T::default(), State::Untouchable), Some(Trouble::Unreadable(kind)));
            }
        };

        let backup = json::read(&backup_of(&path));
        let has_backup = !matches!(backup, Err(Fault::Missing));
        let backup = backup.ok().filter(|content| check(content).is_ok());
        let restored = backup.is_some();
        let content = backup.unwrap_or_default();
        let kept = lock.and_then(|_| mend(&path, &content, has_backup && !restored).ok());
        let state = if kept.is_some() { State::Sound } else { State::Untouchable };
        (with(content, state), Some(Trouble::Damaged { cause, kept, restored }))
    }

    /// Writes the file and then its backup.
    pub fn save(&mut self, _lock: &Lock) -> io::Result<Written> {
        let written = match self.state {
            State::Newer | State::Untouchable => return Ok(Written::LeftAlone),
            State::Missing => Written::Created,
            State::Sound => Written::Replaced,
        };
        let bytes = json::to_bytes(&self.content)?;
        atomic::replace(&self.path, &bytes)?;
        self.state = State::Sound;
        // The content is safe by now, and the next save tries the backup again.
        let _ = atomic::replace(&backup_of(&self.path), &bytes);
        Ok(written)
    }

    /// Brings the backup up to date with a file that was edited or copied in.
    pub fn back_up(&self, _lock: &Lock) -> io::Result<()> {
        if self.state != State::Sound {
            return Ok(());
        }
        let (backup, bytes) = (backup_of(&self.path), json::to_bytes(&self.content)?);
        let same_size = fs::metadata(&backup).is_ok_and(|old| old.len() == bytes.len() as u64);
        if same_size && fs::read(&backup)? == bytes {
            Ok(())
        } else {
            atomic::replace(&backup, &bytes)
        }
    }
}

fn backup_of(path: &Path) -> PathBuf {
    atomic::with_suffix(path, ".bak")
}

/// Replaces a damaged file with `content`, and returns where the damaged one is kept.
fn mend<T: Format>(path: &Path, content: &T, spoilt_backup: bool) -> io::Result<PathBuf> {
    let bytes = json::to_bytes(content)?;
    if spoilt_backup {
        atomic::set_aside(&backup_of(path), &bytes)?;
    }
    atomic::set_aside(path, &bytes)
}

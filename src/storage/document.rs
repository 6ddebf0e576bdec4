//! A data file and its backup: loading that recovers from damage, and saving to both.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::folder::{self, Folder, Lock};
use super::json::{self, Content, Damage, Fault};
use super::notice::Notice;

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

pub struct Document<T> {
    pub content: T,
    pub state: State,
    pub path: PathBuf,
}

impl<T: Content> Document<T> {
    /// Reads the file. If it is damaged or fails `check`, the content is its backup's or else the
    /// default, and given the lock the file is set aside and replaced.
    pub fn load(
        folder: &Folder,
        lock: Option<&Lock>,
        check: impl Fn(&T) -> Result<(), Damage>,
        notices: &mut Vec<Notice>,
    ) -> Self {
        let path = folder.path().join(T::FILE);
        let read = |path: &Path| -> Result<T, Fault> {
            let content = json::read(path)?;
            check(&content)?;
            Ok(content)
        };
        let (content, state) = match read(&path) {
            Ok(content) => (content, State::Sound),
            Err(Fault::Missing) => (T::default(), State::Missing),
            Err(Fault::Newer) => {
                notices.push(Notice::Newer { file: T::FILE });
                (T::default(), State::Newer)
            }
            Err(Fault::Unreadable(cause)) => {
                notices.push(Notice::CannotRead { file: T::FILE, cause });
                (T::default(), State::Untouchable)
            }
            Err(Fault::Damaged(damage)) => {
                let backup = read(&backup_of(&path));
                let restored = backup.is_ok();
                let spoilt_backup = !restored && !matches!(backup, Err(Fault::Missing));
                let content = backup.unwrap_or_default();
                let kept = lock.and_then(|_| mend(&path, &content, spoilt_backup).ok());
                let state = if kept.is_some() { State::Sound } else { State::Untouchable };
                notices.push(Notice::Damaged { file: T::FILE, damage, kept, restored });
                (content, state)
            }
        };
        Self { content, state, path }
    }

    /// Writes the file and then its backup. Returns whether the file was written.
    pub fn save(&mut self, _lock: &Lock, notices: &mut Vec<Notice>) -> bool {
        if matches!(self.state, State::Newer | State::Untouchable) {
            return false;
        }
        let written = json::to_bytes(&self.content).and_then(|bytes| {
            folder::replace(&self.path, &bytes)?;
            // The content is safe by now, and the next save tries the backup again.
            let _ = folder::replace(&backup_of(&self.path), &bytes);
            Ok(())
        });
        match &written {
            Ok(()) => self.state = State::Sound,
            Err(error) => notices.push(Notice::CannotWrite(error.kind())),
        }
        written.is_ok()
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
            folder::replace(&backup, &bytes)
        }
    }
}

pub fn backup_of(path: &Path) -> PathBuf {
    folder::with_suffix(path, ".bak")
}

/// Replaces a damaged file with `content`, and returns where the damaged one is kept.
fn mend<T: Content>(path: &Path, content: &T, spoilt_backup: bool) -> io::Result<PathBuf> {
    let bytes = json::to_bytes(content)?;
    if spoilt_backup {
        folder::set_aside(&backup_of(path), &bytes)?;
    }
    folder::set_aside(path, &bytes)
}

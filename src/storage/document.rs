//! A data file and its backup: loading that recovers from damage, and saving to both.

use std::cell::LazyCell;
use std::io;
use std::path::PathBuf;

use super::atomic;
use super::backup::{self, Backup};
use super::fault::Fault;
use super::folder::Folder;
use super::format::Format;
use super::json::{self, Parsed};
use super::lock::Lock;
use super::trouble::{Cause, Source, Trouble};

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

impl State {
    pub fn is_writable(self) -> bool {
        matches!(self, Self::Sound | Self::Missing)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Created,
    Replaced,
    /// The file is newer or untouchable.
    LeftAlone,
}

/// A file as it was when loaded. Other programs share it, so it is loaded for each change.
pub struct Document<T> {
    pub content: T,
    pub state: State,
    pub path: PathBuf,
    /// Nothing worth keeping stands where the backup goes.
    may_back_up: bool,
}

impl<T: Format> Document<T> {
    /// Reads the file. `prune` removes the flawed parts of a content, and returns their flaws.
    ///
    /// Given the lock, a damaged or foreign file is set aside and replaced, and a backup worth
    /// keeping is renamed. Without it nothing is written.
    pub fn load<Flaw>(
        folder: &Folder,
        lock: Option<&Lock>,
        prune: impl Fn(&mut T) -> Vec<Flaw>,
    ) -> (Self, Vec<Trouble<Flaw>>) {
        let path = folder.path().join(T::FILE);
        let backup = LazyCell::new(|| Backup::read(folder, &path));
        if lock.is_some() {
            // It will be compared with the file. Written after it and read before it, it is never
            // the newer one.
            LazyCell::force(&backup);
        }
        let bytes = folder.read(&path);
        let mut document = Self {
            content: T::default(),
            state: State::Untouchable,
            path: path.clone(),
            may_back_up: false,
        };

        let parsed = bytes.as_deref().map_err(Fault::clone).and_then(json::parse);
        let mut troubles = Vec::from_iter(document.take_in(parsed, || backup.content(), prune));
        let Some(lock) = lock else { return (document, troubles) };
        match troubles.first_mut() {
            Some(Trouble::Damaged { kept, .. }) => *kept = document.mend(folder, lock, "damaged"),
            Some(Trouble::Imported { kept }) => *kept = document.mend(folder, lock, "original"),
            _ => {}
        }
        if document.state.is_writable() {
            troubles.extend(document.make_way_for_backup(&backup, &bytes.unwrap_or_default()));
        }
        (document, troubles)
    }

    /// Sets the content and the state from what was found in the file.
    fn take_in<Flaw>(
        &mut self,
        parsed: Result<Parsed<T>, Fault>,
        backup: impl FnOnce() -> Option<T>,
        prune: impl Fn(&mut T) -> Vec<Flaw>,
    ) -> Option<Trouble<Flaw>> {
        let (sound_parts, causes) = match parsed {
            Ok(Parsed::Ours(mut content, damage)) => {
                let flaws = prune(&mut content).into_iter().map(Cause::Content);
                let causes: Vec<_> = damage.into_iter().map(Cause::File).chain(flaws).collect();
                if causes.is_empty() {
                    (self.content, self.state) = (content, State::Sound);
                    return None;
                }
                (Some(content), causes)
            }
            Err(Fault::Damaged(damage)) => (None, vec![Cause::File(damage)]),
            Ok(Parsed::Imported(content)) => {
                self.content = content;
                return Some(Trouble::Imported { kept: None });
            }
            Err(Fault::Missing) => {
                self.state = State::Missing;
                return None;
            }
            Err(Fault::Newer) => {
                self.state = State::Newer;
                return Some(Trouble::Newer);
            }
            Err(Fault::Unreadable(error)) => return Some(Trouble::Unreadable(error)),
        };
        let is_usable =
            |older: &mut T| prune(older).is_empty() && older.has_more_than(&T::default());
        let source;
        (self.content, source) = match (backup().take_if(is_usable), sound_parts) {
            (Some(older), _) => (older, Source::Backup),
            (None, Some(parts)) => (parts, Source::SoundParts),
            (None, None) => (T::default(), Source::Nothing),
        };
        Some(Trouble::Damaged { causes, kept: None, source })
    }

    /// Replaces the file with the content, and returns where the old one is kept.
    fn mend(&mut self, folder: &Folder, lock: &Lock, label: &str) -> Option<PathBuf> {
        let bytes = json::to_bytes(&self.content).ok()?;
        let write = || folder.write(lock, &self.path, &bytes, &self.path);
        let kept = atomic::set_aside(&self.path, label, write).ok()?;
        self.state = State::Sound;
        Some(kept)
    }

    /// Renames a backup that is worth keeping. If that fails, no backup is written over it.
    fn make_way_for_backup<Flaw>(
        &mut self,
        backup: &Backup,
        bytes: &[u8],
    ) -> Option<Trouble<Flaw>> {
        let Some(why) = backup.worth(bytes, &self.content) else {
            self.may_back_up = true;
            return None;
        };
        let kept = atomic::move_aside(&backup::path_of(&self.path), "kept").ok()?;
        self.may_back_up = true;
        Some(Trouble::BackupKept { why, kept })
    }

    /// Writes the file and then its backup.
    pub fn save(&mut self, folder: &Folder, lock: &Lock) -> io::Result<Written> {
        let written = match self.state {
            State::Newer | State::Untouchable => return Ok(Written::LeftAlone),
            State::Missing => Written::Created,
            State::Sound => Written::Replaced,
        };
        let bytes = json::to_bytes(&self.content)?;
        folder.write(lock, &self.path, &bytes, &self.path)?;
        self.state = State::Sound;
        self.write_backup(folder, lock, &bytes);
        Ok(written)
    }

    /// Brings the backup up to date with a file that was edited or copied in.
    pub fn back_up(&self, folder: &Folder, lock: &Lock) {
        if let (State::Sound, Ok(bytes)) = (self.state, json::to_bytes(&self.content))
            && folder.read(&backup::path_of(&self.path)).as_ref() != Ok(&bytes)
        {
            self.write_backup(folder, lock, &bytes);
        }
    }

    /// A failure loses nothing yet, and the next save tries again.
    fn write_backup(&self, folder: &Folder, lock: &Lock, bytes: &[u8]) {
        if self.may_back_up {
            let _ = folder.write(lock, &backup::path_of(&self.path), bytes, &self.path);
        }
    }
}

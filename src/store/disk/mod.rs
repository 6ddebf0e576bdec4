//! One versioned JSON file and its backup, which survive crashes, edits and damage. This module
//! knows nothing of what is in the file, and prints nothing. Start at `Document`.
//!
//! - `json`: what a kind of file declares, and its way from bytes to a content and back.
//! - `lenient`: reads JSON as people edit it, and notes flaws.
//! - `bytes`: bounded reads, and writes that are all or nothing.
//! - `lock`: locks between programs.
//! - `event`: what can be wrong with a file, and what is done about it.

mod bytes;
mod event;
mod json;
mod lenient;
mod lock;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use bytes::{MAX_MIB, protect_backup, replace, set_aside_copies, unique_suffix, with_suffix};
pub use event::{Damage, Event};
pub use json::{Format, read_text};
use json::{OPENING, Parsed, UnknownKeys};
pub use lenient::{mend, whole_number};
pub use lock::Lock;

/// A file as it was when loaded. Other programs share it, so it is loaded again for each change.
pub struct Document<T> {
    /// Shared with the copies of the document, until `edit`.
    pub content: Rc<T>,
    /// False if a later release wrote the file, or if a save would overwrite something that has not
    /// been set aside.
    pub is_writable: bool,
    pub is_newer: bool,
    /// True if the file is of an earlier version than `content`, until it is saved.
    pub is_outdated: bool,
    pub path: PathBuf,
    pub events: Vec<Event>,
    unknown: Rc<UnknownKeys>,
    /// The bytes of both the file and its backup, if they are sound and alike.
    stored: Option<Rc<[u8]>>,
}

impl<T: Format> Document<T> {
    /// Reads the file. With the lock, this also sets a damaged or imported file aside, replaces it,
    /// and brings the backup up to date. Without the lock it writes nothing.
    pub fn load(folder: &Path, lock: Option<&Lock>) -> Self {
        let path = folder.join(T::FILE);
        // Read the backup first, so that a save by another program cannot make it look newer.
        let backup = bytes::read(&with_suffix(&path, ".bak")).ok();
        let (parsed, found) = match bytes::read(&path) {
            Ok(found) => (json::parse(&found), Some(found)),
            Err(event) => (json::failed(event), None),
        };
        let Parsed { content, unknown, is_outdated, trouble } = parsed;
        let (is_writable, is_newer) = (trouble.is_none(), matches!(trouble, Some(Event::Newer)));
        let backed_up = found.filter(|it| it.starts_with(OPENING) && backup.as_ref() == Some(it));
        let stored = backed_up.as_deref().filter(|_| is_writable).map(Rc::from);
        let (content, unknown, events) = (Rc::new(content), Rc::new(unknown), Vec::new());
        let mut document =
            Self { content, is_writable, is_newer, is_outdated, path, events, unknown, stored };
        if let Some(trouble) = trouble {
            document.recover(trouble, backup.as_deref(), lock);
        }
        if document.is_writable && backed_up.is_none() {
            document.renew_backup(backup.as_deref(), lock);
        }
        document
    }

    /// True if loading the file again would give this same document, and do nothing else.
    pub fn is_current(&self) -> bool {
        let holds = |path: &Path, stored: &[u8]| bytes::read(path).is_ok_and(|it| it == stored);
        self.stored.as_ref().is_some_and(|it| holds(&self.backup(), it) && holds(&self.path, it))
    }

    /// A copy without the events.
    pub fn copy(&self) -> Self {
        let (content, path) = (self.content.clone(), self.path.clone());
        let (unknown, stored) = (self.unknown.clone(), self.stored.clone());
        Self { content, path, events: Vec::new(), unknown, stored, ..*self }
    }

    pub fn edit(&mut self) -> &mut T {
        Rc::make_mut(&mut self.content)
    }

    /// Writes the file and then its backup.
    pub fn save(&mut self, lock: &Lock) -> io::Result<()> {
        assert!(self.is_writable, "{} has to be left alone", T::FILE);
        let bytes = json::to_bytes(&*self.content, &self.unknown)?;
        self.write(&self.path, &bytes, lock)?;
        // A failure here loses nothing yet, and the next load tries again.
        let backup = bytes::swap_in(&self.backup(), &bytes, &lock.temporary_suffix, &self.path);
        self.stored = backup.ok().map(|_| bytes.into());
        self.is_outdated = false;
        Ok(())
    }

    /// Call this before saving a content from which something was removed on purpose. After a kill,
    /// the old backup would make the file seem to have lost data, and could bring it back.
    pub fn empty_backup(&self, lock: &Lock) -> io::Result<()> {
        self.write(&self.backup(), b"", lock)
    }

    fn backup(&self) -> PathBuf {
        with_suffix(&self.path, ".bak")
    }

    /// Writes the file or its backup, with the owner and the permissions of the file.
    fn write(&self, path: &Path, bytes: &[u8], lock: &Lock) -> io::Result<()> {
        bytes::replace(path, bytes, &lock.temporary_suffix, &self.path)
    }

    fn write_to(&self, path: &Path, lock: &Lock) -> io::Result<()> {
        self.write(path, &json::to_bytes(&*self.content, &self.unknown)?, lock)
    }

    fn recover(&mut self, trouble: Event, backup: Option<&[u8]>, lock: Option<&Lock>) {
        let (label, source) = match trouble {
            Event::Imported => ("original", None),
            Event::Damaged(_) => ("damaged", Some(self.prefer_backup(backup))),
            _ => return self.events.push(trouble),
        };
        let path = &self.path;
        let set_aside = |lock| bytes::set_aside(path, label, &|| self.write_to(path, lock)).ok();
        let kept = lock.and_then(set_aside);
        self.is_writable = kept.is_some();
        self.events.extend([trouble, kept.map_or(Event::LeftInPlace, Event::KeptAs)]);
        self.events.extend(source);
    }

    /// Takes the content from the backup, if that is sound and holds anything.
    fn prefer_backup(&mut self, backup: Option<&[u8]>) -> Event {
        match json::parse(backup.unwrap_or_default()) {
            Parsed { content, unknown, trouble: None, .. } if content != T::default() => {
                (self.content, self.unknown) = (Rc::new(content), Rc::new(unknown));
                Event::BackupUsed
            }
            _ if *self.content == T::default() => Event::StartedAfresh,
            _ => Event::SoundPartsUsed,
        }
    }

    /// Whether the file has lost data that `backup` has. This is the one test for a file that was
    /// deleted, emptied, reset or replaced by another copy.
    fn has_gone_back_from(&self, backup: &T) -> bool {
        let was_emptied = *self.content == T::default() && *backup != T::default();
        was_emptied || backup.has_more_than(&self.content)
    }

    /// Writes the backup again. An old one that is anything but an earlier state of the file is set
    /// aside first. `backup` is `None` if it could not be read.
    fn renew_backup(&mut self, backup: Option<&[u8]>, lock: Option<&Lock>) {
        let path = self.backup();
        let is_ours = backup.is_some_and(|bytes| bytes.is_empty() || bytes.starts_with(OPENING));
        let Parsed { content: older, trouble, .. } = json::parse::<T>(backup.unwrap_or_default());
        if trouble.is_none() && self.has_gone_back_from(&older) {
            self.events.push(Event::GoneBack);
        } else if trouble.is_some() || !is_ours {
            self.events.push(Event::BackupNotOurs);
        } else {
            if let Some(lock) = lock.filter(|_| older != *self.content) {
                let _ = self.write_to(&path, lock);
            }
            return;
        }
        let kept = lock.map(|lock| bytes::set_aside(&path, "kept", &|| self.write_to(&path, lock)));
        self.is_writable = matches!(kept, Some(Ok(_)));
        self.events.extend(kept.map(|kept| kept.map_or_else(Event::Unwritable, Event::KeptAs)));
    }
}

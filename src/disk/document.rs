//! A data file and its backup: loading that recovers from damage, and saving to both.

use std::io;
use std::path::{Path, PathBuf};

use super::bytes::{self, with_suffix};
use super::event::Event;
use super::json::{self, Format, OPENING, UnknownKeys};
use super::lock::Lock;

/// A file as it was when loaded. Other programs share it, so it is loaded again for each change.
pub struct Document<T> {
    pub content: T,
    /// False if the file is newer, or holds something that could not be read or set aside.
    pub is_writable: bool,
    pub is_newer: bool,
    pub path: PathBuf,
    pub events: Vec<Event>,
    unknown: UnknownKeys,
}

impl<T: Format> Document<T> {
    /// With the lock, a damaged or imported file is set aside and replaced, and the backup is
    /// brought up to date. Without it nothing is written.
    pub fn load(folder: &Path, lock: Option<&Lock>) -> Self {
        let path = folder.join(T::FILE);
        // Read the backup first, so that a save by another program cannot make it look newer.
        let backup = lock.and_then(|_| bytes::read(&with_suffix(&path, ".bak")).ok());
        let ((content, unknown, trouble), found) = match bytes::read(&path) {
            Ok(found) => (json::parse(&found), Some(found)),
            Err(event) => (json::failed(event), None),
        };
        let (is_writable, is_newer) = (trouble.is_none(), matches!(trouble, Some(Event::Newer)));
        let mut document = Self { content, is_writable, is_newer, path, events: vec![], unknown };
        if let Some(trouble) = trouble {
            document.recover(trouble, lock);
        }
        let is_ours = found.as_ref().is_some_and(|found| found.starts_with(OPENING));
        let is_backed_up = is_ours && backup == found;
        if let Some(lock) = lock.filter(|_| document.is_writable && !is_backed_up) {
            let is_empty = found.is_some_and(|found| found.trim_ascii().is_empty());
            document.renew_backup(backup.as_deref(), is_empty, lock);
        }
        document
    }

    /// Writes the file and then its backup.
    pub fn save(&self, lock: &Lock) -> io::Result<()> {
        assert!(self.is_writable, "{} has to be left alone", T::FILE);
        let bytes = json::to_bytes(&self.content, &self.unknown)?;
        bytes::replace(&self.path, &bytes, &lock.temporary_suffix)?;
        // A failure here loses nothing yet, and the next load tries again.
        bytes::replace(&with_suffix(&self.path, ".bak"), &bytes, &lock.temporary_suffix).or(Ok(()))
    }

    fn write_to(&self, path: &Path, lock: &Lock) -> io::Result<()> {
        bytes::replace(path, &json::to_bytes(&self.content, &self.unknown)?, &lock.temporary_suffix)
    }

    fn recover(&mut self, trouble: Event, lock: Option<&Lock>) {
        let (label, source) = match trouble {
            Event::Imported => ("original", None),
            Event::Damaged(_) => ("damaged", Some(self.prefer_backup())),
            _ => return self.events.push(trouble),
        };
        let path = &self.path;
        let set_aside = |lock| bytes::set_aside(path, label, || self.write_to(path, lock)).ok();
        let kept = lock.and_then(set_aside).inspect(|_| self.is_writable = true);
        self.events.extend([trouble, kept.map_or(Event::LeftInPlace, Event::KeptAs)]);
        self.events.extend(source);
    }

    /// Takes the content from the backup, if that is sound and holds anything.
    fn prefer_backup(&mut self) -> Event {
        match json::parse(&bytes::read(&with_suffix(&self.path, ".bak")).unwrap_or_default()) {
            (content, unknown, None) if content != T::default() => {
                (self.content, self.unknown) = (content, unknown);
                Event::BackupUsed
            }
            _ if self.content == T::default() => Event::StartedAfresh,
            _ => Event::SoundPartsUsed,
        }
    }

    /// Writes the backup again, and first sets it aside unless it is only an earlier state of the
    /// file. `backup` is `None` if it could not be read.
    fn renew_backup(&mut self, backup: Option<&[u8]>, is_file_empty: bool, lock: &Lock) {
        let path = with_suffix(&self.path, ".bak");
        let is_ours = backup.is_some_and(|bytes| bytes.is_empty() || bytes.starts_with(OPENING));
        let reason = match json::parse::<T>(backup.unwrap_or_default()) {
            (older, _, None) if older.has_more_results(&self.content) => Event::GoneBack,
            (older, _, None) if is_file_empty && older != T::default() => Event::GoneBack,
            (older, _, None) if is_ours && older == self.content => return,
            (_, _, None) if is_ours => return drop(self.write_to(&path, lock)),
            _ => Event::BackupNotOurs,
        };
        match bytes::set_aside(&path, "kept", || self.write_to(&path, lock)) {
            Ok(kept) => self.events.extend([reason, Event::KeptAs(kept)]),
            Err(error) => {
                self.is_writable = false;
                self.events.push(Event::Unwritable(error));
            }
        }
    }
}

//! Opens and writes the three files, and turns every failure into a notice for the player.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;

use super::claim::Obstacle;
use crate::disk::{Document, Event, Format, Lock};
use crate::score::Score;

/// The name that a notice gives when it is about all the files.
const FOLDER: &str = ".";

pub enum Notice {
    File(&'static str, Event),
    ScoreCreated(PathBuf),
    WritesAgain(&'static str),
    NotSaved(Obstacle),
    SavedNow,
    /// A saved game was dropped because the score has its result.
    AlreadyCounted,
    ResultsLost(usize),
}

#[derive(Default)]
pub struct Files {
    pub folder: PathBuf,
    /// What the player has yet to be told.
    pub notices: Vec<Notice>,
    /// The lasting troubles that have been told, so that they are not told at every move.
    pub(super) told: HashSet<(&'static str, Discriminant<Event>)>,
}

impl Files {
    pub(super) fn lock(&mut self) -> Option<Lock> {
        Lock::for_writing(&self.folder).map_err(|event| self.tell(FOLDER, event, true)).ok()
    }

    /// Reads a file without the lock and reports nothing. Every write is a rename, so this is safe.
    pub(super) fn peek<T: Format>(&self) -> Document<T> {
        Document::load(&self.folder, None)
    }

    pub(super) fn open<T: Format>(&mut self, lock: Option<&Lock>) -> Document<T> {
        let mut document = Document::load(&self.folder, lock);
        let lasts = !document.is_writable;
        document.events.drain(..).for_each(|event| self.tell(T::FILE, event, lasts));
        document
    }

    /// Returns whether the file was written.
    pub(super) fn save<T: Format>(&mut self, document: &Document<T>, lock: &Lock) -> bool {
        let creates_score = T::FILE == Score::FILE && !document.path.exists();
        let tell = |error| self.tell(T::FILE, Event::Unwritable(error), true);
        if !document.is_writable || document.save(lock).map_err(tell).is_err() {
            return false;
        }
        if self.told.extract_if(|(file, _)| [T::FILE, FOLDER].contains(file)).count() > 0 {
            self.notices.push(Notice::WritesAgain(T::FILE));
        }
        self.notices.extend(creates_score.then(|| Notice::ScoreCreated(document.path.clone())));
        true
    }

    /// Writes a file that a player has been renamed in or erased from, and returns whether it did.
    pub(super) fn save_with_less<T: Format>(&mut self, file: &Document<T>, lock: &Lock) -> bool {
        let tell = |error| self.tell(T::FILE, Event::Unwritable(error), true);
        file.save_with_less(lock).map_err(tell).is_ok()
    }

    fn tell(&mut self, file: &'static str, event: Event, lasts: bool) {
        if !lasts || self.told.insert((file, discriminant(&event))) {
            self.notices.push(Notice::File(file, event));
        }
    }
}

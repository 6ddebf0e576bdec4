//! Opens and writes the three files, and turns every failure into a notice for the player.

use std::any::Any;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;

use super::contents::{Contents, Renaming};
use super::disk::{self, Document, Event, Format, Lock};
use super::history::History;
use super::slot_lock::WhyUnsaved;
use crate::common::name_key;
use crate::score::Score;

const FILES: [&str; 3] = [Score::FILE, Contents::FILE, History::FILE];
/// The name that a notice gives when it is about all the files.
const FOLDER: &str = ".";
/// The name of the lock that all the programs on a folder share.
const OPEN: &str = "open";

pub enum Notice {
    File(&'static str, Event),
    ScoreCreated(PathBuf),
    WritesAgain(&'static str),
    NotSaved(WhyUnsaved),
    SavedNow,
    LeftUnsaved,
    RenamingFinished(Renaming),
    RenamingUnfinished,
    /// A saved game was dropped because the score has its result.
    AlreadyCounted,
    ResultsLost(usize),
}

/// Why no player can be renamed or erased now.
pub enum WhyUnchanged {
    OtherProgram,
    Unwritable,
}

#[derive(Default)]
pub struct Files {
    pub folder: PathBuf,
    /// What the player has yet to be told.
    pub notices: Vec<Notice>,
    /// The lasting troubles of which the player has been told, so that no move repeats them.
    pub(super) told: HashSet<(&'static str, Discriminant<Event>)>,
    /// The `Document` of each file as it was last read or written. A file is decoded again only if
    /// it has changed since.
    pub(super) latest: RefCell<HashMap<&'static str, Box<dyn Any>>>,
    /// A share of the lock `OPEN`, by which other programs can tell that this one is running.
    pub(super) presence: Option<Lock>,
}

impl Files {
    /// Makes each backup no more open to other users than its file is.
    pub(super) fn protect_backups(&self) {
        FILES.iter().for_each(|file| disk::protect_backup(&self.folder.join(file)));
    }

    /// The set-aside files that have the word `name` in them, or that cannot be read as text.
    pub fn set_aside_with(&self, name: &str) -> Vec<String> {
        let all = FILES.iter().flat_map(|file| disk::set_aside_copies(&self.folder, file));
        let text_of = |file: &String| disk::read_text(&self.folder.join(file));
        all.filter(|file| text_of(file).is_none_or(|text| may_mention(&text, name))).collect()
    }

    pub(super) fn lock(&mut self) -> Option<Lock> {
        let lock = Lock::for_writing(&self.folder).map_err(|event| self.tell(FOLDER, event, true));
        self.presence = self.presence.take().or_else(|| Lock::share(&self.folder, OPEN));
        lock.ok()
    }

    /// Whether no other program has the folder open. None can open it while `_lock` is held.
    pub(super) fn is_alone(&mut self, _lock: &Lock) -> bool {
        self.presence = None;
        let is_taken = matches!(Lock::try_take(&self.folder, OPEN), Ok(None));
        self.presence = Lock::share(&self.folder, OPEN);
        !is_taken
    }

    /// Reads a file without the lock and reports nothing. Every write is a rename, so this is safe.
    pub(super) fn peek<T: Format>(&self) -> Document<T> {
        self.load(None)
    }

    fn load<T: Format>(&self, lock: Option<&Lock>) -> Document<T> {
        if let Some(latest) = self.latest.borrow().get(T::FILE)
            && let Some(document) = latest.downcast_ref::<Document<T>>()
            && document.is_current()
        {
            return document.copy();
        }
        let document = Document::load(&self.folder, lock);
        self.remember(&document);
        document
    }

    fn remember<T: Format>(&self, document: &Document<T>) {
        self.latest.borrow_mut().insert(T::FILE, Box::new(document.copy()));
    }

    pub(super) fn open<T: Format>(&mut self, lock: Option<&Lock>) -> Document<T> {
        let mut document = self.load(lock);
        let lasts = !document.is_writable;
        document.events.drain(..).for_each(|event| self.tell(T::FILE, event, lasts));
        document
    }

    /// Writes `document`, and returns whether that succeeded.
    pub(super) fn save<T: Format>(&mut self, document: &mut Document<T>, lock: &Lock) -> bool {
        let creates_score = T::FILE == Score::FILE && !document.path.exists();
        if !document.is_writable {
            return false;
        } else if let Err(error) = document.save(lock) {
            self.tell(T::FILE, Event::Unwritable(error), true);
            return false;
        }
        self.remember(document);
        let troubles_over = self.told.extract_if(|(file, _)| [T::FILE, FOLDER].contains(file));
        if troubles_over.count() > 0 {
            self.notices.push(Notice::WritesAgain(T::FILE));
        }
        self.notices.extend(creates_score.then(|| Notice::ScoreCreated(document.path.clone())));
        true
    }

    /// Like `save`, after a renaming. The backup is emptied first, since it has the old name.
    pub(super) fn save_renamed<T: Format>(&mut self, file: &mut Document<T>, lock: &Lock) -> bool {
        if file.is_writable
            && let Err(error) = file.empty_backup(lock)
        {
            self.tell(T::FILE, Event::Unwritable(error), true);
            return false;
        }
        self.save(file, lock)
    }

    /// Makes a notice of `event`. A trouble that `lasts` is told only once.
    fn tell(&mut self, file: &'static str, event: Event, lasts: bool) {
        if !lasts || self.told.insert((file, discriminant(&event))) {
            self.notices.push(Notice::File(file, event));
        }
    }
}

/// Whether `text` has `name` as a whole word, or has JSON escapes that could spell it.
fn may_mention(text: &str, name: &str) -> bool {
    let (text, name) = (name_key(text), name_key(name));
    let is_whole = |(start, _)| {
        let (before, after) = (&text[..start], &text[start + name.len()..]);
        !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
    };
    let needs_escapes = !name.is_ascii() || name.contains(['"', '\\']);
    text.match_indices(&name).any(is_whole) || (needs_escapes && text.contains('\\'))
}

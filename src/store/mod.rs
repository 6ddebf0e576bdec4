//! Keeps the three files: `games.dat`, `history.dat` and `score.dat`.
//!
//! A failed write stops no game. What cannot be written is reported as a `Notice`, and stays in
//! memory to be tried again.
//!
//! - `record`: one game or hand, of any kind.
//! - `player`: a player's settings, and their games in play, in a *slot* for each kind.
//! - `contents`, `history`: what `games.dat` and `history.dat` hold.
//! - `roster`: who has anything stored, and what.
//! - `slots`: opens, saves, ends and leaves the player's games.
//! - `slot_lock`: this program's game in one slot, and whether it may be saved.
//! - `commit`: the writes that score and archive a game exactly once.
//! - `renaming`: renames, joins or erases a player in all three files.
//! - `files`: opens and writes the files, with a notice for each failure.
//! - `disk`: one versioned JSON file and its backup, whatever is in it.

mod commit;
mod contents;
pub mod disk;
mod files;
mod history;
pub mod player;
mod record;
mod renaming;
mod roster;
mod slot_lock;
mod slots;

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use contents::{Contents, Renaming};
use disk::{Document, Format, Lock};
use files::Files;
pub use files::{Notice, WhyUnchanged};
pub use history::{History, LATEST, Marks, Notes, TO_PASS, Try};
pub use player::{Games, LangCode, Settings};
pub use record::{Kind, PositionKey, Record};
pub use roster::Member;
pub use slot_lock::WhyUnsaved;
use slot_lock::{Slot, SlotLock};

use crate::common::Name;
use crate::score::Score;

#[derive(Default)]
pub struct Store {
    pub files: Files,
    /// Who is at this program's keyboard. `None` for the unnamed player.
    pub player: Option<Name>,
    /// The settings, results and finished games that no file has yet.
    unsaved: Contents,
    /// The notes and the puzzles that no file has yet.
    unsaved_notes: History,
    /// The lock of the open slot, and of any other slot whose game is not saved yet. The hasher has
    /// no random key, so that the slots are written in the same order in every run.
    slot_locks: HashMap<Slot, SlotLock, BuildHasherDefault<DefaultHasher>>,
    /// The slot of the table at which the player is.
    open: Option<Slot>,
    /// True if the last commit had the lock, and a `games.dat` that may be written.
    can_save: bool,
}

impl Store {
    /// Makes a store without touching any file.
    pub fn new(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
        Self { files: Files { folder, ..Files::default() }, ..Self::default() }
    }

    /// Creates, checks and mends the files, so that trouble is known before a game is played.
    /// Returns whether a renaming may have changed who is playing.
    pub fn start(&mut self) -> bool {
        self.files.protect_backups();
        let lock = self.files.lock();
        // Another program may have been renaming the player until the lock was free.
        let before = self.player.take();
        self.recall_player();
        let was_renaming = lock.as_ref().is_some_and(|lock| self.resume_renaming(lock));
        self.open_score(lock.as_ref());
        was_renaming || self.player != before
    }

    /// Whether the open game is being saved. If no game is open, whether everything is saved.
    pub fn is_saving(&self) -> bool {
        match self.open_slot_lock() {
            Some(slot_lock) => {
                self.can_save && slot_lock.why_unsaved.is_none() && slot_lock.unsaved.is_none()
            }
            None => {
                self.can_save && self.unsaved == Contents::default() && self.slot_locks.is_empty()
            }
        }
    }

    /// Takes the player from `games.dat`. A later `soy` in another program does not change it.
    pub fn recall_player(&mut self) {
        self.player = self.contents().playing.clone().flatten();
    }

    pub fn set_player(&mut self, player: Option<Name>) {
        self.player.clone_from(&player);
        self.unsaved.playing = Some(player);
        self.write();
    }

    /// The player's settings. For any that they have not chosen, the unnamed player's applies.
    pub fn settings(&self) -> Settings {
        let file = self.contents();
        let of = |person| file.player(person).map(|it| it.settings.clone()).unwrap_or_default();
        of(self.player.as_ref()).or(&of(None))
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.unsaved.player_mut(self.player.as_ref()).settings);
        self.write();
    }

    /// Everyone who has anything stored. This writes nothing unless the history is damaged.
    pub fn roster(&mut self) -> Vec<Member> {
        let (history, games) = (self.history(), self.contents());
        let mut score = self.files.peek::<Score>();
        games.pending.iter().for_each(|result| score.edit().count(result));
        roster::of(&history, &games, &score.content, self.player.as_ref())
    }

    /// Commits, and returns the score, with any results that could still not be written.
    pub fn score(&mut self) -> Rc<Score> {
        let lock = self.files.lock();
        let games = self.commit(lock.as_ref());
        let mut score = self.open_score(lock.as_ref());
        games.pending.iter().for_each(|result| score.edit().count(result));
        score.content
    }

    /// Opens `score.dat`, and creates it if it is missing.
    fn open_score(&mut self, lock: Option<&Lock>) -> Document<Score> {
        let mut score = self.files.open::<Score>(lock);
        if let Some(lock) = lock.filter(|_| !score.path.exists()) {
            self.files.save(&mut score, lock);
        }
        score
    }

    /// The score and its path. Any trouble with the file is told again, since it may explain zeros.
    pub fn score_to_show(&mut self) -> (Rc<Score>, PathBuf) {
        self.files.told.retain(|(file, _)| *file != Score::FILE);
        (self.score(), self.files.folder.join(Score::FILE))
    }

    /// The history, with all that is not written yet. The lock is taken only to mend the file.
    pub fn history(&mut self) -> History {
        // Read `games.dat` first, so that a game that another program is archiving is not missed.
        let games = self.contents();
        let mut file = self.files.peek::<History>();
        if !file.is_writable {
            let lock = self.files.lock();
            file = self.files.open(lock.as_ref());
        }
        let mut history = Rc::unwrap_or_clone(file.content);
        games.finished.iter().for_each(|record| history::add(&mut history.games, record));
        history.add(&self.unsaved_notes);
        history
    }

    /// Keeps `notes` in memory until `save_notes`, or the program's end.
    pub fn add_notes(&mut self, notes: Notes) {
        self.unsaved_notes.coach.push(notes);
    }

    /// Keeps a puzzle's result in memory until `save_notes`. The `blank` marks tell whose it is,
    /// and in which lesson.
    pub fn add_puzzle(&mut self, mut blank: Marks, is_right: bool) {
        blank.add(is_right);
        self.unsaved_notes.lessons.push(blank);
    }

    pub fn save_notes(&mut self) {
        if self.unsaved_notes != History::default()
            && let Some(lock) = self.files.lock()
        {
            let mut file = self.files.open::<History>(Some(&lock));
            file.edit().add(&self.unsaved_notes);
            if self.files.save(&mut file, &lock) {
                self.unsaved_notes = History::default();
            }
        }
    }

    /// Keeps the domino machine from learning from the player's games so far. No game is erased.
    pub fn forget(&mut self) {
        for mut record in self.history().games {
            if record.is_of(self.player.as_ref())
                && let Record::Domino(saved) = &mut record
            {
                saved.forgotten = true;
                self.unsaved.finished.push(record);
            }
        }
        self.write();
    }

    /// Writes whatever is unsaved before the program ends. A game's result gets three tries.
    pub fn close(&mut self) {
        self.save_notes();
        for _ in 0..3 {
            self.write();
            if self.unsaved.pending.is_empty() {
                return;
            }
        }
        self.files.notices.push(Notice::ResultsLost(self.unsaved.pending.len()));
    }

    fn open_slot_lock(&self) -> Option<&SlotLock> {
        self.slot_locks.get(self.open.as_ref()?)
    }

    /// Reads `games.dat` without the lock. The next write mends a damaged file and reports it.
    pub fn contents(&self) -> Rc<Contents> {
        let mut file = self.files.peek::<Contents>();
        if self.unsaved != Contents::default() {
            file.edit().merge(&self.unsaved);
        }
        file.content
    }

    /// Commits, and tells the player if the open game stops or starts being saved.
    fn write(&mut self) -> Rc<Contents> {
        let why_unsaved = |store: &Self| store.open_slot_lock()?.why_unsaved;
        let (before, lock) = (why_unsaved(self), self.files.lock());
        let contents = self.commit(lock.as_ref());
        match why_unsaved(self) {
            now if now == before => {}
            Some(why_unsaved) => self.files.notices.push(Notice::NotSaved(why_unsaved)),
            None if self.is_saving() => self.files.notices.push(Notice::SavedNow),
            None => {}
        }
        contents
    }
}

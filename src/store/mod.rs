//! `games.dat`, `history.dat`, and a result's way to the score.
//!
//! No method of `Store` fails. What cannot be written stays in memory, is tried again at the next
//! write, and is reported as a `Notice`.
//!
//! - `record`: one game or hand, of any kind.
//! - `games`: the games in play, in a slot for each kind.
//! - `contents`, `history`: what `games.dat` and `history.dat` hold.
//! - `marks`: a learner's standing in one lesson.
//! - `players`, `renaming`: who is playing, and renaming or erasing a player.
//! - `roster`: who has anything stored, and what.
//! - `claim`: this program's game of one kind, and whether it may be saved.
//! - `files`: opens and writes the files, with a notice for each failure.
//! - `commit`: the writes that score and archive a game exactly once.

mod claim;
mod commit;
mod contents;
mod files;
mod games;
mod history;
pub mod marks;
mod players;
mod record;
mod renaming;
mod roster;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use claim::Claim;
pub use claim::Obstacle;
pub use contents::{Contents, Settings};
use files::Files;
pub use files::Notice;
pub use games::Games;
pub use history::{History, Notes, Try};
pub use marks::Marks;
pub use record::{Kind, PositionKey, Record};
use renaming::Renamings;
pub use roster::Member;

use crate::disk::Format;
use crate::name::Name;
use crate::score::Score;

#[derive(Default)]
pub struct Store {
    pub files: Files,
    /// Who is at this program's keyboard. `None` for the unnamed player.
    pub player: Option<Name>,
    /// The changes of name that everything in this program's memory allows for.
    seen: Renamings,
    /// The settings, results and finished games that no file has yet.
    unsaved: Contents,
    /// The notes and the puzzles that no file has yet.
    unsaved_notes: History,
    /// One for the kind of game that is open, and one for any other that is not saved yet.
    claims: BTreeMap<Kind, Claim>,
    open: Option<Kind>,
    /// True if the last commit had the lock, and a `games.dat` that may be written.
    can_save: bool,
}

impl Store {
    /// Makes a store without touching any file.
    pub fn new(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
        Self { files: Files { folder, ..Files::default() }, ..Self::default() }
    }

    /// Whether the open game is being saved, or with none open, whether every game is.
    pub fn is_saving(&self) -> bool {
        match self.open.and_then(|kind| self.claims.get(&kind)) {
            Some(claim) => self.can_save && claim.obstacle.is_none() && claim.unsaved.is_none(),
            None => self.can_save && self.unsaved == Contents::default() && self.claims.is_empty(),
        }
    }

    /// Reads the settings without the lock. The next write mends a damaged file and reports it.
    pub fn settings(&self) -> Settings {
        self.read().settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.unsaved.settings);
        self.write();
    }

    /// The score, with any results that could not be written yet. Creates the file.
    pub fn score(&mut self) -> Score {
        let lock = self.files.lock();
        let pending = self.commit(lock.as_ref()).pending;
        let mut score = self.files.open::<Score>(lock.as_ref());
        if let Some(lock) = lock.filter(|_| !score.path.exists()) {
            self.files.save(&mut score, &lock);
        }
        pending.iter().for_each(|result| score.content.count(result));
        score.content
    }

    /// The score and its path. Any trouble with the file is told again, since it may explain zeros.
    pub fn score_to_show(&mut self) -> (Score, PathBuf) {
        self.files.told.retain(|(file, _)| *file != Score::FILE);
        (self.score(), self.files.folder.join(Score::FILE))
    }

    /// The games in play, saved or not, without claiming any.
    pub fn games(&self) -> Games {
        let mut games = self.read().games;
        for (kind, claim) in &self.claims {
            claim.unsaved.iter().for_each(|slot| games.replace(*kind, slot.clone()));
        }
        games
    }

    /// The history, with all that is not written yet. Only a trouble with the file takes the lock.
    pub fn history(&mut self) -> History {
        // Read `games.dat` first, so that a game that another program is archiving is not missed.
        let waiting = self.read().finished;
        let mut file = self.files.peek::<History>();
        if !file.is_writable {
            let lock = self.files.lock();
            file = self.files.open(lock.as_ref());
        }
        waiting.iter().for_each(|record| history::add(&mut file.content.games, record));
        file.content.add(&self.unsaved_notes);
        file.content
    }

    /// Keeps `notes` in memory until `save_notes`, or the program's end.
    pub fn add_notes(&mut self, notes: Notes) {
        self.unsaved_notes.coach.push(notes);
    }

    /// `add_notes`, for one more puzzle by the learner and in the lesson of the `blank` marks.
    pub fn add_puzzle(&mut self, mut blank: Marks, is_right: bool) {
        blank.add(is_right);
        self.unsaved_notes.lessons.push(blank);
    }

    pub fn save_notes(&mut self) {
        if self.unsaved_notes != History::default()
            && let Some(lock) = self.files.lock()
        {
            self.rename_unsaved(&self.files.peek::<Contents>().content.renamed);
            let mut file = self.files.open::<History>(Some(&lock));
            file.content.add(&self.unsaved_notes);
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

    pub fn open_kind(&self) -> Option<Kind> {
        self.open
    }

    /// Claims the slot of this kind, until `leave`, and returns what it holds.
    pub fn enter(&mut self, kind: Kind) -> Games {
        if self.claims.contains_key(&kind) {
            // What was left unsaved may be written now, or turn out not to matter.
            self.write();
        }
        self.open = Some(kind);
        let claim = self.claims.entry(kind).or_default();
        claim.obstacle = claim.obstacle.or_else(|| claim.take_lock(kind, &self.files.folder).err());
        self.files.notices.extend(claim.obstacle.map(Notice::NotSaved));
        if claim.obstacle.is_some() || claim.unsaved.is_some() {
            return claim.unsaved.clone().unwrap_or_default();
        }
        self.take_from_file(kind)
    }

    /// What the slot holds now, if the open game has gone on or ended in the file.
    pub fn reload_if_moved_on(&mut self) -> Option<Games> {
        let (kind, file) = (self.open?, self.files.peek::<Contents>().content);
        let claim = self.claims.get_mut(&kind)?;
        if claim.check(kind, &file) != Err(Obstacle::MovedOn) {
            return None;
        }
        claim.unsaved = None;
        self.files.notices.push(Notice::NotSaved(Obstacle::MovedOn));
        Some(self.take_from_file(kind))
    }

    /// Lets other programs claim the slot, unless our game exists only in memory.
    pub fn leave(&mut self) {
        self.open = None;
        self.claims.retain(|_, claim| claim.is_needed());
    }

    /// Saves the open game.
    pub fn save(&mut self, games: Games) {
        let Some(kind) = self.open else { panic!("a game is saved only between enter and leave") };
        self.claims.entry(kind).or_default().unsaved = Some(games);
        self.write();
    }

    /// Ends a game or a hand in one step: `record` goes to the history, its result to the score,
    /// and `left` stays saved.
    pub fn finish(&mut self, record: Record, left: Games) {
        self.unsaved.pending.extend(record.result());
        self.unsaved.finished.push(record);
        self.save(left);
    }

    /// Tries a last few times to write what is unwritten, before the program ends.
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

    /// The slot, without any game that ended and was counted while `games.dat` took no write.
    fn take_from_file(&mut self, kind: Kind) -> Games {
        let mut games = self.write().games.of_kind(kind);
        self.claims.entry(kind).or_default().mark_owned(&games);
        let in_play = games.unfinished();
        let score = if in_play.is_empty() { Score::default() } else { self.files.peek().content };
        if in_play.iter().any(|game| score.counted.contains(game.id())) {
            games.remove_unfinished(&score.counted);
            self.files.notices.push(Notice::AlreadyCounted);
            self.save(games.clone());
        }
        games
    }

    fn read(&self) -> Contents {
        let mut contents = self.files.peek::<Contents>().content;
        contents.merge(&self.unsaved);
        contents
    }

    /// Commits, and tells the player if the open game stops or starts being saved.
    fn write(&mut self) -> Contents {
        let obstacle = |store: &Self| store.claims.get(&store.open?)?.obstacle;
        let (before, lock) = (obstacle(self), self.files.lock());
        let contents = self.commit(lock.as_ref());
        match obstacle(self) {
            now if now == before => {}
            Some(obstacle) => self.files.notices.push(Notice::NotSaved(obstacle)),
            None if self.is_saving() => self.files.notices.push(Notice::SavedNow),
            None => {}
        }
        contents
    }
}

//! Everything that outlives a run. `Storage` never fails: what cannot be written is kept in memory,
//! tried again at the next write, and reported as a `Notice`.
//!
//! - `folder`: locks and all-or-nothing writes.
//! - `json`: encodings, versions and the kinds of damage.
//! - `document`: a file with its backup.
//! - `saves`: the content of `games.dat`.
//! - `notice`: what the player is told.

mod document;
mod folder;
mod json;
mod notice;
mod saves;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use document::{Document, State};
pub use folder::with_suffix;
use folder::{Folder, Lock};
use json::{Content, Damage, Fault};
use notice::Notice;
use saves::Change;
pub use saves::{Finished, Impossible, Kind, Record, Saves, Settings, from_record, to_record};

use crate::console::Console;
use crate::level::Level;
use crate::score::{GameResult, Score};
use crate::text::Lang;

/// Checks the saved games against rules that storage does not know.
pub type CheckGames = fn(&Saves) -> Result<(), Impossible>;

/// This program's standing with the saved game of one kind.
enum Claim {
    /// Ours to save. There is no lock where the folder cannot be written.
    Owner { _lock: Option<Lock> },
    /// Another program has it open, and our game lives only here.
    Guest(Option<Record>),
}

pub struct Storage {
    folder: Folder,
    check_games: CheckGames,
    claims: BTreeMap<Kind, Claim>,
    unwritten: Vec<Change>,
    notices: Vec<Notice>,
    told: Vec<Notice>,
}

impl Content for Score {
    const FILE: &str = "score.dat";

    fn unknown_keys(&mut self) -> &mut serde_json::Map<String, serde_json::Value> {
        &mut self.unknown
    }
}

/// The remembered language, read without creating or mending anything.
pub fn remembered_lang(folder: &Path) -> Option<Lang> {
    let path = folder.join(Saves::FILE);
    let saves = match json::read::<Saves>(&path) {
        Err(Fault::Damaged(_)) => json::read(&document::backup_of(&path)),
        saves => saves,
    };
    saves.ok()?.settings.lang
}

/// Writes a file that a command has made, all or nothing.
pub fn write_file(path: &Path, bytes: &[u8], lang: Lang) -> anyhow::Result<()> {
    let explain =
        |error: std::io::Error| lang.cannot_write_file(path.into(), &lang.io_cause(error.kind()));
    folder::replace(path, bytes).map_err(explain).map_err(anyhow::Error::msg)
}

impl Storage {
    pub fn new(folder: &Path, check_games: CheckGames) -> Self {
        Self {
            folder: Folder::new(folder),
            check_games,
            claims: BTreeMap::new(),
            unwritten: Vec::new(),
            notices: Vec::new(),
            told: Vec::new(),
        }
    }

    pub fn settings(&mut self) -> Settings {
        self.sync().settings
    }

    pub fn set_domino_level(&mut self, level: Level) {
        self.commit([Change::DominoLevel(level)]);
    }

    pub fn set_lang(&mut self, lang: Lang) {
        self.commit([Change::Lang(lang)]);
    }

    pub fn last_finished(&mut self) -> Option<Finished> {
        self.sync().last
    }

    /// The score, with any results that could not be written yet, and its path. Creates the file.
    pub fn score(&mut self) -> (Score, PathBuf) {
        let lock = self.lock();
        let pending = self.sync_under(lock.as_ref()).pending;
        let mut score = self.load_score(lock.as_ref());
        match (score.state, &lock) {
            (State::Missing, Some(lock)) => drop(self.save_score(&mut score, lock)),
            // Score always says why it shows zeros.
            (State::Newer | State::Untouchable, _) => self.told.clear(),
            _ => {}
        }
        score.content.count(&pending);
        (score.content, score.path)
    }

    /// Claims the saved game of this kind, until `leave`, and returns it.
    pub fn enter(&mut self, kind: Kind) -> Option<Record> {
        let claim =
            self.claims.entry(kind).or_insert_with(|| match self.folder.try_lock(kind.key()) {
                Ok(None) => Claim::Guest(None),
                lock => Claim::Owner { _lock: lock.ok().flatten() },
            });
        if let Claim::Guest(game) = claim {
            self.notices.push(Notice::GameInUse);
            return game.clone();
        }
        self.sync().game(kind).cloned()
    }

    /// Lets other programs claim the saved game, unless ours exists only in memory.
    pub fn leave(&mut self, kind: Kind, unfinished: bool) {
        let in_memory = match self.claims.get(&kind) {
            Some(Claim::Guest(_)) => unfinished,
            _ => self.unwritten.iter().any(|change| Change::Game(kind, None).replaces(change)),
        };
        if !in_memory {
            self.claims.remove(&kind);
        }
    }

    pub fn save(&mut self, kind: Kind, game: Record) {
        let change = self.game_change(kind, Some(game));
        self.commit(change);
    }

    /// Ends a game in one step: `left` is what stays saved, `game` goes to the review, and
    /// `result` to the score.
    pub fn finish(
        &mut self,
        kind: Kind,
        left: Option<Record>,
        game: Record,
        result: Option<GameResult>,
    ) {
        let saved = self.game_change(kind, left);
        let changes = [saved, Some(Change::Last(kind, game)), result.map(Change::Result)];
        self.commit(changes.into_iter().flatten());
    }

    /// The last try at what is unwritten, before the program ends.
    pub fn close(&mut self) {
        if let Some(lock) = self.lock() {
            self.sync_under(Some(&lock));
            // Without a fresh backup nothing is lost yet, and there is no one left to tell.
            let _ = self.load_score(Some(&lock)).back_up(&lock);
        }
        let lost = self.unwritten.iter().filter(|change| matches!(change, Change::Result(_)));
        if let count @ 1.. = lost.count() {
            self.notices.push(Notice::ResultsLost(count));
        }
    }

    /// Tells the player what has happened to the files since the last call.
    pub fn report(&mut self, console: &mut Console) {
        for notice in self.notices.drain(..) {
            if self.told.contains(&notice) {
                continue;
            }
            notice.tell(console, self.folder.path());
            if notice.lasts() {
                self.told.push(notice);
            }
        }
    }

    fn game_change(&mut self, kind: Kind, game: Option<Record>) -> Option<Change> {
        if let Some(Claim::Guest(kept)) = self.claims.get_mut(&kind) {
            *kept = game;
            return None;
        }
        Some(Change::Game(kind, game))
    }

    fn commit(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            self.unwritten.retain(|earlier| !change.replaces(earlier));
            self.unwritten.push(change);
        }
        self.sync();
    }

    fn lock(&mut self) -> Option<Lock> {
        let lock = self.folder.lock_for_writing();
        lock.map_err(|error| self.notices.push(Notice::CannotWrite(error.kind()))).ok()
    }

    fn sync(&mut self) -> Saves {
        let lock = self.lock();
        self.sync_under(lock.as_ref())
    }

    /// Reads `games.dat` afresh, applies our changes, and writes what it can.
    ///
    /// A result takes three writes, and may be interrupted between any two. It enters `pending`
    /// together with the end of its game; it is added to the score together with its id; and it
    /// leaves `pending`. Whoever next finds it there repeats the last two, which the id makes safe.
    fn sync_under(&mut self, lock: Option<&Lock>) -> Saves {
        let check = |saves: &Saves| (self.check_games)(saves).map_err(Damage::ImpossibleGame);
        let mut saves = Document::load(&self.folder, lock, check, &mut self.notices);
        self.unwritten.iter().for_each(|change| saves.content.apply(change));
        let Some(lock) = lock else { return saves.content };

        let changed = !self.unwritten.is_empty() && saves.save(lock, &mut self.notices);
        if changed {
            self.unwritten.clear();
        }
        if !saves.content.pending.is_empty() && self.count(&saves.content.pending, lock) {
            saves.content.pending.clear();
            self.unwritten.retain(|change| !matches!(change, Change::Result(_)));
            saves.save(lock, &mut self.notices);
        }
        if changed && saves.content.pending.is_empty() {
            self.announce_recovery();
        }
        saves.content
    }

    /// Adds `results` to the score. Returns whether they are done with.
    fn count(&mut self, results: &[GameResult], lock: &Lock) -> bool {
        let mut score = self.load_score(Some(lock));
        score.content.count(results);
        score.state == State::Newer || self.save_score(&mut score, lock)
    }

    fn load_score(&mut self, lock: Option<&Lock>) -> Document<Score> {
        Document::load(&self.folder, lock, |_| Ok(()), &mut self.notices)
    }

    fn save_score(&mut self, score: &mut Document<Score>, lock: &Lock) -> bool {
        let is_new = score.state == State::Missing;
        let saved = score.save(lock, &mut self.notices);
        if saved && is_new {
            self.notices.push(Notice::Created(score.path.clone()));
        }
        saved
    }

    fn announce_recovery(&mut self) {
        let failures = self.told.extract_if(.., |told| matches!(told, Notice::CannotWrite(_)));
        if failures.count() > 0 {
            self.notices.push(Notice::WritesAgain);
        }
    }
}

//! `games.dat`: the saved games, the settings, and results on their way to the score.
//!
//! No method of `Saves` fails. What cannot be written stays in memory, is tried again at the next
//! write, and is reported as a `Notice`.
//!
//! - `record`: a saved game as JSON.
//! - `contents`: what the file holds, and the changes that can be made to it.
//! - `queue`: the changes not written yet.
//! - `claims`: which program may save each kind of game.
//! - `notice`: what the player has to be told.
//! - `files`: opens and writes both files, with a notice for each failure.
//! - `commit`: the three writes that count a result exactly once.

mod claims;
mod commit;
mod contents;
mod files;
mod notice;
mod queue;
mod record;

use std::path::{Path, PathBuf};

use claims::Claims;
use commit::commit;
use contents::Change;
pub use contents::{Contents, Finished, Kind, Settings};
use files::{CheckGames, Files};
pub use notice::Notice;
use notice::Notices;
use queue::Queue;
pub use record::{Impossible, Record, already_checked, from_record, to_record};

use crate::level::Level;
use crate::score::{GameResult, Score};
use crate::storage::{Document, Folder, State};
use crate::text::Lang;

pub struct Saves {
    files: Files,
    claims: Claims,
    queue: Queue,
}

impl Saves {
    /// Touches no file yet.
    pub fn new(folder: &Path, check_games: CheckGames) -> Self {
        let files = Files { folder: Folder::new(folder), check_games, notices: Notices::default() };
        Self { files, claims: Claims::default(), queue: Queue::default() }
    }

    pub fn folder(&self) -> &Path {
        self.files.folder.path()
    }

    /// Takes no lock and writes nothing. The next write mends a damaged file and reports it.
    pub fn settings(&self) -> Settings {
        // An impossible saved game does not spoil the settings beside it.
        self.read(|_| Ok(())).0.settings
    }

    pub fn set_domino_level(&mut self, level: Level) {
        self.write([Change::DominoLevel(level)]);
    }

    pub fn set_lang(&mut self, lang: Lang) {
        self.write([Change::Lang(lang)]);
    }

    /// Takes the lock only if the file has to be mended or reported.
    pub fn last_finished(&mut self) -> Option<Finished> {
        match self.read(self.files.check_games) {
            (contents, State::Sound | State::Missing) => contents.last,
            (_, State::Newer | State::Untouchable) => self.write([]).last,
        }
    }

    /// The score, with any results that could not be written yet, and its path. Creates the file.
    pub fn score(&mut self) -> (Score, PathBuf) {
        let lock = self.files.lock();
        let pending = commit(&mut self.files, &mut self.queue, lock.as_ref()).pending;
        let mut file = self.files.open_score(lock.as_ref());
        match (file.state(), &lock) {
            (State::Missing, Some(lock)) => drop(self.files.add_to_score(&mut file, &[], lock)),
            // Score always says why it shows zeros.
            (State::Newer | State::Untouchable, _) => self.files.notices.forget_told(),
            _ => {}
        }
        let path = file.path().to_owned();
        let mut score = file.into_score();
        score.count(&pending);
        (score, path)
    }

    /// Claims the saved game of this kind, until `leave`, and returns it. It has passed the check.
    pub fn enter(&mut self, kind: Kind) -> Option<Record> {
        self.claims.take(kind, &self.files.folder);
        if let Some(game) = self.claims.guest_slot(kind) {
            self.files.notices.push(Notice::GameInUse);
            return game.clone();
        }
        self.write([]).game(kind).cloned()
    }

    /// Lets other programs claim the saved game, unless ours exists only in memory.
    pub fn leave(&mut self, kind: Kind, unfinished: bool) {
        let is_guest = self.claims.guest_slot(kind).is_some();
        let only_in_memory = if is_guest { unfinished } else { self.queue.has_game(kind) };
        if !only_in_memory {
            self.claims.release(kind);
        }
    }

    pub fn save(&mut self, kind: Kind, game: Record) {
        let change = self.game_change(kind, Some(game));
        self.write(change);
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
        self.write(changes.into_iter().flatten());
    }

    /// The last try at what is unwritten, before the program ends.
    pub fn close(&mut self) {
        if let Some(lock) = self.files.lock() {
            commit(&mut self.files, &mut self.queue, Some(&lock));
            // A backup that stays out of date loses nothing yet, so the player is not told.
            let _ = self.files.open_score(Some(&lock)).back_up(&lock);
        }
        if let count @ 1.. = self.queue.count_results() {
            self.files.notices.push(Notice::ResultsLost(count));
        }
    }

    /// What has happened to the files since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.files.notices.take()
    }

    /// The change that saves `game`, or `None` for a guest, whose game stays in memory.
    fn game_change(&mut self, kind: Kind, game: Option<Record>) -> Option<Change> {
        if let Some(slot) = self.claims.guest_slot(kind) {
            *slot = game;
            return None;
        }
        Some(Change::Game(kind, game))
    }

    /// The file with the queued changes. Every write is a rename, so reading needs no lock.
    fn read(&self, check: CheckGames) -> (Contents, State) {
        let (mut games, _) = Document::load(&self.files.folder, None, check);
        self.queue.apply_to(&mut games.content);
        (games.content, games.state)
    }

    /// Commits `changes` and any that are still queued.
    fn write(&mut self, changes: impl IntoIterator<Item = Change>) -> Contents {
        changes.into_iter().for_each(|change| self.queue.push(change));
        let lock = self.files.lock();
        commit(&mut self.files, &mut self.queue, lock.as_ref())
    }
}

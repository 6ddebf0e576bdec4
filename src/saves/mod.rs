//! `games.dat`: the saved games, the settings, and results on their way to the score.
//!
//! No method of `Saves` fails. What cannot be written stays in memory, is tried again at the next
//! write, and is reported as a `Notice`.
//!
//! - `record`: a saved game as JSON.
//! - `contents`: what the file holds, and the changes that can be made to it.
//! - `checks`: holds the saved games to their rules.
//! - `queue`: the changes not written yet.
//! - `claim`: this program's game of one kind, and whether it may be saved.
//! - `notice`: what the player has to be told.
//! - `files`: opens and writes both files, with a notice for each failure.
//! - `commit`: the three writes that count a result exactly once.

mod checks;
mod claim;
mod commit;
mod contents;
mod files;
mod notice;
mod queue;
mod record;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use checks::{Checks, Flaw};
use claim::Claim;
pub use claim::Obstacle;
use contents::Change;
pub use contents::{Contents, Finished, Kind, Settings, Study};
use files::Files;
use notice::Notices;
pub use notice::{Notice, Target};
use queue::Queue;
pub use record::{Count, Impossible, Record, already_checked, from_record, to_record};

use crate::level::Level;
use crate::score::{GameResult, Score};
use crate::storage::{Document, Folder, State};
use crate::text::Lang;

pub struct Saves {
    files: Files,
    queue: Queue,
    /// For the kind of game that is open, and for any other that is not saved yet.
    claims: BTreeMap<Kind, Claim>,
    open: Option<Kind>,
    /// The last commit had the lock, and a `games.dat` that may be written.
    can_save: bool,
}

impl Saves {
    /// Touches no file yet.
    pub fn new(folder: &Path, checks: Checks) -> Self {
        let files = Files { folder: Folder::new(folder), checks, notices: Notices::default() };
        Self { files, queue: Queue::default(), claims: BTreeMap::new(), open: None, can_save: true }
    }

    pub fn folder(&self) -> &Path {
        self.files.folder.path()
    }

    /// Whether the open game is being saved, or with none open, whether every game is.
    pub fn is_saving(&self) -> bool {
        match self.open_claim() {
            Some(claim) => self.can_save && claim.obstacle.is_none() && claim.unsaved.is_none(),
            None => self.is_all_saved(),
        }
    }

    /// Takes no lock and writes nothing. The next write mends a damaged file and reports it.
    pub fn settings(&self) -> Settings {
        self.read().content.settings
    }

    pub fn set_domino_level(&mut self, level: Level) {
        self.write([Change::DominoLevel(level)]);
    }

    pub fn set_lang(&mut self, lang: Lang) {
        self.write([Change::Lang(lang)]);
    }

    /// The games that the machine learns from. Like `settings`, it takes no lock.
    pub fn studied(&self) -> Vec<Record> {
        self.read().content.studied
    }

    pub fn forget_studied(&mut self) {
        self.write([Change::Forget]);
    }

    /// Takes the lock only if the file has to be mended or reported.
    pub fn last_finished(&mut self) -> Option<Finished> {
        let games = self.read();
        if games.state.is_writable() { games.content.last } else { self.write([]).last }
    }

    /// The score, with any results that could not be written yet, and its path. Creates the file.
    pub fn score(&mut self) -> (Score, PathBuf) {
        let lock = self.files.lock();
        let pending = self.commit(lock.as_ref()).pending;
        let mut score = self.files.open_score(lock.as_ref());
        match (score.state, &lock) {
            (State::Missing, Some(lock)) => drop(self.files.save_score(&mut score, lock)),
            // Score always says why it shows zeros.
            (State::Newer | State::Untouchable, _) => self.files.notices.repeat_score_trouble(),
            _ => {}
        }
        score.content.count(&pending);
        (score.content, score.path)
    }

    /// Claims the saved game of this kind, until `leave`, and returns it. It has passed the check.
    pub fn enter(&mut self, kind: Kind) -> Option<Record> {
        if self.claims.contains_key(&kind) {
            // What was left unsaved may be written now, or turn out not to matter.
            self.write([]);
        }
        self.open = Some(kind);
        let claim = self.claim(kind);
        let (obstacle, unsaved) = (claim.obstacle, claim.unsaved.clone());
        if let Some(obstacle) = obstacle {
            self.files.notices.push(Notice::NotSaved(obstacle));
        }
        if obstacle.is_some() || unsaved.is_some() {
            return unsaved.flatten();
        }
        let saved = self.write([]).take_game(kind);
        self.claim(kind).take_in_hand(saved.as_ref());
        self.drop_counted_games(kind, saved?)
    }

    /// Lets other programs claim the saved game, unless ours exists only in memory.
    pub fn leave(&mut self) {
        self.open = None;
        self.release_claims();
    }

    pub fn save(&mut self, kind: Kind, game: Record) {
        self.claim(kind).hold(Some(game));
        self.write([]);
    }

    /// Ends a game, or a hand of a match, in one step: `left` is what stays saved, `game` goes to
    /// the review, `result` to the score, and `study` to the machine.
    pub fn finish(
        &mut self,
        kind: Kind,
        left: Option<Record>,
        game: Record,
        result: Option<GameResult>,
        study: Option<Study>,
    ) {
        self.claim(kind).hold(left);
        let changes =
            [Some(Change::Last(kind, game)), result.map(Change::Result), study.map(Change::Study)];
        self.write(changes.into_iter().flatten());
    }

    /// The last try at what is unwritten, before the program ends.
    pub fn close(&mut self) {
        if !self.is_all_saved() {
            self.files.folder.renew_patience();
        }
        if let Some(lock) = self.files.lock() {
            self.commit(Some(&lock));
            self.files.open_score(Some(&lock)).back_up(&self.files.folder, &lock);
        }
        if let count @ 1.. = self.queue.count_results() {
            self.files.notices.push(Notice::ResultsLost(count));
        }
    }

    /// What has happened to the files since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.files.notices.take()
    }

    fn claim(&mut self, kind: Kind) -> &mut Claim {
        let Files { checks, folder, .. } = &self.files;
        self.claims.entry(kind).or_insert_with(|| Claim::new(kind, *checks, folder))
    }

    fn release_claims(&mut self) {
        self.claims.retain(|kind, claim| self.open == Some(*kind) || claim.is_needed());
    }

    fn open_claim(&self) -> Option<&Claim> {
        self.claims.get(&self.open?)
    }

    fn is_all_saved(&self) -> bool {
        let is_saved = |claim: &Claim| claim.unsaved.is_none();
        self.can_save && self.queue.is_empty() && self.claims.values().all(is_saved)
    }

    /// `saved`, without the games that ended and were counted while `games.dat` took no write.
    fn drop_counted_games(&mut self, kind: Kind, saved: Record) -> Option<Record> {
        let unfinished = self.files.checks.unfinished(kind, Some(&saved));
        let counted = self.files.already_counted(unfinished);
        if counted.is_empty() {
            return Some(saved);
        }
        let left = counted.iter().try_fold(saved, record::without_game);
        self.files.notices.push(Notice::AlreadyCounted);
        self.claim(kind).hold(left.clone());
        self.write([]);
        left
    }

    /// The file with the queued changes. Every write is a rename, so reading needs no lock.
    fn read(&self) -> Document<Contents> {
        let Files { checks, folder, .. } = &self.files;
        let (mut games, _) = Document::load(folder, None, |all| checks.prune(all));
        self.queue.apply_to(&mut games.content);
        games
    }

    /// Commits `changes` and whatever is still unsaved.
    fn write(&mut self, changes: impl IntoIterator<Item = Change>) -> Contents {
        changes.into_iter().for_each(|change| self.queue.push(change));
        let obstacle = |saves: &Self| saves.open_claim().and_then(|claim| claim.obstacle);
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

//! Opens and writes `games.dat` and `score.dat`, and turns every failure into a notice.

use std::io;

use super::contents::Contents;
use super::notice::{Notice, Notices};
use super::record::Impossible;
use crate::score::{GameResult, ScoreFile};
use crate::storage::{Document, Folder, Lock, Written};

/// Replays the saved games through their rules, which this module does not know.
pub type CheckGames = fn(&Contents) -> Result<(), Impossible>;

pub struct Files {
    pub folder: Folder,
    pub check_games: CheckGames,
    pub notices: Notices,
}

impl Files {
    pub fn lock(&mut self) -> Option<Lock> {
        self.succeeded(self.folder.lock_for_writing())
    }

    pub fn open_games(&mut self, lock: Option<&Lock>) -> Document<Contents> {
        let (games, trouble) = Document::load(&self.folder, lock, self.check_games);
        if let Some(trouble) = trouble {
            self.notices.push(Notice::Games(trouble));
        }
        games
    }

    pub fn open_score(&mut self, lock: Option<&Lock>) -> ScoreFile {
        let (score, trouble) = ScoreFile::open(&self.folder, lock);
        if let Some(trouble) = trouble {
            self.notices.push(Notice::Score(trouble));
        }
        score
    }

    /// Returns whether the file was written.
    pub fn save_games(&mut self, games: &mut Document<Contents>, lock: &Lock) -> bool {
        matches!(self.succeeded(games.save(lock)), Some(Written::Created | Written::Replaced))
    }

    /// Returns whether the file was written.
    pub fn add_to_score(
        &mut self,
        score: &mut ScoreFile,
        results: &[GameResult],
        lock: &Lock,
    ) -> bool {
        let written = self.succeeded(score.add(results, lock));
        if written == Some(Written::Created) {
            self.notices.push(Notice::ScoreCreated(score.path().to_owned()));
        }
        matches!(written, Some(Written::Created | Written::Replaced))
    }

    fn succeeded<T>(&mut self, write: io::Result<T>) -> Option<T> {
        write.map_err(|error| self.notices.push(Notice::CannotWrite(error.kind()))).ok()
    }
}

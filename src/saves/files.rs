//! Opens and writes `games.dat` and `score.dat`, and turns every failure into a notice.

use std::io;

use super::checks::Checks;
use super::contents::Contents;
use super::notice::{Notice, Notices, Target};
use crate::random::GameId;
use crate::score::Score;
use crate::storage::{Document, Folder, Lock, Written};

pub struct Files {
    pub folder: Folder,
    pub checks: Checks,
    pub notices: Notices,
}

impl Files {
    pub fn lock(&mut self) -> Option<Lock> {
        self.succeeded(Target::Folder, self.folder.lock_for_writing())
    }

    pub fn open_games(&mut self, lock: Option<&Lock>) -> Document<Contents> {
        let (games, troubles) = Document::load(&self.folder, lock, |all| self.checks.prune(all));
        troubles.into_iter().for_each(|trouble| self.notices.push(Notice::Games(trouble)));
        games
    }

    pub fn open_score(&mut self, lock: Option<&Lock>) -> Document<Score> {
        let (score, troubles) = Document::load(&self.folder, lock, |_| Vec::new());
        troubles.into_iter().for_each(|trouble| self.notices.push(Notice::Score(trouble)));
        score
    }

    /// Those of `games` that the score has counted. It takes no lock and reports nothing.
    pub fn already_counted(&self, mut games: Vec<GameId>) -> Vec<GameId> {
        if !games.is_empty() {
            let (score, _) = Document::<Score>::load::<()>(&self.folder, None, |_| Vec::new());
            games.retain(|id| score.content.has_counted(id));
        }
        games
    }

    /// Returns whether the file was written.
    pub fn save_games(&mut self, games: &mut Document<Contents>, lock: &Lock) -> bool {
        self.was_written(Target::Games, games.save(&self.folder, lock))
    }

    /// Returns whether the file was written.
    pub fn save_score(&mut self, score: &mut Document<Score>, lock: &Lock) -> bool {
        let written = score.save(&self.folder, lock);
        if matches!(written, Ok(Written::Created)) {
            self.notices.push(Notice::ScoreCreated(score.path.clone()));
        }
        self.was_written(Target::Score, written)
    }

    fn was_written(&mut self, target: Target, write: io::Result<Written>) -> bool {
        let written = self.succeeded(target, write).is_some_and(|how| how != Written::LeftAlone);
        if written {
            self.notices.works_again(target);
        }
        written
    }

    fn succeeded<T>(&mut self, target: Target, write: io::Result<T>) -> Option<T> {
        write.map_err(|error| self.notices.push(Notice::CannotWrite(target, error.into()))).ok()
    }
}

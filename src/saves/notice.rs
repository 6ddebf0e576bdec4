//! What the player has to be told about the files. `session` puts it into words.

use std::convert::Infallible;
use std::path::PathBuf;

use super::checks::Flaw;
use super::claim::Obstacle;
use crate::storage::{SystemError, Trouble};

/// What a write is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Both files.
    Folder,
    Games,
    Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    ScoreCreated(PathBuf),
    /// Any counts that can be read are a valid score, so its content has no flaw to report.
    Score(Trouble<Infallible>),
    Games(Trouble<Flaw>),
    CannotWrite(Target, SystemError),
    WritesAgain,
    NotSaved(Obstacle),
    SavedNow,
    /// A saved game was dropped because the score has its result.
    AlreadyCounted,
    ResultsLost(usize),
}

impl Notice {
    /// Whether it describes a state that lasts, which is told once and not at every move.
    fn lasts(&self) -> bool {
        match self {
            Self::Score(trouble) => trouble.lasts(),
            Self::Games(trouble) => trouble.lasts(),
            Self::CannotWrite(..) => true,
            _ => false,
        }
    }

    /// What it says that the system keeps us from writing.
    fn failure(&self) -> Option<Target> {
        match self {
            Self::CannotWrite(target, _) => Some(*target),
            Self::Score(Trouble::Unreadable(_)) => Some(Target::Score),
            Self::Games(Trouble::Unreadable(_)) => Some(Target::Games),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Notices {
    waiting: Vec<Notice>,
    /// The lasting ones that the player has already seen.
    told: Vec<Notice>,
    /// A failure that was told has ended, and the player does not know yet.
    has_good_news: bool,
}

impl Notices {
    pub fn push(&mut self, notice: Notice) {
        self.waiting.push(notice);
    }

    /// The notices since the last call, without the lasting ones that were told before.
    pub fn take(&mut self) -> Vec<Notice> {
        let mut news = Vec::new();
        for notice in self.waiting.drain(..) {
            if !self.told.contains(&notice) {
                if notice.lasts() {
                    self.told.push(notice.clone());
                }
                news.push(notice);
            }
        }
        news
    }

    /// Lets what is wrong with `score.dat` be told again.
    pub fn repeat_score_trouble(&mut self) {
        self.told.retain(|told| !matches!(told, Notice::Score(_)));
    }

    /// Notes that `target` has just been written.
    pub fn works_again(&mut self, target: Target) {
        let has_ended =
            |told: &mut Notice| [Some(target), Some(Target::Folder)].contains(&told.failure());
        self.has_good_news |= self.told.extract_if(.., has_ended).count() > 0;
    }

    /// Nothing is left to write. That is news once every failure that was told has ended.
    pub fn all_is_saved(&mut self) {
        let is_failing = self.told.iter().chain(&self.waiting).any(|each| each.failure().is_some());
        if !is_failing && std::mem::take(&mut self.has_good_news) {
            self.push(Notice::WritesAgain);
        }
    }
}

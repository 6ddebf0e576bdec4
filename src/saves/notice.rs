//! What the player has to be told about the files. `session` puts it into words.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::record::Impossible;
use crate::score::ScoreTrouble;
use crate::storage::Trouble;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    ScoreCreated(PathBuf),
    Score(ScoreTrouble),
    Games(Trouble<Impossible>),
    CannotWrite(ErrorKind),
    WritesAgain,
    GameInUse,
    ResultsLost(usize),
}

impl Notice {
    /// Whether it describes a state that lasts, which is told once and not at every move.
    fn lasts(&self) -> bool {
        match self {
            Self::Score(trouble) => !trouble.was_mended(),
            Self::Games(trouble) => !trouble.was_mended(),
            Self::CannotWrite(_) => true,
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct Notices {
    waiting: Vec<Notice>,
    /// The lasting ones that the player has already seen.
    told: Vec<Notice>,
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

    /// Lets the lasting ones be told again.
    pub fn forget_told(&mut self) {
        self.told.clear();
    }

    /// Everything is written now. That is news if a failure was told.
    pub fn writes_work(&mut self) {
        let failures = self.told.extract_if(.., |told| matches!(told, Notice::CannotWrite(_)));
        if failures.count() > 0 {
            self.push(Notice::WritesAgain);
        }
    }
}

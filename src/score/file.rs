//! Reads and writes `score.dat`.

use std::convert::Infallible;
use std::io;
use std::path::Path;

use super::{GameResult, Score};
use crate::storage::{Document, Folder, Format, Lock, Object, State, Trouble, Upgrade, Written};

impl Format for Score {
    const FILE: &str = "score.dat";
    const VERSION: usize = 1;
    const UPGRADES: &[Upgrade] = &[];

    fn unknown_keys(&mut self) -> &mut Object {
        &mut self.unknown
    }
}

/// Any counts that can be read are a valid score, so its content has no flaw to report.
pub type ScoreTrouble = Trouble<Infallible>;

/// `score.dat` as it was when opened. Other programs share it, so it is opened for each change.
pub struct ScoreFile(Document<Score>);

impl ScoreFile {
    /// Given the lock, this also mends a damaged file.
    pub fn open(folder: &Folder, lock: Option<&Lock>) -> (Self, Option<ScoreTrouble>) {
        let (document, trouble) = Document::load(folder, lock, |_| Ok(()));
        (Self(document), trouble)
    }

    pub fn path(&self) -> &Path {
        &self.0.path
    }

    pub fn state(&self) -> State {
        self.0.state
    }

    pub fn into_score(self) -> Score {
        self.0.content
    }

    /// Counts those of `results` that are new. Their counts and their ids go out in one write.
    pub fn add(&mut self, results: &[GameResult], lock: &Lock) -> io::Result<Written> {
        self.0.content.count(results);
        self.0.save(lock)
    }

    /// Brings the backup up to date with a file that was edited or copied in.
    pub fn back_up(&self, lock: &Lock) -> io::Result<()> {
        self.0.back_up(lock)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::{Cause, Damage};

    #[test]
    fn a_count_is_a_whole_number_that_is_not_negative() {
        let cases = [
            (r#"{"domino": {"wins": -1}}"#, Damage::Negative { line: 1 }),
            (r#"{"domino": {"wins": 1.5}}"#, Damage::BadValue { line: 1 }),
            (r#"{"domino": [3]}"#, Damage::BadValue { line: 1 }),
        ];
        let root = tempfile::tempdir().unwrap();
        for (text, damage) in cases {
            std::fs::write(root.path().join(Score::FILE), text).unwrap();
            let (_, trouble) = ScoreFile::open(&Folder::new(root.path()), None);
            let cause = Cause::File(damage);
            assert_eq!(trouble, Some(Trouble::Damaged { cause, kept: None, restored: false }));
        }
    }
}

//! The writes that rename or erase a player.
//!
//! A renaming is first noted in `games.dat`. It is then made in `score.dat`, `history.dat` and
//! `games.dat`, whose write also removes the note. Each step can be repeated, so a program that
//! finds the note at its start does all three. No other program may have the folder open, since it
//! would hold old names in memory.

use super::Store;
use super::claim::Slot;
use super::contents::{Contents, Renaming};
use super::disk::Lock;
use super::files::{Hindrance, Notice};
use super::history::History;
use super::record::Kind;
use crate::common::Name;
use crate::score::Score;

impl Store {
    /// Takes the lock for a renaming, once every file is up to date and no other program is open.
    pub fn prepare_renaming(&mut self) -> Result<Lock, Hindrance> {
        self.save_notes();
        let lock = self.files.lock().ok_or(Hindrance::Unwritable)?;
        if !self.files.is_alone(&lock) {
            return Err(Hindrance::OtherProgram);
        }
        self.resume_renaming(&lock);
        let is_ready = self.contents().renaming.is_none()
            && self.is_all_written()
            && self.files.open::<History>(Some(&lock)).is_writable
            && self.files.open::<Score>(Some(&lock)).is_writable;
        is_ready.then_some(lock).ok_or(Hindrance::Unwritable)
    }

    /// Returns whether the renaming is finished. If it has only begun, the next start finishes it.
    pub fn rename(&mut self, renaming: &Renaming) -> Result<bool, Hindrance> {
        let lock = self.prepare_renaming()?;
        let mut games = self.files.open::<Contents>(Some(&lock));
        games.edit().renaming = Some(renaming.clone());
        if !self.files.save(&mut games, &lock) {
            return Err(Hindrance::Unwritable);
        }
        Ok(self.finish_renaming(renaming, &lock))
    }

    /// Commits, and then finishes a renaming that was cut short. Returns whether there was one.
    pub(super) fn resume_renaming(&mut self, lock: &Lock) -> bool {
        let Some(renaming) = self.commit(Some(lock)).renaming.clone() else { return false };
        let is_done = self.is_all_written()
            && self.files.is_alone(lock)
            && self.finish_renaming(&renaming, lock);
        let notice =
            if is_done { Notice::RenamingFinished(renaming) } else { Notice::RenamingUnfinished };
        self.files.notices.push(notice);
        true
    }

    /// False if a game or a setting is still on its way to a file, where it may take an old name.
    fn is_all_written(&self) -> bool {
        let file = self.contents();
        let is_in_memory =
            self.unsaved != Contents::default() || self.unsaved_notes != History::default();
        self.can_save && !is_in_memory && file.pending.is_empty() && file.finished.is_empty()
    }

    fn finish_renaming(&mut self, renaming: &Renaming, lock: &Lock) -> bool {
        let mut score = self.files.open::<Score>(Some(lock));
        let mut history = self.files.open::<History>(Some(lock));
        let mut games = self.files.open::<Contents>(Some(lock));
        let dropped = renaming.change_history(history.edit());
        renaming.change_score(score.edit(), &dropped);
        games.edit().playing = Some(self.player.clone());
        renaming.change_games(games.edit());
        games.edit().renaming = None;

        // The name of a slot's lock is made from its owner's.
        self.claims.clear();
        if let Some(Ok(name)) = renaming.from.as_deref().map(Name::new) {
            let slots = Kind::ALL.map(|kind| Slot { owner: Some(name.clone()), kind });
            slots.iter().for_each(|slot| Lock::delete(&self.files.folder, &slot.lock_name()));
        }
        let is_done = self.files.save_with_less(&mut score, lock)
            && self.files.save_with_less(&mut history, lock)
            && self.files.save_with_less(&mut games, lock);
        if is_done {
            self.recall_player();
        }
        is_done
    }
}

//! Opens, saves, ends and leaves the games of the player at the keyboard.

use std::rc::Rc;

use super::Store;
use super::contents::Contents;
use super::files::Notice;
use super::player::Games;
use super::record::{Kind, Record};
use super::slot_lock::{Slot, SlotLock, WhyUnsaved};
use crate::score::Score;

impl Store {
    /// The player's games in play, saved or not, without locking any slot.
    pub fn games(&self) -> Games {
        let mut games = self.contents().games_of(self.player.as_ref());
        for (slot, slot_lock) in
            self.slot_locks.iter().filter(|(slot, _)| slot.owner == self.player)
        {
            slot_lock.unsaved.iter().for_each(|unsaved| games.replace(slot.kind, unsaved.clone()));
        }
        games
    }

    pub fn open_kind(&self) -> Option<Kind> {
        self.open.as_ref().map(|slot| slot.kind)
    }

    /// Locks the player's slot of this kind, until `leave`, and returns what it holds.
    pub fn enter(&mut self, kind: Kind) -> Games {
        let slot = &Slot { owner: self.player.clone(), kind };
        if self.slot_locks.contains_key(slot) {
            // What was left unsaved may be written now, or turn out not to matter.
            self.write();
        }
        self.open = Some(slot.clone());
        let slot_lock = self.slot_locks.entry(slot.clone()).or_default();
        if slot_lock.why_unsaved.is_none() {
            slot_lock.why_unsaved = slot_lock.take_lock(slot, &self.files.folder).err();
        }
        self.files.notices.extend(slot_lock.why_unsaved.map(Notice::NotSaved));
        if slot_lock.why_unsaved.is_some() || slot_lock.unsaved.is_some() {
            return slot_lock.unsaved.clone().unwrap_or_default();
        }
        self.take_from_file(slot)
    }

    /// What the slot holds now, if the open game has gone on or ended in the file.
    pub fn reload_if_moved_on(&mut self) -> Option<Games> {
        let (slot, file) = (&self.open.clone()?, self.files.peek::<Contents>().content);
        let slot_lock = self.slot_locks.get_mut(slot)?;
        if slot_lock.check(slot, &file) != Err(WhyUnsaved::MovedOn) {
            return None;
        }
        slot_lock.unsaved = None;
        self.files.notices.push(Notice::NotSaved(WhyUnsaved::MovedOn));
        Some(self.take_from_file(slot))
    }

    /// Frees the slot for other programs, unless our game has yet to be written to it.
    pub fn leave(&mut self) {
        let is_kept_out =
            |slot_lock: &SlotLock| slot_lock.why_unsaved.is_some() && slot_lock.is_needed();
        if self.open_slot_lock().is_some_and(is_kept_out) {
            // The other program may have ended its game since the last move.
            self.write();
            let notice =
                self.open_slot_lock().is_some_and(is_kept_out).then_some(Notice::LeftUnsaved);
            self.files.notices.extend(notice);
        }
        self.open = None;
        self.slot_locks.retain(|_, slot_lock| slot_lock.is_needed());
    }

    /// Saves the open game.
    pub fn save(&mut self, games: Games) {
        let Some(slot) = &self.open else { panic!("a game is saved only between enter and leave") };
        self.slot_locks.entry(slot.clone()).or_default().unsaved = Some(games);
        self.write();
    }

    /// Ends a game or a hand in one step: `record` goes to the history, its result to the score,
    /// and `left` stays saved.
    pub fn finish(&mut self, record: Record, left: Games) {
        self.unsaved.pending.extend(record.result());
        self.unsaved.finished.push(record);
        self.save(left);
    }

    /// Commits, and reads the slot. A game that the score has already counted is dropped: it ended
    /// while `games.dat` could not be written.
    fn take_from_file(&mut self, slot: &Slot) -> Games {
        let mut games = slot.games_in(&self.write());
        self.slot_locks.entry(slot.clone()).or_default().mark_owned(&games);
        let in_play = games.unfinished();
        let score =
            if in_play.is_empty() { Rc::<Score>::default() } else { self.files.peek().content };
        if in_play.iter().any(|game| score.counted.contains(game.id())) {
            games.remove_unfinished(&score.counted);
            self.files.notices.push(Notice::AlreadyCounted);
            self.save(games.clone());
        }
        games
    }
}

//! This program's game in one slot, and whether it may be saved.
//!
//! A program writes a slot only while it holds that slot's lock. It must also have seen every
//! unfinished game in the slot, and every move of those games.

use std::path::Path;

use super::contents::Contents;
use super::disk::Lock;
use super::player::Games;
use super::record::{Kind, Record};
use crate::common::{Name, Seed, name};

/// The place of one player's game of one kind.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Slot {
    pub owner: Option<Name>,
    pub kind: Kind,
}

impl Slot {
    /// The name of the slot's lock file. It has a hash of the owner's name, since a person's name
    /// may not be a valid file name.
    pub fn lock_name(&self) -> String {
        let hash = |key: String| key.bytes().fold(Seed(0), |seed, byte| seed.branch(byte.into()));
        let owner = name::key(self.owner.as_ref()).map(|key| format!("-{:016x}", hash(key).0));
        ["domino", "conecta4", "match"][self.kind as usize].to_owned() + &owner.unwrap_or_default()
    }

    pub fn games_in(&self, file: &Contents) -> Games {
        file.games_of(self.owner.as_ref()).of_kind(self.kind)
    }
}

/// Why a game is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyUnsaved {
    /// Another program has this slot open.
    InUse,
    /// The slot holds another unfinished game.
    OtherGame,
    /// The game has gone on or ended in the file, perhaps on another computer.
    MovedOn,
}

/// The lock on one slot, with what this program has read there and has yet to write.
#[derive(Default)]
pub struct SlotLock {
    lock: Option<Lock>,
    /// The unfinished games of the slot, as this program last read or wrote them.
    owned: Vec<Record>,
    /// The slot as it should be, if the file does not hold that yet.
    pub unsaved: Option<Games>,
    pub why_unsaved: Option<WhyUnsaved>,
}

impl SlotLock {
    /// Notes that the file holds `games`, and that they are this program's to overwrite.
    pub fn mark_owned(&mut self, games: &Games) {
        (self.owned, self.unsaved, self.why_unsaved) = (games.unfinished(), None, None);
    }

    /// Fails only if another program holds the lock.
    pub fn take_lock(&mut self, slot: &Slot, folder: &Path) -> Result<(), WhyUnsaved> {
        // If no lock file can be made, the next write fails too, and reports the cause.
        if self.lock.is_none()
            && let Ok(lock) = Lock::try_take(folder, &slot.lock_name())
        {
            self.lock = Some(lock.ok_or(WhyUnsaved::InUse)?);
        }
        Ok(())
    }

    /// Whether `slot` may be overwritten in `file`.
    pub fn check(&self, slot: &Slot, file: &Contents) -> Result<(), WhyUnsaved> {
        let stored = slot.games_in(file);
        let has_moved_on = |own: &Record| {
            let is_ahead = |game: Record| game.id() == own.id() && !own.continues(&game);
            file.ended.contains(own.id()) || stored.all().any(is_ahead)
        };
        let is_owned = |game: &Record| self.owned.iter().any(|own| own.id() == game.id());
        if self.owned.iter().any(has_moved_on) {
            return Err(WhyUnsaved::MovedOn);
        }
        if stored.unfinished().iter().all(is_owned) { Ok(()) } else { Err(WhyUnsaved::OtherGame) }
    }

    /// Puts the unsaved game in `file` if it may be saved, and returns whether it did.
    pub fn apply_to(&mut self, file: &mut Contents, slot: &Slot, folder: &Path) -> bool {
        let Some(games) = self.unsaved.clone() else { return false };
        self.why_unsaved = self.take_lock(slot, folder).and_then(|()| self.check(slot, file)).err();
        match self.why_unsaved {
            None => file.player_mut(slot.owner.as_ref()).games.replace(slot.kind, games),
            Some(WhyUnsaved::OtherGame) => {
                // Another program may want to go on with the game that is saved.
                self.lock = None;
                // Forget the games that have ended here. `check` would find them among the file's
                // ended games, and take that for another program's doing.
                self.owned
                    .retain(|own| games.unfinished().iter().any(|game| game.id() == own.id()));
            }
            Some(_) => {}
        }
        self.why_unsaved.is_none()
    }

    /// Whether there is still a game to write, now or once the slot is free.
    pub fn is_needed(&self) -> bool {
        self.unsaved.as_ref().is_some_and(|slot| match self.why_unsaved {
            None => true,
            Some(WhyUnsaved::MovedOn) => false,
            Some(_) => !slot.unfinished().is_empty(),
        })
    }
}

//! Which of the programs that share a folder may save each kind of game.

use std::collections::BTreeMap;

use super::contents::Kind;
use super::record::Record;
use crate::storage::{Folder, Lock};

enum Claim {
    /// This program saves the game. There is no lock where the folder cannot be written.
    Owner { _lock: Option<Lock> },
    /// Another program has the saved game open, so this one's game lives only here.
    Guest(Option<Record>),
}

#[derive(Default)]
pub struct Claims(BTreeMap<Kind, Claim>);

impl Claims {
    /// Makes this program the owner or a guest, unless it already is one.
    pub fn take(&mut self, kind: Kind, folder: &Folder) {
        self.0.entry(kind).or_insert_with(|| match folder.try_lock(kind.key()) {
            Ok(None) => Claim::Guest(None),
            Ok(lock) => Claim::Owner { _lock: lock },
            Err(_) => Claim::Owner { _lock: None },
        });
    }

    pub fn release(&mut self, kind: Kind) {
        self.0.remove(&kind);
    }

    /// Where this program keeps its game in place of the file, if it is a guest.
    pub fn guest_slot(&mut self, kind: Kind) -> Option<&mut Option<Record>> {
        match self.0.get_mut(&kind)? {
            Claim::Guest(game) => Some(game),
            Claim::Owner { .. } => None,
        }
    }
}

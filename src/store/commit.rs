//! Writes what is unsaved, so that a game enters the score and the history exactly once.
//!
//! Ending a game takes four writes, and the program may be killed between any two:
//!
//! 1. `games.dat`: the game ends, and enters `pending` and `finished`.
//! 2. `score.dat`: the counts grow, and the game's id is noted as counted.
//! 3. `history.dat`: the game is added.
//! 4. `games.dat`: the game leaves `pending` and `finished`.
//!
//! Any program that finds those lists filled does steps 2 to 4. Steps 2 and 3 skip a game that
//! their file already has, so repeating them is safe. To keep a move quick, its write
//! does not try step 3 again for games that are left over.
//!
//! If step 1 fails the others are still done, and the game stays in `games.dat` as if unfinished.
//! The score remembers its id for as long as it is there, and `Store::enter` drops it.

use std::rc::Rc;

use super::Store;
use super::contents::Contents;
use super::disk::Lock;
use super::history::{self, History};
use crate::score::Score;

impl Store {
    /// Reads `games.dat` afresh, applies what is unsaved, and writes what it can. Without the lock
    /// it writes nothing. Returns the contents with every change in them, written or not.
    pub(super) fn commit(&mut self, lock: Option<&Lock>) -> Rc<Contents> {
        let is_mid_game = self.open.is_some() && self.unsaved.finished.is_empty();
        let mut games = self.files.open::<Contents>(lock);
        self.can_save = lock.is_some() && games.is_writable;
        let mut applied = Vec::from_iter(&mut self.slot_locks);
        let folder = &self.files.folder;
        applied.retain_mut(|(slot, slot_lock)| slot_lock.apply_to(games.edit(), slot, folder));
        let has_news = self.unsaved != Contents::default();
        if has_news {
            games.edit().merge(&self.unsaved);
        }
        let Some(lock) = lock else { return games.content };

        let has_changes = games.is_outdated || !applied.is_empty() || has_news;
        let mut games_file_is_current = self.can_save;
        if self.can_save && has_changes {
            games_file_is_current = self.files.save(&mut games, lock);
        }
        if games_file_is_current {
            self.unsaved = Contents::default();
            for (slot, slot_lock) in applied {
                slot_lock.mark_owned(&slot.games_in(&games.content));
            }
        }
        self.slot_locks
            .retain(|slot, slot_lock| self.open.as_ref() == Some(slot) || slot_lock.is_needed());
        let mut has_lists_to_clear = false;
        if !games.content.pending.is_empty() {
            has_lists_to_clear |= self.count(games.edit(), games_file_is_current, lock);
        }
        if !is_mid_game && !games.content.finished.is_empty() {
            has_lists_to_clear |= self.archive(games.edit(), lock);
        }
        if games_file_is_current && has_lists_to_clear {
            self.files.save(&mut games, lock);
        }
        games.content
    }

    /// Step 2. Returns whether the results were taken out of `pending`.
    fn count(&mut self, games: &mut Contents, games_file_is_current: bool, lock: &Lock) -> bool {
        let mut score = self.files.open::<Score>(Some(lock));
        games.pending.iter().for_each(|result| score.edit().count(result));
        // If step 1 failed, an old game may still come back from `games.dat`, so every id is kept.
        if games_file_is_current {
            let in_play = games.all_games().map(|game| game.id().clone());
            let pending = games.pending.iter().map(|result| result.id.clone());
            score.edit().forget_old_ids(&Vec::from_iter(in_play.chain(pending)));
        }
        // A `score.dat` from a later release is never written, so the results are dropped.
        let is_done = score.is_newer || self.files.save(&mut score, lock);
        if is_done {
            games.pending.clear();
            self.unsaved.pending.clear();
        }
        is_done
    }

    /// Step 3. Returns whether the games were taken out of `finished`.
    fn archive(&mut self, games: &mut Contents, lock: &Lock) -> bool {
        let mut file = self.files.open::<History>(Some(lock));
        games.finished.iter().for_each(|record| history::add(&mut file.edit().games, record));
        file.edit().drop_stray_notes();
        let is_done = self.files.save(&mut file, lock);
        if is_done {
            games.finished.clear();
            self.unsaved.finished.clear();
        }
        is_done
    }
}

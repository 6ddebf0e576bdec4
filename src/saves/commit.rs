//! Writes what is unsaved so that each result counts exactly once.
//!
//! A result takes three writes, and the program may be killed between any two:
//!
//! 1. `games.dat`: the game ends, and its result enters `pending`.
//! 2. `score.dat`: the counts grow, and the game's id is noted as counted.
//! 3. `games.dat`: the result leaves `pending`.
//!
//! Any program that finds a pending result does steps 2 and 3. Step 2 skips an id already counted,
//! so repeating it is safe.
//!
//! If step 1 fails, step 2 still counts the result, and the game stays in `games.dat` as if
//! unfinished. The score remembers its id for as long as it is there, and `Saves::enter` drops it.

use std::collections::HashSet;

use super::Saves;
use super::contents::{Contents, Kind};
use crate::random::GameId;
use crate::storage::{Lock, State};

impl Saves {
    /// Reads `games.dat` afresh, applies what is unsaved, and writes what it can, which is nothing
    /// without the lock. Returns the contents with every change in them, written or not.
    pub(super) fn commit(&mut self, lock: Option<&Lock>) -> Contents {
        let mut games = self.files.open_games(lock);
        self.can_save = lock.is_some() && games.state.is_writable();
        self.queue.apply_to(&mut games.content);
        let mut applied: Vec<_> = self.claims.values_mut().collect();
        applied.retain_mut(|claim| claim.apply_to(&mut games.content, &self.files.folder));
        let Some(lock) = lock else { return games.content };

        let has_changes = !self.queue.is_empty() || !applied.is_empty();
        let is_in_step = self.can_save && (!has_changes || self.files.save_games(&mut games, lock));
        if is_in_step {
            self.queue.clear();
            applied.into_iter().for_each(|claim| claim.unsaved = None);
        }
        self.release_claims();
        if !games.content.pending.is_empty() && self.count(&games.content, is_in_step, lock) {
            games.content.pending.clear();
            self.queue.clear_results();
            if is_in_step {
                self.files.save_games(&mut games, lock);
            }
        }
        if self.is_all_saved() && games.content.pending.is_empty() {
            self.files.notices.all_is_saved();
        }
        games.content
    }

    /// Step 2. Returns whether the pending results are done with.
    fn count(&mut self, contents: &Contents, is_in_step: bool, lock: &Lock) -> bool {
        let mut score = self.files.open_score(Some(lock));
        score.content.count(&contents.pending);
        // Unless `games.dat` holds `contents`, there is no telling which games may come back.
        if is_in_step {
            score.content.forget_old_games(&self.games_in(contents));
        }
        // With a newer score, games go unscored and their results are dropped.
        score.state == State::Newer || self.files.save_score(&mut score, lock)
    }

    fn games_in(&self, contents: &Contents) -> HashSet<GameId> {
        let unfinished = |kind| self.files.checks.unfinished(kind, contents.game(kind));
        let pending = contents.pending.iter().map(|result| result.id.clone());
        Kind::ALL.into_iter().flat_map(unfinished).chain(pending).collect()
    }
}

//! Writes the queued changes so that each result counts exactly once.
//!
//! A result takes three writes, and the program may be killed between any two:
//!
//! 1. `games.dat`: the game ends, and its result enters `pending`.
//! 2. `score.dat`: the counts grow, and the game's id is noted as counted.
//! 3. `games.dat`: the result leaves `pending`.
//!
//! Any program that finds a pending result does steps 2 and 3. Step 2 skips an id already counted,
//! so repeating it is safe.

use super::contents::Contents;
use super::files::Files;
use super::queue::Queue;
use crate::storage::{Lock, State};

/// Reads `games.dat` afresh, applies `queue`, and writes what it can, which is nothing without the
/// lock. Returns the contents with every change in them, written or not.
pub fn commit(files: &mut Files, queue: &mut Queue, lock: Option<&Lock>) -> Contents {
    let mut games = files.open_games(lock);
    queue.apply_to(&mut games.content);
    let Some(lock) = lock else { return games.content };

    let saved = !queue.is_empty() && files.save_games(&mut games, lock);
    if saved {
        queue.clear();
    }
    if !games.content.pending.is_empty() {
        let mut score = files.open_score(Some(lock));
        // With a newer score, games go unscored and their results are dropped.
        if score.state() == State::Newer
            || files.add_to_score(&mut score, &games.content.pending, lock)
        {
            games.content.pending.clear();
            queue.clear_results();
            files.save_games(&mut games, lock);
        }
    }
    if saved && games.content.pending.is_empty() {
        files.notices.writes_work();
    }
    games.content
}

//! What every screen works with: the console, the files, randomness and the chosen level.
//!
//! - `notices`: words what happened to the files.

mod notices;
#[cfg(test)]
pub mod testing;

use crate::console::Console;
use crate::level::Level;
use crate::random::Seed;
use crate::store::Store;

/// One stream for each use of chance, so that the machine's thinking changes no deal.
pub struct Seeds {
    pub deals: Seed,
    pub machine: Seed,
}

pub struct Session {
    pub console: Console,
    pub seeds: Seeds,
    /// From `--level`, until the settings are changed.
    pub domino_level: Option<Level>,
    /// The level that four in a row offers first.
    pub conecta4_level: Level,
    store: Store,
}

impl Session {
    pub fn new(console: Console, store: Store, seed: Seed, level: Option<Level>) -> Self {
        let seeds = Seeds { deals: seed.branch(0), machine: seed.branch(1) };
        let conecta4_level = level.unwrap_or(Level::Normal);
        Self { console, seeds, domino_level: level, conecta4_level, store }
    }

    /// Works on the files, then tells the player of any trouble with them.
    pub fn store<T>(&mut self, work: impl FnOnce(&mut Store) -> T) -> T {
        let result = work(&mut self.store);
        for notice in self.store.files.notices.drain(..) {
            notices::tell(&mut self.console, notice, &self.store.files.folder);
        }
        result
    }

    /// Whether a screen may say that games are saved.
    pub fn is_saving(&self) -> bool {
        self.store.is_saving()
    }

    pub fn domino_level(&self) -> Level {
        let remembered = || self.store.settings().domino_level;
        self.domino_level.or_else(remembered).unwrap_or(Level::Hard)
    }
}

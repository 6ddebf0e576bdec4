//! What every screen works with: the console, the files, randomness and the chosen level.

use crate::console::Console;
use crate::level::Level;
use crate::random::Seed;
use crate::storage::Storage;

/// One stream for each use of chance, so that a hint changes neither a deal nor a reply.
pub struct Seeds {
    pub deals: Seed,
    pub machine: Seed,
    pub advice: Seed,
}

pub struct Session {
    pub console: Console,
    pub seeds: Seeds,
    /// From `--level`, until the settings are changed.
    pub domino_level: Option<Level>,
    /// The level that four in a row offers first.
    pub conecta4_level: Level,
    storage: Storage,
}

impl Session {
    pub fn new(console: Console, storage: Storage, seed: Seed, level: Option<Level>) -> Self {
        let seeds =
            Seeds { deals: seed.branch(0), machine: seed.branch(1), advice: seed.branch(2) };
        let conecta4_level = level.unwrap_or(Level::Normal);
        Self { console, seeds, domino_level: level, conecta4_level, storage }
    }

    /// Works on the files, then tells the player of any trouble with them.
    pub fn store<T>(&mut self, work: impl FnOnce(&mut Storage) -> T) -> T {
        let result = work(&mut self.storage);
        self.storage.report(&mut self.console);
        result
    }

    pub fn domino_level(&mut self) -> Level {
        let remembered = || self.storage.settings().domino_level;
        self.domino_level.or_else(remembered).unwrap_or(Level::Hard)
    }
}

//! What every screen works with: the console, the files, randomness and the chosen level.
//!
//! - `notices`: words what happened to the files.

mod notices;
#[cfg(test)]
pub mod testing;

use std::path::Path;

use anyhow::{Result, anyhow};

use crate::console::Console;
use crate::level::Level;
use crate::random::Seed;
use crate::saves::Saves;
use crate::storage;
use crate::text::Lang;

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
    saves: Saves,
}

impl Session {
    pub fn new(console: Console, saves: Saves, seed: Seed, level: Option<Level>) -> Self {
        let seeds = Seeds { deals: seed.branch(0), machine: seed.branch(1) };
        let conecta4_level = level.unwrap_or(Level::Normal);
        Self { console, seeds, domino_level: level, conecta4_level, saves }
    }

    /// Works on the files, then tells the player of any trouble with them.
    pub fn store<T>(&mut self, work: impl FnOnce(&mut Saves) -> T) -> T {
        let result = work(&mut self.saves);
        for notice in self.saves.take_notices() {
            notices::tell(&mut self.console, notice, self.saves.folder());
        }
        result
    }

    /// Whether a screen may say that games are saved.
    pub fn is_saving(&self) -> bool {
        self.saves.is_saving()
    }

    pub fn domino_level(&self) -> Level {
        let remembered = || self.saves.settings().domino_level;
        self.domino_level.or_else(remembered).unwrap_or(Level::Hard)
    }
}

/// Writes a file that a command has made, all or nothing, with any error in the player's language.
pub fn write_file(path: &Path, bytes: &[u8], lang: Lang) -> Result<()> {
    storage::replace(path, bytes)
        .map_err(|error| anyhow!(lang.cannot_write_file(path.into(), &lang.io_cause(&error))))
}

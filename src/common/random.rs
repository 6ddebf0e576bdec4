//! Seeds, the generator that they start, and the ids of games.

use std::hash::{BuildHasher, RandomState};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Unlike `StdRng`, this generator gives the same numbers on every platform and version. How rand
/// samples from them may change, so tests pin a seed's deals and the moves of `easy`.
pub type Random = Xoshiro256PlusPlus;

/// The root of a tree of independent random streams.
///
/// Work that is split among threads seeds each piece with `branch(index)`, so its result does not
/// depend on which thread ran it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A different one at every call. The keys of a `RandomState` come from the operating system.
    pub fn unforeseeable() -> Self {
        Self(RandomState::new().hash_one(()))
    }

    pub fn branch(self, index: usize) -> Self {
        Self(Self(self.random().next_u64() ^ index as u64).random().next_u64())
    }

    pub fn random(self) -> Random {
        Random::seed_from_u64(self.0)
    }

    /// A fresh seed on every call.
    pub fn advance(&mut self) -> Self {
        let fresh = self.branch(0);
        *self = self.branch(1);
        fresh
    }
}

/// Tells one game from every other, so that it is counted exactly once.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(String);

impl GameId {
    /// Never derived from `--seed`: two runs with one seed play two games.
    pub fn fresh() -> Self {
        Self(format!("{:016x}", Seed::unforeseeable().0))
    }
}

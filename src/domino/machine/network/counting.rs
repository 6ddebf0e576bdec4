//! Counts and chances that the features need, looked up for speed. A default x86-64 build has no
//! instruction that counts bits.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::domino::rules::{Ends, Pip, Tile, TileSet};

/// A set is counted in four pieces of this many tiles.
const PIECE: usize = Tile::COUNT / 4;
/// At most this many tiles fit the two ends: two suits, which share one tile.
const MOST_FITTING: usize = 2 * Pip::COUNT - 1;

/// A byte for each suit, with the set's tiles of that suit, and a last one with its points.
#[derive(Clone, Copy)]
pub struct SuitCounts([u8; Pip::COUNT + 1]);

impl SuitCounts {
    pub fn suit(self, pip: Pip) -> usize {
        self.0[pip.index()].into()
    }

    pub fn points(self) -> usize {
        self.0[Pip::COUNT].into()
    }

    /// How many tiles of `set`, whose counts these are, fit an end.
    #[inline(always)]
    pub fn fitting(self, set: TileSet, ends: Ends) -> usize {
        let in_both_suits = usize::from(set.contains(Tile::new(ends.left, ends.right)));
        let only_right = if ends.differ() { self.suit(ends.right) - in_both_suits } else { 0 };
        self.suit(ends.left) + only_right
    }
}

pub struct TileCounter {
    /// The `SuitCounts` of every subset of each piece, as a word. No byte of a sum can overflow.
    pieces: [[u64; 1 << PIECE]; 4],
    /// By the three arguments of `tenths_stuck`.
    tenths_stuck: [[[u8; Tile::COUNT]; MOST_FITTING + 1]; Tile::COUNT],
}

impl TileCounter {
    pub fn shared() -> &'static Self {
        static COUNTER: LazyLock<TileCounter> = LazyLock::new(TileCounter::new);
        &COUNTER
    }

    fn new() -> Self {
        let counts = |set: TileSet| {
            let mut bytes = [set.points(); Pip::COUNT + 1];
            Pip::all().for_each(|pip| bytes[pip.index()] = (set & TileSet::suit(pip)).len() as u8);
            u64::from_le_bytes(bytes)
        };
        let tenths = |pool: usize, fitting: usize, held: usize| {
            let misses =
                |taken: usize| pool.saturating_sub(fitting + taken) as f64 / (pool - taken) as f64;
            ((0..held.min(pool)).map(misses).product::<f64>() * 10.0).ceil() as u8
        };
        let subset =
            |piece: usize, bits: usize| TileSet::from_bits((bits << (piece * PIECE)) as u32);
        Self {
            pieces: from_fn(|piece| from_fn(|bits| counts(subset(piece, bits)))),
            tenths_stuck: from_fn(|pool| {
                from_fn(|fitting| from_fn(|held| tenths(pool, fitting, held)))
            }),
        }
    }

    #[inline(always)]
    pub fn count(&self, set: TileSet) -> SuitCounts {
        let piece = |n: usize| self.pieces[n][(set.bits() >> (n * PIECE)) as usize % (1 << PIECE)];
        SuitCounts((piece(0) + piece(1) + piece(2) + piece(3)).to_le_bytes())
    }

    /// The chance that `held` tiles taken from `pool` include none of `fitting` given ones, in
    /// tenths and rounded up.
    #[inline(always)]
    pub fn tenths_stuck(&self, pool: usize, fitting: usize, held: usize) -> usize {
        self.tenths_stuck[pool][fitting][held].into()
    }
}

//! The transposition table: what is known of positions already searched. All threads share it
//! without locks.
//!
//! An entry is one atomic word, so it is never seen half written:
//!
//! ```text
//! 63           14 13    10 9      7     6     5          0
//! |    check     |  work  | column | is lower | value + 32 |
//! ```
//!
//! `work` is the logarithm of the nodes that it cost.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::key::Key;
use super::position::Bounds;
use crate::conecta4::rules::Column;

const VALUE: Field = Field { shift: 0, bits: 6 };
/// 1 if the value is a lower bound, 0 if it is an upper one.
const IS_LOWER: Field = VALUE.next(1);
/// The column's number, or 0 for none.
const COLUMN: Field = IS_LOWER.next(3);
const WORK: Field = COLUMN.next(4);
/// The top bits of `Key::check`.
const CHECK: Field = WORK.next(50);
/// Makes every stored value positive, so that no entry is zero.
const VALUE_OFFSET: i32 = Bounds::UNKNOWN.upper + 1;

/// A table of this size stays in a processor's caches. It is the same on every processor, so that a
/// budget of nodes proves the same on all of them.
const SMALL_BYTES: usize = 1 << 20;
const BUSY_SLOTS: usize = 4096;

/// Some neighbouring bits of an entry.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

impl Field {
    const fn next(self, bits: u32) -> Self {
        Self { shift: self.shift + self.bits, bits }
    }

    #[inline(always)]
    fn max(self) -> u64 {
        (1 << self.bits) - 1
    }

    #[inline(always)]
    fn read(self, word: u64) -> u64 {
        (word >> self.shift) & self.max()
    }

    #[inline(always)]
    fn write(self, value: u64) -> u64 {
        debug_assert!(value <= self.max(), "{value} does not fit in {} bits", self.bits);
        value << self.shift
    }
}

/// A bucket never crosses a cache line.
#[repr(align(16))]
pub struct Bucket([AtomicU64; 2]);

impl Bucket {
    #[inline(always)]
    fn empty() -> Self {
        Self([AtomicU64::new(0), AtomicU64::new(0)])
    }
}

/// Zero if nothing is known.
#[derive(Clone, Copy)]
pub struct Entry(u64);

impl Entry {
    /// The result of a test against `alpha` that took `nodes`.
    #[inline(always)]
    pub fn new(key: Key, value: i32, alpha: i32, column: Option<Column>, nodes: u64) -> Self {
        let work = u64::from((nodes | 1).ilog2() + 1).min(WORK.max());
        let column = column.map_or(0, |column| orient(column, key).number() as u64);
        Self(
            CHECK.write(CHECK.read(key.check))
                | WORK.write(work)
                | COLUMN.write(column)
                | IS_LOWER.write((value > alpha).into())
                | VALUE.write((value + VALUE_OFFSET) as u64),
        )
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        let value = VALUE.read(self.0) as i32 - VALUE_OFFSET;
        let is_lower = IS_LOWER.read(self.0) == 1;
        Bounds {
            lower: if is_lower { value } else { Bounds::UNKNOWN.lower },
            upper: if is_lower || self.0 == 0 { Bounds::UNKNOWN.upper } else { value },
        }
    }

    /// The hash move: the column that last caused a cutoff.
    #[inline(always)]
    pub fn column(self, key: Key) -> Option<Column> {
        Column::from_number(COLUMN.read(self.0) as usize).map(|column| orient(column, key))
    }

    #[inline(always)]
    fn is_for(self, key: Key) -> bool {
        CHECK.read(self.0 ^ key.check) == 0
    }
}

/// Carries a column between a position and the form that its key stands for, in either direction.
#[inline(always)]
fn orient(column: Column, key: Key) -> Column {
    if key.mirrored { column.mirrored() } else { column }
}

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// Positions that some thread is searching. A mistake here only changes the order of work.
    busy: Box<[AtomicU64; BUSY_SLOTS]>,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> Option<Self> {
        let count = (megabytes.checked_mul(1 << 20)? / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count).ok()?;
        Some(Self::filling(buckets, count))
    }

    /// A table whose look-ups do not wait for main memory.
    pub fn small() -> Self {
        Self::filling(Vec::new(), SMALL_BYTES / size_of::<Bucket>())
    }

    fn filling(mut buckets: Vec<Bucket>, count: usize) -> Self {
        buckets.resize_with(count, Bucket::empty);
        Self { buckets, busy: Box::new([const { AtomicU64::new(0) }; BUSY_SLOTS]) }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::empty);
    }

    /// Scales the hash to the number of buckets with a multiplication, where `%` would divide.
    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &Bucket {
        let scaled = (u128::from(key.place) * self.buckets.len() as u128) >> u64::BITS;
        &self.buckets[scaled as usize]
    }

    /// If `replace_oldest` has stored the key twice, this is the newer entry.
    #[inline(always)]
    pub fn get(&self, key: Key) -> Entry {
        let mut found = Entry(0);
        for slot in self.bucket(key).0.iter().rev() {
            let entry = Entry(slot.load(Relaxed));
            found = if entry.is_for(key) { entry } else { found };
        }
        found
    }

    /// Puts `entry` first in its bucket, whose last entry is lost.
    #[inline(always)]
    pub fn replace_oldest(&mut self, key: Key, entry: Entry) {
        let [newer, older] = &self.bucket(key).0;
        older.store(newer.load(Relaxed), Relaxed);
        newer.store(entry.0, Relaxed);
    }

    /// Puts `entry` in the slot that already has this key, or else in the one that cost least.
    #[inline(always)]
    pub fn replace_cheapest(&self, key: Key, entry: Entry) {
        let worth = |slot: &AtomicU64| {
            let old = Entry(slot.load(Relaxed));
            if old.is_for(key) { 0 } else { 1 + WORK.read(old.0) }
        };
        let [first, second] = &self.bucket(key).0;
        let cheapest = if worth(first) <= worth(second) { first } else { second };
        cheapest.store(entry.0, Relaxed);
    }

    pub fn is_busy(&self, key: Key) -> bool {
        self.busy[key.check as usize % BUSY_SLOTS].load(Relaxed) == key.check
    }

    pub fn set_busy(&self, key: Key, busy: bool) {
        self.busy[key.check as usize % BUSY_SLOTS].store(if busy { key.check } else { 0 }, Relaxed);
    }
}

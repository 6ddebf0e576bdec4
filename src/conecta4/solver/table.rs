//! What is known of positions already searched, shared by all threads without locks.
//!
//! An entry is one atomic word, so it is never seen half written:
//!
//! ```text
//! 63           14 13    10 9      7   6   5          0
//! |    check     |  work  | column | kind | value + 32 |
//! ```
//!
//! `work` is the logarithm of the nodes that it cost, and the cheapest entry of a bucket gives way.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use super::Bounds;
use super::key::Key;
use crate::conecta4::rules::Column;

const CHECK_SHIFT: u32 = 14;
const WORK_SHIFT: u32 = 10;
const COLUMN_SHIFT: u32 = 7;
/// Set if the value is a lower bound, clear if it is an upper one.
const LEAST: u64 = 1 << 6;
const BUSY_SLOTS: usize = 4096;

/// Half a cache line.
#[derive(Default)]
#[repr(align(32))]
pub struct Bucket([AtomicU64; 4]);

/// Zero if nothing is known.
#[derive(Clone, Copy)]
pub struct Entry(u64);

impl Entry {
    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        let value = (self.0 % 64) as i32 - 32;
        let is_least = self.0 & LEAST != 0;
        Bounds {
            least: if is_least { value } else { Bounds::UNKNOWN.least },
            most: if is_least || self.0 == 0 { Bounds::UNKNOWN.most } else { value },
        }
    }

    /// The column that was last found good enough.
    #[inline(always)]
    pub fn column(self, key: Key) -> Option<Column> {
        Column::from_number((self.0 >> COLUMN_SHIFT) as usize % 8).map(|column| orient(column, key))
    }
}

#[inline(always)]
fn orient(column: Column, key: Key) -> Column {
    if key.mirrored { column.mirrored() } else { column }
}

pub struct Table {
    buckets: Vec<Bucket>,
    /// Positions that some thread is searching. A mistake here only changes the order of work.
    busy: Box<[AtomicU32; BUSY_SLOTS]>,
}

impl Table {
    pub fn new(megabytes: usize) -> Option<Self> {
        let count = (megabytes.checked_mul(1 << 20)? / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count).ok()?;
        buckets.resize_with(count, Bucket::default);
        Some(Self { buckets, busy: Box::new([const { AtomicU32::new(0) }; BUSY_SLOTS]) })
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }

    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[((u128::from(key.place) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Entry {
        let mut found = 0;
        for slot in &self.bucket(key).0 {
            let word = slot.load(Relaxed);
            found = if (word ^ key.check) >> CHECK_SHIFT == 0 { word } else { found };
        }
        Entry(found)
    }

    /// Stores the result of a test against `pivot` that took `nodes`.
    #[inline(always)]
    pub fn put(&self, key: Key, value: i32, pivot: i32, column: Option<Column>, nodes: u64) {
        let bucket = &self.bucket(key).0;
        // Each slot's worth, with its number in the two low bits. Our own old entry is worth least.
        let mut victim = u64::MAX;
        for (slot, number) in bucket.iter().zip(0..) {
            let word = slot.load(Relaxed);
            let ours = (word ^ key.check) >> CHECK_SHIFT == 0;
            victim = victim.min(if ours { 0 } else { 1 + (word >> WORK_SHIFT) % 16 } << 2 | number);
        }
        let work = u64::from((nodes | 1).ilog2() + 1).min(15);
        let column = column.map_or(0, |column| orient(column, key).number() as u64);
        let word = key.check >> CHECK_SHIFT << CHECK_SHIFT
            | work << WORK_SHIFT
            | column << COLUMN_SHIFT
            | if value > pivot { LEAST } else { 0 }
            | (value + 32) as u64;
        bucket[victim as usize % 4].store(word, Relaxed);
    }

    pub fn is_busy(&self, key: Key) -> bool {
        self.busy[key.place as usize % BUSY_SLOTS].load(Relaxed) == key.check as u32
    }

    pub fn set_busy(&self, key: Key, busy: bool) {
        self.busy[key.place as usize % BUSY_SLOTS]
            .store(if busy { key.check as u32 } else { 0 }, Relaxed);
    }
}

//! The opening book: the result of every position that play can give with up to `DISCS` discs.
//!
//! The file names no position. It has a byte for each, in the order of `next_layer` from the empty
//! board on, and that order is worked out again as far as a look-up needs it.

use std::sync::OnceLock;

use crate::common::Outcome;
use crate::conecta4::solver::{Bounds, Position};

/// With more discs, a live search finds a result in time.
pub const DISCS: usize = 10;
/// Up to this many discs, the book also says how soon the game ends.
pub const EXACT_DISCS: usize = 7;

/// The byte of a position that an unfinished book has not reached.
pub const UNSOLVED: u8 = 0;
/// The bytes of a loss and of a win whose exact score is not known.
const LOSS: u8 = 1;
const WIN: u8 = 2;
/// Any other byte is an exact score plus this.
const SCORE_OFFSET: i32 = 64;

static BYTES: &[u8] = include_bytes!("book.bin");

/// The positions with one number of discs.
pub struct Layer {
    /// In order, and of two mirror images only the canonical one.
    pub positions: Vec<Position>,
    /// Where their bytes start in the file.
    pub start: usize,
}

impl Layer {
    /// Panics above `DISCS`.
    pub fn with(discs: usize) -> &'static Self {
        static LAYERS: [OnceLock<Layer>; DISCS + 1] = [const { OnceLock::new() }; DISCS + 1];
        LAYERS[discs].get_or_init(|| match discs.checked_sub(1).map(Self::with) {
            Some(before) => Self { positions: next_layer(&before.positions), start: before.end() },
            None => Self { positions: vec![Position::default()], start: 0 },
        })
    }

    pub fn end(&self) -> usize {
        self.start + self.positions.len()
    }
}

/// Where one more disc leads from `positions` without ending the game: in order, and mirror images
/// once.
pub fn next_layer(positions: &[Position]) -> Vec<Position> {
    let successors = positions.iter().flat_map(|position| position.successors());
    let mut next: Vec<Position> = successors.map(Position::canonical).collect();
    next.sort_unstable();
    next.dedup();
    next.shrink_to_fit();
    next
}

/// What the embedded book and the rules tell of `position` without a search.
pub fn known(position: Position) -> Bounds {
    read(BYTES, position)
}

/// `known`, from the `bytes` of any book.
pub fn read(bytes: &[u8], position: Position) -> Bounds {
    let stored = index(position).and_then(|index| decode(bytes[index]));
    position.bounds().intersection(stored.unwrap_or(Bounds::UNKNOWN))
}

fn index(position: Position) -> Option<usize> {
    let layer = (position.discs() <= DISCS).then(|| Layer::with(position.discs()))?;
    Some(layer.start + layer.positions.binary_search(&position.canonical()).ok()?)
}

/// Bounds that do not tell the outcome are `UNSOLVED`.
pub fn encode(bounds: Bounds) -> u8 {
    match bounds.outcome() {
        _ if bounds.is_exact() => (bounds.lower + SCORE_OFFSET) as u8,
        Some(Outcome::Win) => WIN,
        Some(Outcome::Loss) => LOSS,
        Some(Outcome::Draw) | None => UNSOLVED,
    }
}

/// `None` for a byte that `encode` never gives.
pub fn decode(byte: u8) -> Option<Bounds> {
    let score = i32::from(byte) - SCORE_OFFSET;
    match byte {
        UNSOLVED => Some(Bounds::UNKNOWN),
        LOSS => Some(Bounds { upper: -1, ..Bounds::UNKNOWN }),
        WIN => Some(Bounds { lower: 1, ..Bounds::UNKNOWN }),
        _ => (score.abs() < Bounds::UNKNOWN.upper).then_some(Bounds::exactly(score)),
    }
}

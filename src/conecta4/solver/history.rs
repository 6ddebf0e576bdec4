//! The history heuristic: a cell that has lately caused cutoffs is tried sooner.
//!
//! A cell has one history as a reply to each move, and one for positions with the same threats,
//! where the same cells tend to matter. The numbers here were chosen by trial, and change only the
//! speed.

use super::node::Node;
use crate::conecta4::rules::Cell;

/// Each unit of reward moves a value this part of the way towards `LIMIT`, and a penalty away.
const FADE: i32 = 64;
const FADE_WITH_THREATS: i32 = 4;
const LIMIT: i32 = 4096;
/// How much value makes one point.
const PER_POINT: i32 = 64;

/// Threats are hashed to this many bits.
const THREAT_BITS: u32 = 7;
/// The fractional parts of the golden ratio and of the square root of 3.
const THREAT_FACTORS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xbb67_ae85_84ca_a73b];

/// A value for each side and cell.
type Values = [[i16; Cell::INDICES]; 2];

pub struct History {
    as_reply: [Values; Cell::INDICES],
    with_threats: [Values; 1 << THREAT_BITS],
}

impl History {
    pub fn new() -> Self {
        let blank = [[0; Cell::INDICES]; 2];
        Self { as_reply: [blank; Cell::INDICES], with_threats: [blank; 1 << THREAT_BITS] }
    }

    /// How well `cell` has done after the last move of `node`, and with its threats.
    #[inline(always)]
    pub fn points(&self, node: &Node, cell: Cell) -> [i32; 2] {
        let points = |values: &Values| i32::from(values[node.side()][cell.index()]) / PER_POINT;
        [points(&self.as_reply[node.last.index()]), points(&self.with_threats[threats_hash(node)])]
    }

    /// Notes a move that was searched in vain before another caused a cutoff.
    #[inline(always)]
    pub fn penalise(&mut self, node: &Node, cell: Cell) {
        self.update(node, cell, -LIMIT, 1);
    }

    /// Notes a cutoff. The cell's history as a reply gains one unit for each move tried before it.
    #[inline(always)]
    pub fn reward(&mut self, node: &Node, cell: Cell, tried_before: usize) {
        self.update(node, cell, LIMIT, tried_before as i32);
    }

    #[inline(always)]
    fn update(&mut self, node: &Node, cell: Cell, target: i32, units: i32) {
        let as_reply = &mut self.as_reply[node.last.index()][node.side()][cell.index()];
        *as_reply += ((target - i32::from(*as_reply)) * units / FADE) as i16;
        let with_threats = &mut self.with_threats[threats_hash(node)][node.side()][cell.index()];
        *with_threats += ((target - i32::from(*with_threats)) / FADE_WITH_THREATS) as i16;
    }
}

#[inline(always)]
fn threats_hash(node: &Node) -> usize {
    let [first, second] = THREAT_FACTORS;
    let mixed = node.own_threats.bits().wrapping_mul(first) ^ node.rival_threats.bits();
    (mixed.wrapping_mul(second) >> (u64::BITS - THREAT_BITS)) as usize
}

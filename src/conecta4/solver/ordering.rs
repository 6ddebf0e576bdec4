//! Which move to try first.
//!
//! The weights were fitted by simultaneous perturbation to the nodes that 4,000 random positions
//! of 12 to 17 moves took. They change the speed, and never a score.

use super::Position;
use super::node::Node;
use super::zugzwang::from_lowest;
use crate::conecta4::rules::Column;
use crate::conecta4::rules::bits::{self, BOARD, EVEN_ROWS, ODD_ROWS, SIDEWAYS, STRIDE};

/// For the column that the table remembers.
pub const REMEMBERED: i32 = 20;
/// For each move that is left to whoever has the next choice.
pub const PER_REPLY: i32 = -26;

/// For the mover's threats after the move: playable at once, one row up, not directly above a
/// rival's threat, and on the rows that zugzwang will give the mover.
const FORCING: i32 = 150;
const NEAR: i32 = 107;
const USABLE: i32 = 52;
const USABLE_ON_OWN_ROW: i32 = 45;
const REACHABLE_ON_OWN_ROW: i32 = 40;
/// For a disc just under a threat of the mover's, which the rival then blocks.
const SPOILS_THREAT: i32 = -64;
/// For each open line through the cell, and again if it already has a disc.
const OWN_LINE: [i32; 2] = [8, 16];
const RIVAL_LINE: [i32; 2] = [6, 5];
const TOWARDS_CENTRE: i32 = 20;
const PER_ROW: i32 = 4;
const ON_EVEN_ROW: i32 = 10;

/// For every bit, the part of a move's promise that depends on its cell alone.
const PLACES: [i32; 64] = {
    let (mut places, mut bit) = ([0; 64], 0);
    while bit < 54 {
        let (column, row) = (bit / STRIDE as i32, bit % STRIDE as i32);
        let inwards = if column < 3 { column } else { 5 - column };
        places[bit as usize] = TOWARDS_CENTRE * inwards + PER_ROW * row + ON_EVEN_ROW * (row % 2);
        bit += 1;
    }
    places
};

/// Judges the moves of one node.
pub struct Judge {
    /// For the mover and the rival, and for each direction but up: the starts of their open
    /// lines, and of those that already hold a disc.
    lines: [[[u64; 2]; 3]; 2],
    own_rows: u64,
    usable: u64,
    reachable: u64,
    spoiling: u64,
}

impl Judge {
    #[inline(always)]
    pub fn new(node: &Node) -> Self {
        let mut lines = [[[0; 2]; 3]; 2];
        for (lines, discs) in lines.iter_mut().zip([node.own, node.rival()]) {
            for (lines, step) in lines.iter_mut().zip(SIDEWAYS) {
                let open = bits::line_starts(BOARD ^ node.filled ^ discs, step);
                *lines = [open, open & starts_through(discs, step)];
            }
        }
        Self {
            lines,
            own_rows: if node.empty % 2 == 0 { ODD_ROWS } else { EVEN_ROWS },
            usable: !(node.dangers << 1),
            reachable: !(from_lowest(node.dangers) << 1),
            spoiling: node.threats >> 1,
        }
    }

    /// How likely the move on `cell`, which leads to `next`, is to end the search soon.
    #[inline(always)]
    pub fn promise(&self, cell: u64, next: &Node) -> i32 {
        let count = |cells: u64| cells.count_ones() as i32;
        let (threats, playable) = (next.dangers, bits::playable(next.filled));
        let later = threats & !playable;
        let mut promise = PLACES[cell.trailing_zeros() as usize % 64]
            + FORCING * count(threats & playable)
            + NEAR * count(threats & playable << 1)
            + USABLE * count(later & self.usable)
            + USABLE_ON_OWN_ROW * count(later & self.usable & self.own_rows)
            + REACHABLE_ON_OWN_ROW * count(later & self.reachable & self.own_rows)
            + SPOILS_THREAT * i32::from(cell & self.spoiling != 0);
        for (lines, weights) in self.lines.iter().zip([OWN_LINE, RIVAL_LINE]) {
            for ([open, begun], step) in lines.iter().zip(SIDEWAYS) {
                let through = starts_through(cell, step);
                promise += weights[0] * count(open & through) + weights[1] * count(begun & through);
            }
        }
        promise
    }
}

/// Where the lines through any of `cells` would start.
#[inline(always)]
fn starts_through(cells: u64, step: u32) -> u64 {
    let pairs = cells | cells >> step;
    pairs | pairs >> (2 * step)
}

/// The columns that do not lose at once, most promising first. The mover has no win in one.
pub fn columns(position: Position) -> Vec<Column> {
    let node = Node::new(position);
    let (judge, cell) = (Judge::new(&node), |column: Column| node.safe_moves() & column.bits());
    let mut columns: Vec<Column> = position.columns().filter(|&column| cell(column) != 0).collect();
    columns.sort_by_key(|&column| -judge.promise(cell(column), &node.after(cell(column))));
    columns
}

/// Which cells have lately ended searches, and which were tried first in vain, for each side.
pub struct History([[i32; 64]; 2]);

impl History {
    pub const BLANK: Self = Self([[0; 64]; 2]);

    #[inline(always)]
    pub fn bonus(&self, node: &Node, bit: u32) -> i32 {
        self.0[node.empty as usize % 2][bit as usize % 64] / 72
    }

    /// Each update also fades the old value, which keeps it within ±4096.
    #[inline(always)]
    pub fn reward(&mut self, node: &Node, bit: u32, amount: i32) {
        let value = &mut self.0[node.empty as usize % 2][bit as usize % 64];
        *value += 64 * amount - *value * amount.abs() / 64;
    }
}

//! The moves of a node that have to be searched, and which of them to search next. Forced moves
//! need neither a search nor an entry in the transposition table, so they are played out first.

use super::key::Key;
use super::node::Node;
use super::position::{Bounds, rival_alpha};
use super::zugzwang;
use crate::conecta4::rules::{COLUMNS, Cell};

/// Room for a branch's index under its priority, so that one `max` finds both.
const INDEX_ROOM: usize = COLUMNS.next_power_of_two();
const NOT_WAITING: i32 = i32::MIN;

/// A node with several safe moves, and its key to the transposition table.
#[derive(Clone, Copy, Default)]
pub struct KeyedNode {
    pub node: Node,
    pub key: Key,
}

impl KeyedNode {
    #[inline(always)]
    pub fn new(node: Node) -> Self {
        Self { node, key: Key::of(&node) }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Branch {
    pub cell: Cell,
    /// Where the move and the forced ones after it lead.
    pub child: KeyedNode,
    /// The mover is to move again in `child`.
    pub keeps_turn: bool,
}

/// Some of a node's branches: a bit for each index.
#[derive(Clone, Copy, Default)]
pub struct BranchSet(u32);

impl BranchSet {
    #[inline(always)]
    pub fn set(&mut self, index: usize, is_in: bool) {
        self.0 |= u32::from(is_in) << index;
    }

    #[inline(always)]
    pub fn has_several(self) -> bool {
        self.0.count_ones() > 1
    }
}

pub struct Branches {
    all: [Branch; COLUMNS],
    added: usize,
    /// For each branch that waits to be searched, its priority times `INDEX_ROOM`, plus its index.
    waiting: [i32; INDEX_ROOM],
}

impl Branches {
    #[inline(always)]
    pub fn new() -> Self {
        Self { all: [Branch::default(); COLUMNS], added: 0, waiting: [NOT_WAITING; INDEX_ROOM] }
    }

    /// Adds a branch that has no key yet, and is not waiting.
    #[inline(always)]
    pub fn add(&mut self, cell: Cell, node: Node, keeps_turn: bool) {
        let branch = &mut self.all[self.added];
        (branch.cell, branch.child.node, branch.keeps_turn) = (cell, node, keeps_turn);
        self.added += 1;
    }

    /// In the order that they were added.
    #[inline(always)]
    pub fn added(&mut self) -> &mut [Branch] {
        &mut self.all[..self.added]
    }

    /// Makes some branches wait to be searched.
    #[inline(always)]
    pub fn enqueue(&mut self, BranchSet(mut left): BranchSet, priority: impl Fn(&Branch) -> i32) {
        while left != 0 {
            let index = left.trailing_zeros() as usize;
            self.waiting[index] = priority(&self.all[index]) * INDEX_ROOM as i32 + index as i32;
            left &= left - 1;
        }
    }

    /// Takes the waiting branch with the highest priority.
    #[inline(always)]
    pub fn take_best(&mut self) -> Option<&Branch> {
        let mut best = NOT_WAITING;
        for waiting in &self.waiting {
            best = best.max(*waiting);
        }
        if best == NOT_WAITING {
            return None;
        }
        let index = best.rem_euclid(INDEX_ROOM as i32) as usize;
        self.waiting[index] = NOT_WAITING;
        Some(&self.all[index])
    }

    /// Sends the waiting branches that are `busy` behind all the others.
    pub fn put_off(&mut self, busy: impl Fn(&Branch) -> bool) {
        for index in 0..self.added {
            if self.waiting[index] != NOT_WAITING && busy(&self.all[index]) {
                self.waiting[index] = NOT_WAITING + (INDEX_ROOM + index) as i32;
            }
        }
    }
}

/// Where the forced moves from a node lead.
pub enum Settled {
    /// A bound that answers the test, for the side to move at the first node.
    Answer(i32),
    /// A node with several safe moves, which has to be searched.
    Open {
        node: Node,
        /// The side to move there is not the one that was to move at the first node.
        turn_changed: bool,
    },
}

/// Plays on until the test against `alpha` is answered by rule, or someone has a choice.
#[inline(always)]
pub fn settle(mut node: Node, mut alpha: i32) -> Settled {
    let mut turn_changed = false;
    let value = loop {
        let moves = node.safe_moves();
        let Some(first) = moves.first() else {
            // The rival wins with its next disc. On a full board this is 0, a draw.
            break -(node.empty / 2);
        };
        // Neither side wins with its next disc, which can answer the test only near its horizon.
        if node.horizon(alpha) <= 3 {
            let possible =
                Bounds { lower: -((node.empty - 2).max(0) / 2), upper: (node.empty - 1) / 2 };
            if let Some(value) = possible.answer(alpha) {
                break value;
            }
        }
        if moves.has_several() {
            if let Some(upper) = zugzwang::upper_bound(&node, alpha) {
                break upper;
            }
            return Settled::Open { node, turn_changed };
        }
        node = node.after(first);
        alpha = rival_alpha(alpha);
        turn_changed = !turn_changed;
    };
    Settled::Answer(if turn_changed { -value } else { value })
}

//! The moves of a node that have to be searched, and which of them to search next.

use super::key::Key;
use super::node::Node;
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

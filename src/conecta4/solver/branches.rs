//! The moves of a node that have to be searched, kept in order of priority.

use super::key::Key;
use super::node::Node;
use crate::conecta4::rules::{COLUMNS, Cell, CellSet};

/// Room for a branch's index under its priority, so that sorting moves one integer for each.
const INDEX_ROOM: i32 = COLUMNS.next_power_of_two() as i32;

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

pub struct Branches {
    all: [Branch; COLUMNS],
    added: usize,
    /// Of the branches that have a rank: the priority times `INDEX_ROOM`, plus the index in `all`.
    /// The greatest is first.
    order: [i32; COLUMNS],
    len: usize,
}

impl Branches {
    #[inline(always)]
    pub fn new() -> Self {
        Self { all: [Branch::default(); COLUMNS], added: 0, order: [0; COLUMNS], len: 0 }
    }

    /// Adds a branch that has neither its key nor a rank yet.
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

    /// Ranks the branches whose cells are among `cells`. It is an insertion sort, with `min` and
    /// `max` in place of jumps.
    #[inline(always)]
    pub fn rank(&mut self, cells: CellSet, priority: impl Fn(&Branch) -> i32) {
        for (index, branch) in self.all[..self.added].iter().enumerate() {
            if cells.contains(branch.cell) {
                let mut carried = priority(branch) * INDEX_ROOM + index as i32;
                for slot in &mut self.order[..self.len] {
                    (*slot, carried) = (carried.max(*slot), carried.min(*slot));
                }
                self.order[self.len] = carried;
                self.len += 1;
            }
        }
    }

    /// How many have a rank.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Rank 0 has the highest priority.
    #[inline(always)]
    pub fn ranked(&self, rank: usize) -> &Branch {
        &self.all[self.order[rank].rem_euclid(INDEX_ROOM) as usize]
    }

    /// Moves to `rank` the first branch from there on that is `wanted`, if there is one.
    #[inline(always)]
    pub fn bring_forward(&mut self, rank: usize, wanted: impl Fn(&Branch) -> bool) {
        if let Some(found) = (rank..self.len).find(|&later| wanted(self.ranked(later))) {
            self.order[rank..=found].rotate_right(1);
        }
    }
}

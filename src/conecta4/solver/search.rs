//! The null-window search of one thread.
//!
//! Threads all search the same tree and meet in the table. Each puts off a move that another is
//! busy with, unless it is the first, so they share the nodes where every move must be refuted.

use std::sync::atomic::{AtomicBool, Ordering};

use super::cpu::Cpu;
use super::key::Key;
use super::node::{Node, Settled};
use super::ordering::{self, History, Judge};
use super::table::Table;
use super::{Bounds, Position};
use crate::conecta4::rules::{COLUMNS, Cell, Column};

/// With fewer empty cells, a subtree is too small to be worth sharing.
const SHARE_FROM: i32 = 18;

/// A node where someone has a choice.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    node: Node,
    key: Key,
}

/// A move that has to be searched.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// The bit of the cell played.
    bit: u32,
    /// Where the move and the forced ones after it lead.
    choice: Choice,
    /// The mover chooses again there.
    keeps_turn: bool,
}

/// The moves of a node that its first look did not settle.
#[derive(Default)]
struct Branches {
    all: [Branch; COLUMNS],
    /// Each branch's promise times 8, plus its place in `all`; the greatest first.
    order: [i32; COLUMNS],
    count: usize,
}

impl Branches {
    #[inline(always)]
    fn add(&mut self, branch: Branch, promise: i32) {
        self.all[self.count] = branch;
        let mut carried = promise * 8 + self.count as i32;
        for slot in &mut self.order[..self.count] {
            (*slot, carried) = (carried.max(*slot), carried.min(*slot));
        }
        self.order[self.count] = carried;
        self.count += 1;
    }

    #[inline(always)]
    fn ranked(&self, rank: usize) -> &Branch {
        &self.all[(self.order[rank] & 7) as usize]
    }
}

/// The best value so far, and the bit of the move that passed the test, if one has.
type Found = (i32, Option<u32>);

pub struct Search<'a> {
    table: &'a Table,
    /// Another thread has the answer.
    done: &'a AtomicBool,
    shared: bool,
    nodes: u64,
    budget: u64,
    history: History,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, done: &'a AtomicBool, budget: u64, shared: bool) -> Self {
        Self { table, done, shared, nodes: 0, budget, history: History::BLANK }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Bounds on one side of `pivot`, or `None` if the search was stopped.
    pub fn test(&mut self, cpu: impl Cpu, position: Position, pivot: i32) -> Option<Bounds> {
        if position.bounds().answer(pivot).is_some() {
            return Some(position.bounds());
        }
        let value = match Node::new(position).settle(pivot) {
            Settled::Answer(value) => value,
            Settled::Choice(node, swapped) => {
                let choice = Choice { node, key: Key::of(&node) };
                self.follow(cpu, &Branch { bit: 0, choice, keeps_turn: !swapped }, pivot)?
            }
        };
        Some(Bounds::from_test(value, pivot))
    }

    /// A lower bound on the score if it is above `pivot`, and otherwise an upper bound.
    #[inline(always)]
    pub fn expand(&mut self, cpu: impl Cpu, choice: &Choice, pivot: i32) -> Option<i32> {
        let entry = self.table.get(choice.key);
        if let Some(value) = entry.bounds().answer(pivot) {
            return Some(value);
        }
        if self.nodes >= self.budget || self.done.load(Ordering::Relaxed) {
            return None;
        }
        let (first_node, remembered) = (self.nodes, entry.column(choice.key));
        self.nodes += 1;

        let mut branches = Branches::default();
        let mut found = self.first_look(cpu, &choice.node, pivot, remembered, &mut branches);
        if found.1.is_none() {
            found = self.descend(cpu, choice, pivot, found.0, &mut branches)?;
        }
        let column = found.1.map(|bit| Cell::at(bit).column).or(remembered);
        self.table.put(choice.key, found.0, pivot, column, self.nodes - first_node);
        Some(found.0)
    }

    /// Settles the moves that need no search, by rule or from the table, and ranks the others.
    #[inline(always)]
    fn first_look(
        &self,
        cpu: impl Cpu,
        node: &Node,
        pivot: i32,
        remembered: Option<Column>,
        branches: &mut Branches,
    ) -> Found {
        let (judge, remembered) = (Judge::new(node), remembered.map_or(0, Column::bits));
        let (mut moves, mut best) = (node.safe_moves(), Bounds::UNKNOWN.least);
        while moves != 0 {
            let bit = moves.trailing_zeros();
            let (cell, next) = (1 << bit, node.after(1 << bit));
            moves ^= cell;
            match next.settle(-pivot - 1) {
                Settled::Answer(value) if -value > pivot => return (-value, Some(bit)),
                Settled::Answer(value) => best = best.max(-value),
                Settled::Choice(reached, keeps_turn) => {
                    let choice = Choice { node: reached, key: Key::of(&reached) };
                    // The buckets of all the moves load while the rest are being judged.
                    cpu.prefetch(self.table.bucket(choice.key));
                    let promise = judge.promise(cell, &next)
                        + self.history.bonus(node, bit)
                        + ordering::REMEMBERED * i32::from(cell & remembered != 0)
                        + ordering::PER_REPLY * reached.safe_moves().count_ones() as i32;
                    branches.add(Branch { bit, choice, keeps_turn }, promise);
                }
            }
        }
        for branch in &branches.all[..branches.count] {
            let bounds = self.table.get(branch.choice.key).bounds();
            let least = if branch.keeps_turn { bounds.least } else { -bounds.most };
            if least > pivot {
                return (least, Some(branch.bit));
            }
        }
        (best, None)
    }

    /// Searches the branches in order until one passes the test.
    #[inline(always)]
    fn descend(
        &mut self,
        cpu: impl Cpu,
        choice: &Choice,
        pivot: i32,
        mut best: i32,
        branches: &mut Branches,
    ) -> Option<Found> {
        let sharing = self.shared && choice.node.empty >= SHARE_FROM;
        for rank in 0..branches.count {
            if sharing && rank > 0 {
                if let Some(value) = self.table.get(choice.key).bounds().answer(pivot) {
                    return Some((value, None));
                }
                let is_free =
                    |&later: &usize| !self.table.is_busy(branches.ranked(later).choice.key);
                let free = (rank..branches.count).find(is_free).unwrap_or(rank);
                branches.order[rank..=free].rotate_right(1);
            }
            let branch = branches.ranked(rank);
            if sharing {
                self.table.set_busy(branch.choice.key, true);
            }
            let value = self.follow(cpu, branch, pivot);
            if sharing {
                self.table.set_busy(branch.choice.key, false);
            }
            best = best.max(value?);
            if best > pivot {
                (0..rank).for_each(|tried| {
                    self.history.reward(&choice.node, branches.ranked(tried).bit, -1)
                });
                self.history.reward(&choice.node, branch.bit, rank as i32);
                return Some((best, Some(branch.bit)));
            }
        }
        Some((best, None))
    }

    #[inline(always)]
    fn follow(&mut self, cpu: impl Cpu, branch: &Branch, pivot: i32) -> Option<i32> {
        let (pivot, sign) = if branch.keeps_turn { (pivot, 1) } else { (-pivot - 1, -1) };
        Some(sign * cpu.expand(self, &branch.choice, pivot)?)
    }
}

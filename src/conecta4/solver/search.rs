//! One thread's search: fail-soft negamax with a null window.
//!
//! Threads all search the same tree and meet in the transposition table. Each puts off a move that
//! another is busy with, unless it is the first, so they share the nodes where every move must be
//! refuted. That scheme is known as ABDADA.

use std::sync::atomic::{AtomicBool, Ordering};

use super::branches::{Branch, BranchSet, Branches, KeyedNode, Settled, settle};
use super::key::Key;
use super::node::Node;
use super::ordering::{CutoffHistory, MoveScorer, Weights};
use super::position::{Bounds, Position, rival_alpha};
use super::transposition::{Bucket, Entry, TranspositionTable};
use crate::conecta4::rules::{Cell, CellSet, Column};

/// With a shorter horizon, a subtree is small. It is not shared between threads, and what is found
/// in it goes to the thread's own table. The number was chosen by trial, for speed.
const SHARE_FROM: i32 = 22;

/// A processor that the search is compiled for. What `Search::negamax` calls gets that processor's
/// instructions only if it is inlined, so all but the smallest such functions are `inline(always)`.
pub trait Cpu: Copy {
    /// This processor's copy of `Search::negamax`, which recurses through here.
    fn negamax(self, search: &mut Search, keyed: &KeyedNode, alpha: i32) -> Option<i32>;

    /// Starts to load `bucket` into the cache.
    fn prefetch(self, _bucket: &Bucket) {}
}

/// The best that a node's moves have given so far.
#[derive(Clone, Copy)]
struct Best {
    value: i32,
    /// The move that took `value` above alpha, which makes the other moves needless.
    cutoff: Option<Cell>,
}

pub struct Search<'a> {
    table: &'a TranspositionTable,
    /// This thread's own, for small subtrees.
    small_table: &'a mut TranspositionTable,
    /// Another thread has the answer.
    done: &'a AtomicBool,
    /// Other threads are searching the same tree.
    shared: bool,
    nodes: u64,
    budget: u64,
    history: CutoffHistory,
    weights: &'a Weights,
}

impl<'a> Search<'a> {
    pub fn new(
        table: &'a TranspositionTable,
        small_table: &'a mut TranspositionTable,
        weights: &'a Weights,
        done: &'a AtomicBool,
        budget: u64,
        shared: bool,
    ) -> Self {
        let history = CutoffHistory::new();
        Self { table, small_table, done, shared, nodes: 0, budget, history, weights }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Bounds that tell whether the score is above `alpha`, or `None` if the search was stopped.
    /// It is not inlined, so that each processor gets only one copy of `settle` for it.
    #[inline(never)]
    pub fn test(&mut self, cpu: impl Cpu, position: Position, alpha: i32) -> Option<Bounds> {
        if position.bounds().answer(alpha).is_some() {
            return Some(position.bounds());
        }
        let value = match settle(Node::new(position), alpha) {
            Settled::Answer(value) => value,
            Settled::Open { node, turn_changed } => {
                self.recurse(cpu, &KeyedNode::new(node), !turn_changed, alpha)?
            }
        };
        Some(Bounds::from_test(value, alpha))
    }

    /// A lower bound on the score if it is above `alpha`, and otherwise an upper bound.
    #[inline(always)]
    pub fn negamax(&mut self, cpu: impl Cpu, keyed: &KeyedNode, alpha: i32) -> Option<i32> {
        let entry = self.table_for(&keyed.node, alpha).get(keyed.key);
        if let Some(value) = entry.bounds().answer(alpha) {
            return Some(value);
        }
        if self.nodes >= self.budget || self.done.load(Ordering::Relaxed) {
            return None;
        }
        let (nodes_before, hash_move) = (self.nodes, entry.column(keyed.key));
        self.nodes += 1;

        let mut branches = Branches::new();
        let mut best = settle_moves(&keyed.node, alpha, &mut branches);
        if best.cutoff.is_none() {
            let open;
            (best, open) = self.look_up_branches(cpu, alpha, best.value, &mut branches);
            if best.cutoff.is_none() {
                self.enqueue_branches(&keyed.node, alpha, hash_move, open, &mut branches);
                best = self.search_branches(cpu, keyed, alpha, best.value, &mut branches)?;
            }
        }
        let column = best.cutoff.map(Cell::column).or(hash_move);
        let entry = Entry::new(keyed.key, best.value, alpha, column, self.nodes - nodes_before);
        match is_large(&keyed.node, alpha) {
            true => self.table.replace_cheapest(keyed.key, entry),
            false => self.small_table.replace_oldest(keyed.key, entry),
        }
        Some(best.value)
    }

    #[inline(always)]
    fn table_for(&self, node: &Node, alpha: i32) -> &TranspositionTable {
        if is_large(node, alpha) { self.table } else { self.small_table }
    }

    /// Enhanced transposition cutoffs: the table may already show that a move is good enough, or
    /// that it is not. Also returns the moves that it leaves open.
    #[inline(always)]
    fn look_up_branches(
        &self,
        cpu: impl Cpu,
        alpha: i32,
        mut best: i32,
        branches: &mut Branches,
    ) -> (Best, BranchSet) {
        // The buckets of all the moves load at the same time.
        for Branch { child, .. } in branches.added() {
            child.key = Key::of(&child.node);
            cpu.prefetch(self.table_for(&child.node, alpha).bucket(child.key));
        }
        let mut open = BranchSet::default();
        for (index, Branch { cell, child, keeps_turn }) in branches.added().iter().enumerate() {
            let bounds = self.table_for(&child.node, alpha).get(child.key).bounds();
            let bounds = if *keeps_turn { bounds } else { -bounds };
            if bounds.lower > alpha {
                return (Best { value: bounds.lower, cutoff: Some(*cell) }, open);
            }
            let is_open = bounds.upper > alpha;
            open.set(index, is_open);
            best = best.max(if is_open { best } else { bounds.upper });
        }
        (Best { value: best, cutoff: None }, open)
    }

    #[inline(always)]
    fn enqueue_branches(
        &self,
        node: &Node,
        alpha: i32,
        hash_move: Option<Column>,
        open: BranchSet,
        branches: &mut Branches,
    ) {
        if open.has_several() {
            let scorer = MoveScorer::new(node, alpha, &self.history, hash_move, self.weights);
            branches.enqueue(
                open,
                #[inline(always)]
                |branch| scorer.priority(branch),
            );
        } else {
            branches.enqueue(open, |_| 0);
        }
    }

    /// Searches the branches in order until one takes `best` above `alpha`.
    #[inline(always)]
    fn search_branches(
        &mut self,
        cpu: impl Cpu,
        keyed: &KeyedNode,
        alpha: i32,
        mut best: i32,
        branches: &mut Branches,
    ) -> Option<Best> {
        let sharing = self.shared && is_large(&keyed.node, alpha);
        let mut tried = CellSet::EMPTY;
        while let Some(branch) = branches.take_best() {
            if sharing {
                self.table.set_busy(branch.child.key, true);
            }
            let value = self.recurse(cpu, &branch.child, branch.keeps_turn, alpha);
            if sharing {
                self.table.set_busy(branch.child.key, false);
            }
            best = best.max(value?);
            if best > alpha {
                for cell in tried.iter() {
                    self.history.penalise(&keyed.node, cell);
                }
                self.history.reward(&keyed.node, branch.cell, tried.len());
                return Some(Best { value: best, cutoff: Some(branch.cell) });
            }
            tried = tried | branch.cell;
            if sharing {
                // Another thread may have finished this node meanwhile.
                if let Some(value) = self.table.get(keyed.key).bounds().answer(alpha) {
                    return Some(Best { value, cutoff: None });
                }
                branches.put_off(|branch| self.table.is_busy(branch.child.key));
            }
        }
        Some(Best { value: best, cutoff: None })
    }

    /// Tests `child`, and gives its value for the side that is to move now.
    #[inline(always)]
    fn recurse(
        &mut self,
        cpu: impl Cpu,
        child: &KeyedNode,
        keeps_turn: bool,
        alpha: i32,
    ) -> Option<i32> {
        let (alpha, sign) = if keeps_turn { (alpha, 1) } else { (rival_alpha(alpha), -1) };
        Some(sign * cpu.negamax(self, child, alpha)?)
    }
}

/// Settles the moves that need no search, and adds the others to `branches`.
#[inline(always)]
fn settle_moves(node: &Node, alpha: i32, branches: &mut Branches) -> Best {
    let mut best = Bounds::UNKNOWN.lower;
    for child in node.children() {
        let cell = child.last;
        match settle(child, rival_alpha(alpha)) {
            Settled::Answer(value) if -value > alpha => {
                return Best { value: -value, cutoff: Some(cell) };
            }
            Settled::Answer(value) => best = best.max(-value),
            // The move gave the rival the turn, so a change of turn gives it back to the mover.
            Settled::Open { node, turn_changed } => branches.add(cell, node, turn_changed),
        }
    }
    Best { value: best, cutoff: None }
}

#[inline(always)]
fn is_large(node: &Node, alpha: i32) -> bool {
    node.horizon(alpha) >= SHARE_FROM
}

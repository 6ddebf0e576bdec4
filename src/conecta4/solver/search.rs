//! One thread's search: fail-soft negamax with a null window.
//!
//! Threads all search the same tree and meet in the transposition table. Each puts off a move that
//! another is busy with, unless it is the first, so they share the nodes where every move must be
//! refuted. That scheme is known as ABDADA.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Position;
use super::bounds::{Bounds, rival_alpha};
use super::branches::{Branch, Branches, KeyedNode};
use super::forced::{Settled, settle};
use super::history::History;
use super::node::Node;
use super::ordering::{self, MoveScorer};
use super::transposition::{Bucket, TranspositionTable};
use crate::conecta4::rules::{Cell, CellSet, Column};

/// With fewer empty cells, a subtree is too small to be worth sharing between threads. The number
/// was chosen by judgement, and changes only the speed.
const SHARE_FROM: i32 = 18;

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
    /// Another thread has the answer.
    done: &'a AtomicBool,
    /// Other threads are searching the same tree.
    shared: bool,
    nodes: u64,
    budget: u64,
    history: History,
}

impl<'a> Search<'a> {
    pub fn new(
        table: &'a TranspositionTable,
        done: &'a AtomicBool,
        budget: u64,
        shared: bool,
    ) -> Self {
        Self { table, done, shared, nodes: 0, budget, history: History::BLANK }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Bounds that tell whether the score is above `alpha`, or `None` if the search was stopped.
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
        let entry = self.table.get(keyed.key);
        if let Some(value) = entry.bounds().answer(alpha) {
            return Some(value);
        }
        if self.nodes >= self.budget || self.done.load(Ordering::Relaxed) {
            return None;
        }
        let (nodes_before, hash_move) = (self.nodes, entry.column(keyed.key));
        self.nodes += 1;

        let mut branches = Branches::default();
        let mut best = self.first_look(cpu, &keyed.node, alpha, hash_move, &mut branches);
        if best.cutoff.is_none() {
            best = self.search_branches(cpu, keyed, alpha, best.value, &mut branches)?;
        }
        let column = best.cutoff.map(Cell::column).or(hash_move);
        self.table.put(keyed.key, best.value, alpha, column, self.nodes - nodes_before);
        Some(best.value)
    }

    /// Settles the moves that need no search, and puts the others in `branches`.
    #[inline(always)]
    fn first_look(
        &self,
        cpu: impl Cpu,
        node: &Node,
        alpha: i32,
        hash_move: Option<Column>,
        branches: &mut Branches,
    ) -> Best {
        let scorer = MoveScorer::new(node);
        let hash_column = hash_move.map_or(CellSet::EMPTY, CellSet::column);
        let mut best = Bounds::UNKNOWN.lower;
        for cell in node.safe_moves().iter() {
            let next = node.after(cell.into());
            match settle(next, rival_alpha(alpha)) {
                Settled::Answer(value) if -value > alpha => {
                    return Best { value: -value, cutoff: Some(cell) };
                }
                Settled::Answer(value) => best = best.max(-value),
                // `next` was the rival's turn, so a change of turn gives it back to the mover.
                Settled::Open { node: reached, turn_changed: keeps_turn } => {
                    let child = KeyedNode::new(reached);
                    // The buckets of all the moves load while the rest are being scored.
                    cpu.prefetch(self.table.bucket(child.key));
                    let priority = scorer.priority(cell, &next)
                        + self.history.bonus(node, cell)
                        + ordering::HASH_MOVE * i32::from(hash_column.contains(cell))
                        + ordering::PER_REPLY * reached.safe_moves().len() as i32;
                    branches.add(Branch { cell, child, keeps_turn }, priority);
                }
            }
        }
        // Enhanced transposition cutoffs: the table may already show that a move is good enough.
        for branch in branches.unsorted() {
            let bounds = self.table.get(branch.child.key).bounds();
            let lower = if branch.keeps_turn { bounds.lower } else { -bounds.upper };
            if lower > alpha {
                return Best { value: lower, cutoff: Some(branch.cell) };
            }
        }
        Best { value: best, cutoff: None }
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
        let sharing = self.shared && keyed.node.empty >= SHARE_FROM;
        for rank in 0..branches.len() {
            if sharing && rank > 0 {
                // Another thread may have finished this node meanwhile.
                if let Some(value) = self.table.get(keyed.key).bounds().answer(alpha) {
                    return Some(Best { value, cutoff: None });
                }
                branches.bring_forward(rank, |branch| !self.table.is_busy(branch.child.key));
            }
            let branch = branches.ranked(rank);
            if sharing {
                self.table.set_busy(branch.child.key, true);
            }
            let value = self.recurse(cpu, &branch.child, branch.keeps_turn, alpha);
            if sharing {
                self.table.set_busy(branch.child.key, false);
            }
            best = best.max(value?);
            if best > alpha {
                // The move gains as much history as those tried before it lose.
                for tried in 0..rank {
                    self.history.reward(&keyed.node, branches.ranked(tried).cell, -1);
                }
                self.history.reward(&keyed.node, branch.cell, rank as i32);
                return Some(Best { value: best, cutoff: Some(branch.cell) });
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

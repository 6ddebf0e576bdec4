//! One thread's search: fail-soft negamax with a null window.
//!
//! Threads all search the same tree and meet in the transposition table. Each puts off a move that
//! another is busy with, unless it is the first, so they share the nodes where every move must be
//! refuted. That scheme is known as ABDADA.

use std::sync::atomic::{AtomicBool, Ordering};

use super::bounds::{Bounds, rival_alpha};
use super::branches::{Branch, Branches, KeyedNode};
use super::forced::{Settled, settle};
use super::history::History;
use super::key::Key;
use super::node::Node;
use super::ordering::MoveScorer;
use super::position::Position;
use super::transposition::{Bucket, Entry, TranspositionTable};
use crate::conecta4::rules::{Cell, CellSet, Column};

/// With fewer empty cells, a subtree is small. It is not shared between threads, and what is found
/// in it goes to the thread's own table. The number was chosen by trial, for speed.
const SHARE_FROM: i32 = 21;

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
    history: History,
}

impl<'a> Search<'a> {
    pub fn new(
        table: &'a TranspositionTable,
        small_table: &'a mut TranspositionTable,
        done: &'a AtomicBool,
        budget: u64,
        shared: bool,
    ) -> Self {
        Self { table, small_table, done, shared, nodes: 0, budget, history: History::new() }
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
        let entry = self.table_for(&keyed.node).get(keyed.key);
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
            let open_cells;
            (best, open_cells) = self.look_up_branches(cpu, alpha, best.value, &mut branches);
            if best.cutoff.is_none() {
                self.rank_branches(&keyed.node, alpha, hash_move, open_cells, &mut branches);
                best = self.search_branches(cpu, keyed, alpha, best.value, &mut branches)?;
            }
        }
        let column = best.cutoff.map(Cell::column).or(hash_move);
        let entry = Entry::new(keyed.key, best.value, alpha, column, self.nodes - nodes_before);
        match keyed.node.empty >= SHARE_FROM {
            true => self.table.replace_cheapest(keyed.key, entry),
            false => self.small_table.replace_oldest(keyed.key, entry),
        }
        Some(best.value)
    }

    #[inline(always)]
    fn table_for(&self, node: &Node) -> &TranspositionTable {
        if node.empty >= SHARE_FROM { self.table } else { self.small_table }
    }

    /// Enhanced transposition cutoffs: the table may already show that a move is good enough, or
    /// that it is not. Also returns the cells of the moves that it leaves open.
    #[inline(always)]
    fn look_up_branches(
        &self,
        cpu: impl Cpu,
        alpha: i32,
        mut best: i32,
        branches: &mut Branches,
    ) -> (Best, CellSet) {
        // The buckets of all the moves load at the same time.
        for Branch { child, .. } in branches.added() {
            child.key = Key::of(&child.node);
            cpu.prefetch(self.table_for(&child.node).bucket(child.key));
        }
        let mut open_cells = CellSet::EMPTY;
        for Branch { cell, child, keeps_turn } in branches.added() {
            let bounds = self.table_for(&child.node).get(child.key).bounds();
            let bounds = if *keeps_turn { bounds } else { -bounds };
            if bounds.lower > alpha {
                return (Best { value: bounds.lower, cutoff: Some(*cell) }, CellSet::EMPTY);
            } else if bounds.upper > alpha {
                open_cells = open_cells | *cell;
            } else {
                best = best.max(bounds.upper);
            }
        }
        (Best { value: best, cutoff: None }, open_cells)
    }

    #[inline(always)]
    fn rank_branches(
        &self,
        node: &Node,
        alpha: i32,
        hash_move: Option<Column>,
        cells: CellSet,
        branches: &mut Branches,
    ) {
        if cells.has_several() {
            let scorer = MoveScorer::new(node, alpha, &self.history, hash_move);
            branches.rank(
                cells,
                #[inline(always)]
                |branch| scorer.priority(branch),
            );
        } else {
            branches.rank(cells, |_| 0);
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
                for tried in 0..rank {
                    self.history.penalise(&keyed.node, branches.ranked(tried).cell);
                }
                self.history.reward(&keyed.node, branch.cell, rank);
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

/// Settles the moves that need no search, and adds the others to `branches`.
#[inline(always)]
fn settle_moves(node: &Node, alpha: i32, branches: &mut Branches) -> Best {
    let mut best = Bounds::UNKNOWN.lower;
    for cell in node.safe_moves().iter() {
        match settle(node.after(cell.into()), rival_alpha(alpha)) {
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

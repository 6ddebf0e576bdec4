//! The hard level. It keeps the best outcome, and picks at random among the columns that do.
//!
//! The numbers here were chosen by judgement, and `tapicu duel` shows how they play.

use rand::seq::IndexedRandom;

use super::analysis::{self, Analysis, BUDGET, POLISH, QUICK};
use super::prover::{self, ColumnScore, Prover};
use super::{book, estimate};
use crate::common::{Outcome, Random};
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position};

/// The weight of a column in the random pick, if it is 0, 1 or 2 moves worse than the best: it wins
/// that much later, or loses that much sooner. A worse column is never played.
const WEIGHTS: [u32; 3] = [16, 4, 1];
/// A trap multiplies the weight by this.
const TRAP_FACTOR: u32 = 6;
/// Moves of either side that the rival is taken to see after its own.
const RIVAL_DEPTH: u32 = 3;
/// Nodes to learn whether a reply is a mistake.
const TRAP_CHECK: u64 = 50_000;

pub fn choose(prover: &mut Prover, position: Position, random: &mut Random) -> Option<Column> {
    let mut analysis = find_best_outcome(prover, position);
    prover.allow(POLISH);
    analysis.refine(prover, Bounds::has_outcome);
    let best = analysis.best();
    if best.outcome().is_none() {
        return Some(best.column);
    }
    analysis.columns.retain(|each| each.outcome() == best.outcome());
    if analysis.columns.len() > 1 {
        analysis.refine(prover, Bounds::is_exact);
    }

    prover.allow(POLISH);
    let weight = |(score, weight): (ColumnScore, u32)| {
        (score.column, if is_trap(prover, score) { weight * TRAP_FACTOR } else { weight })
    };
    let options: Vec<(Column, u32)> = sound_moves(&analysis).into_iter().map(weight).collect();
    options.choose_weighted(random, |&(_, weight)| weight).ok().map(|&(column, _)| column)
}

/// Searches until a column wins, or all the outcomes are known.
///
/// Past the book there is no budget, so a win is never lost. Only a board that was typed in can
/// have fewer discs and be missing from the book, and its search could take minutes.
pub fn find_best_outcome(prover: &mut Prover, position: Position) -> Analysis {
    prover.begin(if position.discs() >= book::DISCS { u64::MAX } else { BUDGET });
    let mut analysis = Analysis::begin(prover, position);
    analysis.refine_until(prover, Bounds::has_outcome, |bounds| bounds.lower > 0);
    analysis
}

/// The columns that may be played, with their weights. All those of `analysis` have one outcome.
///
/// A quick win is taken by the shortest way, and a quick loss only if every column has one.
fn sound_moves(analysis: &Analysis) -> Vec<(ColumnScore, u32)> {
    // The proven bound that is nearest to a draw. One point of it is one move.
    let score = |each: &ColumnScore| 0.clamp(each.bounds.lower, each.bounds.upper);
    let best = analysis.best();
    let top = analysis.columns.iter().map(score).max().unwrap_or(0);
    let weigh = |each: &ColumnScore| match (top - score(each)) as usize {
        _ if best.blocks() && !each.blocks() => None,
        1.. if best.ends_within(QUICK) || each.ends_within(QUICK) => None,
        moves => Some((*each, *WEIGHTS.get(moves)?)),
    };
    analysis.columns.iter().filter_map(weigh).collect()
}

/// Whether the reply that looks best to someone who sees a few moves ahead is proven to be a
/// mistake. Where the right reply is easy to see, it is the one that looks best.
fn is_trap(prover: &mut Prover, own: ColumnScore) -> bool {
    if own.outcome() == Some(Outcome::Win) {
        return false;
    }
    let position = own.position.after(own.column);
    let looks = |&column: &Column| estimate::after(position, column, RIVAL_DEPTH);
    let Some(column) = position.columns().max_by_key(looks) else { return false };
    let mut reply = prover::known(position, column);
    analysis::narrow(prover, &mut reply, Bounds::has_outcome, TRAP_CHECK);
    reply.outcome().is_some_and(|outcome| Some(outcome.reversed()) > own.outcome())
}

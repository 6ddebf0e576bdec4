//! What each column of a position leads to, and why one is best.

use super::reason::{NEAR, Reason};
use crate::conecta4::machine::{Analysis, Judgement, POLISH, Prover};
use crate::conecta4::solver::{Bounds, Position};

/// The nodes that a hint spends on its reason.
pub const REASON_BUDGET: u64 = 2 * POLISH;

/// Every column's outcome and then how soon it comes, as far as the budget allows.
pub fn analyse(prover: &mut Prover, position: Position) -> Analysis {
    let mut analysis = Analysis::outcomes(prover, position);
    polish(prover, &mut analysis);
    analysis
}

/// Finds out how soon each column ends the game, if the budget has not run out.
pub fn polish(prover: &mut Prover, analysis: &mut Analysis) {
    prover.allow(prover.left().min(POLISH));
    analysis.refine(prover, Bounds::is_exact);
}

/// The most basic reason that favours `best` over any of `others`, if a person could see one.
pub fn reason_for(
    prover: &mut Prover,
    best: Judgement,
    others: &[Judgement],
    nodes: u64,
) -> Option<Reason> {
    prover.allow(nodes);
    if best.wins_within(NEAR) {
        return Reason::of_ending(prover, best);
    }
    let near = others.iter().filter_map(|&other| Reason::near(prover, best, other));
    let nearest = near.min_by_key(|reason| (reason.line.len(), reason.principle));
    nearest
        .or_else(|| others.iter().find_map(|&other| Reason::standing(prover, best, other)))
        .or_else(|| Reason::made(prover, best))
}

//! What each column of a position leads to, and why one is best.

use super::reason::Reason;
use crate::conecta4::machine::{Analysis, BUDGET, Machine, POLISH};
use crate::conecta4::solver::{Bounds, Position};

/// Every column's outcome and then how soon it comes, as far as the budget allows.
pub fn analyse(Machine { prover }: &mut Machine, position: Position) -> Analysis {
    let mut analysis = Analysis::outcomes(prover, position);
    prover.allow(prover.left().min(POLISH));
    analysis.refine(prover, Bounds::is_exact);
    analysis
}

/// `analyse`, for the verdict on a move tried. An outcome that is still open gets more work, so
/// that what a review has proven, with the help of the later moves, is proven here too.
pub fn analyse_try(machine: &mut Machine, position: Position) -> Analysis {
    let mut analysis = analyse(machine, position);
    machine.prover.allow(4 * BUDGET);
    analysis.refine(&mut machine.prover, Bounds::has_outcome);
    analysis
}

/// The analysis, and the reason for its best column against all the others.
pub fn hint(machine: &mut Machine, position: Position) -> (Analysis, Reason) {
    let analysis = analyse(machine, position);
    let reason = Reason::of(machine, analysis.best(), &analysis.others());
    (analysis, reason)
}

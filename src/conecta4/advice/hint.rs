//! What each column of a position leads to, and why one is best.

use super::reason::Reason;
use crate::conecta4::machine::Machine;
use crate::conecta4::machine::analysis::{Analysis, POLISH};
use crate::conecta4::solver::{Bounds, Position};

/// Every column's outcome and then how soon it comes, as far as the budget allows.
pub fn analyse(Machine { prover }: &mut Machine, position: Position) -> Analysis {
    let mut analysis = Analysis::outcomes(prover, position);
    prover.allow(prover.left().min(POLISH));
    analysis.refine(prover, Bounds::is_exact);
    analysis
}

/// The analysis, and the reason for its best column against all the others.
pub fn hint(machine: &mut Machine, position: Position) -> (Analysis, Reason) {
    let analysis = analyse(machine, position);
    let (best, mut others) = (analysis.best(), analysis.columns.clone());
    others.retain(|other| other.column != best.column);
    (analysis, Reason::of(machine, best, &others))
}

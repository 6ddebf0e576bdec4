//! The one judgement of a position, from which the hint, the review and the coach take theirs.

use super::reason::{NEAR, Reason};
use crate::conecta4::machine::{Analysis, BUDGET, ColumnScore, POLISH, Prover, QUICK};
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position};

/// The coach keeps its judgements with this number. Raise it after any change that alters which
/// moves are mistakes, their order or their principles.
pub const VERSION: u64 = 2;

/// A win is passed up if it now takes this many turns more.
const SLOWER: usize = 2;
/// A near loss is a mistake if another column holds out this many turns more.
const LONGER: usize = 3;

/// A move that had a clearly better one, which a person could have found.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub played: ColumnScore,
    /// A column that is clearly better. Where the reason is a near loss, it may not be the best.
    pub better: ColumnScore,
    pub reason: Reason,
}

/// A position's columns, and those of them that are mistakes.
pub struct Judgement {
    pub analysis: Analysis,
    pub mistakes: Vec<Mistake>,
}

impl Judgement {
    /// Finds every near mistake, which is quick, and spends up to `nodes` on the standing threats.
    pub fn of(prover: &mut Prover, position: Position, nodes: u64) -> Self {
        prover.allow(BUDGET);
        let mut analysis = Analysis::begin(prover, position);
        let near = |played| near_mistake(prover, &analysis, played);
        let near: Vec<Option<Mistake>> = analysis.columns.iter().copied().map(near).collect();
        prover.allow(nodes);
        analysis.refine(prover, Bounds::has_outcome);
        let judge = |(near, &played): (Option<Mistake>, _)| {
            near.or_else(|| standing_mistake(prover, &analysis, played))
        };
        let mistakes = near.into_iter().zip(&analysis.columns).filter_map(judge).collect();
        Self { analysis, mistakes }
    }

    pub fn mistake(&self, column: Column) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.played.column == column)
    }
}

fn near_mistake(prover: &mut Prover, analysis: &Analysis, played: ColumnScore) -> Option<Mistake> {
    let mut columns = analysis.columns.iter().copied();
    let better = if columns.clone().any(|each| each.wins_within(NEAR)) {
        let best = analysis.best();
        (!played.wins_within(best.wins_in()? + SLOWER - 1)).then_some(best)?
    } else {
        let turns = played.loses_in().filter(|&turns| turns <= NEAR)?;
        let (_, too_soon) = played.position.scores_in(turns + LONGER - 1);
        columns.find_map(|mut each| {
            prover.test(&mut each, too_soon, BUDGET);
            (each.bounds.lower > too_soon).then_some(each)
        })?
    };
    Some(Mistake { played, better, reason: Reason::near(prover, better, played)? })
}

fn standing_mistake(prover: &mut Prover, all: &Analysis, played: ColumnScore) -> Option<Mistake> {
    let best_outcome = all.columns.iter().map(ColumnScore::outcome).max()?;
    all.columns.iter().filter(|each| each.outcome() == best_outcome).find_map(|&better| {
        Some(Mistake { played, better, reason: Reason::standing(prover, better, played)? })
    })
}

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
    best: ColumnScore,
    others: &[ColumnScore],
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
        .or_else(|| Reason::advised(best, others).filter(|_| !best.loses_within(QUICK)))
}

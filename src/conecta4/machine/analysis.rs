//! The score of every column of a position, made as exact as a budget allows.

use super::prover::{self, ColumnScore, Prover};
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position, StopRule};

/// Nodes to prove the outcomes of one position: a round number that takes under a second.
pub const BUDGET: u64 = 2_500_000;
/// Nodes spent after that on how soon each column ends the game.
pub const POLISH: u64 = 500_000;
/// A win or a loss within this many of the winner's discs is *quick*. Finding them all takes a few
/// thousand nodes, so that is done first.
pub const QUICK: usize = 5;
/// Each column's first share of the budget. Shares double, so one hard column starves no other.
const FIRST_SHARE: u64 = 20_000;

#[derive(Clone, Debug)]
pub struct Analysis {
    /// The columns that are not full, from the centre out.
    pub columns: Vec<ColumnScore>,
}

impl Analysis {
    /// What the book knows, and the exact score of each quick win and loss.
    pub fn begin(prover: &mut Prover, position: Position) -> Self {
        let (quick_win, quick_loss) = position.scores_in(QUICK);
        let judge = |column| {
            let mut score = prover::known(position, column);
            for alpha in [quick_win - 1, quick_loss] {
                prover.test(&mut score, alpha, BUDGET);
            }
            if score.ends_within(QUICK) {
                narrow(prover, &mut score, Bounds::is_exact, BUDGET);
            }
            score
        };
        Self { columns: position.centre_first().map(judge).collect() }
    }

    /// Every column's outcome, as far as `BUDGET` allows.
    pub fn outcomes(prover: &mut Prover, position: Position) -> Self {
        prover.begin(BUDGET);
        let mut analysis = Self::begin(prover, position);
        analysis.refine(prover, Bounds::has_outcome);
        analysis
    }

    /// Searches until the bounds of every column are `enough`, or the budget is spent.
    pub fn refine(&mut self, prover: &mut Prover, enough: StopRule) {
        self.refine_until(prover, enough, |_| false);
    }

    /// `refine`, but it stops as soon as the bounds of one column are `decisive`.
    pub fn refine_until(&mut self, prover: &mut Prover, enough: StopRule, decisive: StopRule) {
        let mut share = FIRST_SHARE;
        while prover.left() > 0 && !self.columns.iter().all(|each| enough(each.bounds)) {
            for index in 0..self.columns.len() {
                if self.columns.iter().any(|each| decisive(each.bounds)) {
                    return;
                }
                narrow(prover, &mut self.columns[index], enough, share);
            }
            share = share.saturating_mul(2);
        }
    }

    pub fn is_proven(&self) -> bool {
        self.columns.iter().all(|each| each.bounds.has_outcome())
    }

    pub fn of(&self, column: Column) -> Option<ColumnScore> {
        self.columns.iter().copied().find(|each| each.column == column)
    }

    /// Of the best columns that cannot be told apart, the nearest to the centre. Panics on a full
    /// board.
    pub fn best(&self) -> ColumnScore {
        let surest = self.columns.iter().map(|each| each.bounds.lower).max();
        let may_be_best = |each: &&ColumnScore| {
            Some(each.bounds.upper) > surest || Some(each.bounds.lower) == surest
        };
        // Of several equal ones, `max_by_key` gives the last.
        let best = self.columns.iter().rev().filter(may_be_best).max_by_key(|each| each.rank());
        *best.unwrap_or_else(|| panic!("a full board has no best column"))
    }
}

/// Makes tests of up to `nodes` each, until one fails or the bounds are `enough`.
pub fn narrow(prover: &mut Prover, score: &mut ColumnScore, enough: StopRule, nodes: u64) {
    while !enough(score.bounds) {
        if !prover.test(score, score.bounds.next_alpha(), nodes) {
            break;
        }
    }
}

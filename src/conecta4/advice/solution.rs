//! A puzzle as the solver sees it: its answer, why that is right, and what is wrong with the rest.

use super::principle::{Principle, good_threats};
use super::reason::{NEAR, Reason};
use crate::conecta4::machine::{Analysis, ColumnScore, Prover, QUICK};
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position};

/// The columns of a puzzle, or of a later position of its winning combination.
pub struct Solution {
    principle: Principle,
    pub answer: ColumnScore,
    /// From the centre out.
    others: Vec<ColumnScore>,
}

impl Solution {
    /// Spends up to `nodes` on the outcomes, and allows as many for the reasons.
    pub fn of(prover: &mut Prover, principle: Principle, position: Position, nodes: u64) -> Self {
        prover.allow(nodes);
        let mut analysis = Analysis::begin(prover, position);
        analysis.refine(prover, Bounds::has_outcome);
        prover.allow(nodes);
        let is_forbidden =
            |it: &&ColumnScore| principle.only_forbids() && principle.applies(position, it.column);
        let answer =
            analysis.columns.iter().find(is_forbidden).copied().unwrap_or_else(|| analysis.best());
        analysis.columns.retain(|each| each.column != answer.column);
        Self { principle, answer, others: analysis.columns }
    }

    /// Whether `column` solves the puzzle. A combination may go on in another way that is as quick.
    pub fn accepts(&self, column: Column) -> bool {
        let quickest = self.answer.wins_in().filter(|&turns| turns <= NEAR);
        let is_as_quick =
            |other: &ColumnScore| quickest.is_some_and(|turns| other.wins_within(turns));
        column == self.answer.column
            || self.others.iter().any(|it| it.column == column && is_as_quick(it))
    }

    /// The attack that the answer makes, or what it avoids, or its count.
    pub fn reason(&self, prover: &mut Prover) -> Option<Reason> {
        let Self { principle, answer, ref others } = *self;
        match principle {
            _ if principle.only_forbids() => Reason::against(prover, answer, principle),
            _ if answer.wins_within(NEAR) => Reason::of_ending(prover, answer),
            Principle::OpenLines => Reason::advised(answer, others),
            _ if !good_threats(answer.position, answer.column).is_empty()
                && principle == Principle::OddEven =>
            {
                Reason::made(prover, answer)
            }
            _ => others
                .iter()
                .filter_map(|it| self.refute(prover, it.column))
                .find(|it| it.principle == principle),
        }
    }

    /// What is wrong with playing `column`, unless it is the answer.
    pub fn refute(&self, prover: &mut Prover, column: Column) -> Option<Reason> {
        let worse = *self.others.iter().find(|other| other.column == column)?;
        // In a combination, the attack that is due may be simpler than the lesson's.
        let due = match self.answer.wins_in() {
            Some(1) => Principle::WinNow,
            Some(2) => Principle::MakeTwo,
            _ => self.principle,
        };
        Reason::against(prover, worse, due)
    }

    /// The reason, if the answer's outcome differs from every other column's, the principle is the
    /// true cause of that, and each of those columns can be refuted.
    pub(super) fn proven_reason(&self, prover: &mut Prover) -> Option<Reason> {
        let Self { principle, answer, ref others } = *self;
        let (outcome, avoids) = (answer.outcome()?, principle.only_forbids());
        let is_apart = |other: &ColumnScore| {
            other.outcome().is_some_and(|it| it != outcome && (it > outcome) == avoids)
        };
        let reason = others.iter().all(is_apart).then(|| self.reason(prover))??;
        let is_the_cause = match principle {
            Principle::RowGaps | Principle::OpenLines => {
                others.iter().chain([&answer]).all(|column| !column.ends_within(QUICK))
            }
            Principle::KeepThreat => Reason::standing(prover, others[0], answer).is_some(),
            Principle::OddEven if !reason.is_praise => {
                others.iter().any(|&other| Reason::standing(prover, answer, other).is_some())
            }
            _ => true,
        };
        // An attack that is passed up can always be played out. A defence needs a punishment.
        let needs_replies = !avoids && (!reason.is_praise || principle == Principle::OddEven);
        let mut refutations =
            others.iter().filter(|_| needs_replies).map(|it| self.refute(prover, it.column));
        let is_fair =
            refutations.all(|it| it.is_some_and(|it| reason.is_praise || !it.is_missed()));
        (is_fair && is_the_cause && reason.principle == principle).then_some(reason)
    }
}

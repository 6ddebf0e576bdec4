//! Why a column is the best, as a fact that a beginner can check on the board.

use super::mistake::NEAR;
use super::sequel::Sequel;
use super::threat::Threat;
use crate::conecta4::machine::{Judgement, Machine, QUICK};
use crate::outcome::Outcome;

#[derive(Clone, Debug)]
pub enum Reason {
    /// The column is proven to win, like this.
    Wins(Sequel),
    /// The column takes the cell where the rival would win next.
    Blocks(Threat),
    /// The other columns are full.
    OnlyColumn,
    /// A disc in another column lets the rival complete one of these, directly above it.
    RivalWinsAbove(Vec<Threat>),
    /// Another column has this near loss, and the best one has none.
    Avoids(Sequel),
    Draws,
    /// None of the others is nearer to the centre.
    Centre,
    /// The rival needs at least this many turns to win.
    HoldsOut(usize),
    /// Only an estimate tells the column from the others.
    LooksBest,
}

impl Reason {
    /// The plainest of the facts that speak for `best`, in itself or against `others`.
    pub fn of(machine: &mut Machine, best: Judgement, others: &[Judgement]) -> Self {
        let Judgement { position, column, .. } = best;
        let wins = best.outcome() == Some(Outcome::Win);
        let is_central = |other: &Judgement| other.column.steps_in() <= column.steps_in();
        let block = Threat::in_column(position.passed(), column);
        if let Some(threat) = block.filter(|_| !position.wins_with(column)) {
            Self::Blocks(threat)
        } else if wins && best.ends_within(QUICK) {
            Self::Wins(Sequel::of(machine, best))
        } else if position.columns().count() == 1 {
            Self::OnlyColumn
        } else if let Some(danger) = danger_avoided(machine, best, others) {
            danger
        } else if wins {
            Self::Wins(Sequel::of(machine, best))
        } else if best.outcome() == Some(Outcome::Draw) {
            Self::Draws
        } else if !others.is_empty() && others.iter().all(is_central) {
            Self::Centre
        } else if best.outcome() == Some(Outcome::Loss) {
            Self::HoldsOut(position.winners_moves(best.bounds.lower))
        } else {
            Self::LooksBest
        }
    }
}

/// The nearest loss that some of `others` allow, and `best` does not.
fn danger_avoided(machine: &mut Machine, best: Judgement, others: &[Judgement]) -> Option<Reason> {
    let turns = (1..=NEAR).find(|&turns| others.iter().any(|other| other.loses_within(turns)))?;
    let mut fatal = others.iter().filter(|other| other.loses_within(turns));
    if best.loses_within(turns) {
        None
    } else if turns == 1 {
        let above = |other: &Judgement| Threat::opened_by(other.position, other.column);
        let mut threats: Vec<Threat> = fatal.filter_map(above).collect();
        threats.sort_by_key(|threat| threat.cell.column());
        Some(Reason::RivalWinsAbove(threats))
    } else {
        fatal.next().map(|&other| Reason::Avoids(Sequel::of(machine, other)))
    }
}

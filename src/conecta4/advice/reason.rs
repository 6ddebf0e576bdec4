//! Why one column is better than some others, as a fact that a beginner can check on the board.

use crate::conecta4::machine::analysis::QUICK;
use crate::conecta4::machine::judgement::Judgement;
use crate::conecta4::rules::Column;
use crate::conecta4::solver::Position;
use crate::outcome::Outcome;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsNow,
    /// It takes the cell where the rival would win next.
    Blocks,
    /// It leaves two ways to win, and the rival can neither stop both nor win first.
    TwoThreats,
    /// The other columns are full.
    OnlyColumn,
    /// A disc in one of these other columns lets the rival win directly above it.
    RivalWinsAbove(Vec<Column>),
    /// After it the rival cannot make two threats, and after some other column it can.
    StopsTwoThreats,
    /// It is proven to win with this many discs, its own included.
    WinsIn(usize),
    /// It is proven to win.
    Wins,
    /// It is proven to draw.
    Draws,
    /// This other column is proven to lose sooner.
    Outlasts(Column),
    /// None of the others is nearer to the centre.
    Centre,
    /// Only an estimate tells it from the others.
    LooksBest,
}

impl Reason {
    /// The plainest of the facts that speak for `best` against `others`.
    pub fn of(best: Judgement, others: &[Judgement]) -> Self {
        let Judgement { position, column, .. } = best;
        let wins = best.outcome() == Some(Outcome::Win);
        let outlasted = |other: &&Judgement| {
            other.outcome() == Some(Outcome::Loss) && other.bounds.upper < best.bounds.lower
        };
        let outlasted: Vec<&Judgement> = others.iter().filter(outlasted).collect();
        let is_central = |other: &Judgement| other.column.steps_in() <= column.steps_in();
        if position.wins_with(column) {
            Self::WinsNow
        } else if best.blocks() {
            Self::Blocks
        } else if makes_two_threats(position, column) {
            Self::TwoThreats
        } else if others.is_empty() {
            Self::OnlyColumn
        } else if let Some(moves @ ..=QUICK) = best.winners_moves().filter(|_| wins) {
            Self::WinsIn(moves)
        } else if let Some(danger) = danger_avoided(best, others) {
            danger
        } else if wins {
            Self::Wins
        } else if best.outcome() == Some(Outcome::Draw) {
            Self::Draws
        } else if let Some(other) = outlasted.iter().find(|other| other.ends_within(QUICK)) {
            Self::Outlasts(other.column)
        } else if others.iter().all(is_central) {
            Self::Centre
        } else {
            outlasted.first().map_or(Self::LooksBest, |other| Self::Outlasts(other.column))
        }
    }
}

/// What the rival could do after some of `others`, and cannot after `best`.
fn danger_avoided(best: Judgement, others: &[Judgement]) -> Option<Reason> {
    let position = best.position;
    let wins_above = |&column: &Column| position.after(column).wins_with(column);
    let allows_two_threats = |column: Column| {
        let next = position.after(column);
        !next.can_win_now() && next.columns().any(|reply| makes_two_threats(next, reply))
    };
    let mut others: Vec<Column> = others.iter().map(|other| other.column).collect();
    others.sort_unstable();
    let fatal: Vec<Column> = others.iter().copied().filter(wins_above).collect();
    if position.after(best.column).can_win_now() {
        None
    } else if !fatal.is_empty() {
        Some(Reason::RivalWinsAbove(fatal))
    } else {
        let stops = !allows_two_threats(best.column) && others.into_iter().any(allows_two_threats);
        stops.then_some(Reason::StopsTwoThreats)
    }
}

/// The second threat may be directly above the first. `column` must not win at once.
fn makes_two_threats(position: Position, column: Column) -> bool {
    let next = position.after(column);
    let threats = next.passed().threats();
    let playable = threats & next.filled().landings();
    !next.can_win_now() && (playable.has_several() || playable.above().meets(threats))
}

//! The one judgement of a move, from which the review and the coach take theirs.

use super::sequel::{KeyThreat, Sequel};
use super::threat::Threat;
use crate::conecta4::machine::{Analysis, Judgement, Machine, QUICK};
use crate::conecta4::rules::Column;
use crate::outcome::Outcome;

/// The coach keeps its judgements with this number. Raise it after any change that alters which
/// moves are mistakes, their order or their kinds.
pub const VERSION: u64 = 1;

/// A loss within this many of the rival's turns is *near*: a person could have seen it coming.
pub const NEAR: usize = 4;

/// The plainest thing that was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The move did not make four in a row, and could have.
    MissedWin(Threat),
    /// The move left open a line that the rival could complete.
    MissedBlock(Threat),
    /// The move lets the rival win directly above it.
    PlayedUnder(Threat),
    /// The move allows another near loss.
    FellInTrap,
    /// The move changes the outcome of perfect play from the first to the second, further ahead.
    Turned(Outcome, Outcome),
}

impl Kind {
    /// The kind's name in `history.dat`.
    pub fn key(self) -> &'static str {
        match self {
            Self::MissedWin(_) => "MissedWin",
            Self::MissedBlock(_) => "MissedBlock",
            Self::PlayedUnder(_) => "PlayedUnder",
            Self::FellInTrap => "FellInTrap",
            Self::Turned(..) => "Turned",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub kind: Kind,
    pub played: Judgement,
    pub best: Judgement,
}

impl Mistake {
    /// What is wrong with `column`, which must not be full, if it is a mistake. That depends only
    /// on the outcomes and on what is quick, so the hint's finer analysis gives the same answer.
    pub fn of(analysis: &Analysis, column: Column) -> Option<Self> {
        let (best, Some(played)) = (analysis.best(), analysis.of(column)) else {
            panic!("column {column} is full in {analysis:?}");
        };
        let position = played.position;
        let open_line = Threat::in_column(position.passed(), best.column);
        let turned = best.outcome().zip(played.outcome()).filter(|(best, played)| best > played);
        // One turn sooner is not clearly worse.
        let is_hastened = played.loses_within(NEAR - 1)
            || (played.loses_within(NEAR) && !best.loses_within(NEAR + 1));
        let kind = if position.wins_with(column) || best.loses_within(NEAR) {
            return None;
        } else if let Some(own) = Threat::in_column(position, best.column) {
            Kind::MissedWin(own)
        } else if let Some(open) = open_line.filter(|_| !played.blocks()) {
            Kind::MissedBlock(open)
        } else if let Some(above) = Threat::opened_by(position, column) {
            Kind::PlayedUnder(above)
        } else if is_hastened {
            Kind::FellInTrap
        } else {
            turned.map(|(before, after)| Kind::Turned(before, after))?
        };
        Some(Self { kind, played, best })
    }

    pub fn is_possible(analysis: &Analysis) -> bool {
        analysis.columns.iter().any(|each| Self::of(analysis, each.column).is_some())
    }

    /// What the trap consists of, if the move fell into one.
    pub fn trap(&self, machine: &mut Machine) -> Option<KeyThreat> {
        if self.kind == Kind::FellInTrap {
            Sequel::of(machine, self.played).key_threat
        } else {
            None
        }
    }

    /// Whether the game could still be drawn or won.
    pub fn had_good_answer(&self) -> bool {
        self.best.outcome() >= Some(Outcome::Draw)
    }

    /// What the rival can force after the move, if that is more than before it.
    pub fn gift(&self) -> Option<Outcome> {
        let left = self.played.outcome().filter(|&left| Some(left) < self.best.outcome());
        left.map(Outcome::reversed)
    }

    /// How near the win that was missed or the loss that was allowed is. Nearer is greater.
    pub fn nearness(&self) -> isize {
        let nearness = |column: Judgement| {
            let nearness =
                column.winners_moves().map_or(0, |turns| QUICK + 1 - turns.min(QUICK + 1));
            if column.loses_within(QUICK) { -(nearness as isize) } else { nearness as isize }
        };
        nearness(self.best) - nearness(self.played)
    }
}

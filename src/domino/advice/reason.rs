//! Why one move is better than another, by what follows from each.

use super::clue::Clue;
use super::consequence::Consequence;
use super::ending;
use crate::domino::machine::search::goal::{Goal, Payoff, Rated};
use crate::domino::rules::{Showdown, View};
use crate::outcome::Outcome;

/// In each pair, the better move's figure comes first.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    GoesOut,
    /// No tile fits afterwards, so the rival ends with every unseen tile, and with more points.
    Closes(Showdown),
    /// The payoffs of perfect play.
    Solved([Payoff; 2]),
    /// What accounts for the gap in the play-outs, and how often it follows each move.
    Leads {
        to: Consequence,
        chances: [f64; 2],
        clue: Option<Clue>,
    },
    /// The play-outs favour the better move for no single cause.
    Scattered,
}

/// What the worse move does wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    MissesGoingOut,
    LetsRivalOut,
    LetsRivalFollow,
    RisksDrawing,
    MisjudgesClosing,
    KeepsDouble,
    CostsPoints,
    SpoilsEnding,
    Other,
}

impl Kind {
    pub const ALL: [Self; 9] = [
        Self::MissesGoingOut,
        Self::LetsRivalOut,
        Self::LetsRivalFollow,
        Self::RisksDrawing,
        Self::MisjudgesClosing,
        Self::KeepsDouble,
        Self::CostsPoints,
        Self::SpoilsEnding,
        Self::Other,
    ];

    /// Its name in a kept judgement.
    pub fn key(self) -> String {
        format!("{self:?}")
    }
}

impl Reason {
    /// The plainest reason why `best` is better than `other`.
    pub fn of(view: &View, goal: Goal, best: &Rated, other: &Rated) -> Self {
        let winning_close = |rated: &Rated| {
            view.closed_by(rated.play).filter(|ending| ending.outcome() == Outcome::Win)
        };
        let solved = || ending::payoffs(view, goal, best, other);
        if best.play.tiles() == view.hand {
            Self::GoesOut
        } else if let (Some(ending), None) = (winning_close(best), winning_close(other)) {
            Self::Closes(ending)
        } else if best.proven.is_some()
            && let Some(payoffs) = solved()
        {
            Self::Solved(payoffs)
        } else if let Some(to) = Consequence::accounting_for(view, goal, best, other) {
            let chances = [best, other].map(|rated| to.chance_after(view, rated));
            Self::Leads { to, chances, clue: Clue::of(to, view, best.play, other.play) }
        } else {
            solved().map_or(Self::Scattered, Self::Solved)
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::GoesOut => Kind::MissesGoingOut,
            Self::Closes(_) => Kind::MisjudgesClosing,
            Self::Solved(_) => Kind::SpoilsEnding,
            Self::Scattered => Kind::Other,
            Self::Leads { to, .. } => match to {
                Consequence::GoesOut(_) => Kind::MissesGoingOut,
                Consequence::RivalGoesOut(_) => Kind::LetsRivalOut,
                Consequence::RivalStuck(_) => Kind::LetsRivalFollow,
                Consequence::Stuck(_) => Kind::RisksDrawing,
                Consequence::Closes(_) => Kind::MisjudgesClosing,
                Consequence::Hanged(_) | Consequence::Stranded(_) => Kind::KeepsDouble,
                Consequence::Scores(_) | Consequence::Concedes(_) => Kind::CostsPoints,
            },
        }
    }
}

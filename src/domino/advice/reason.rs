//! Why one move is better than another, by what follows from each.

use super::clue::Clue;
use super::consequence::Consequence;
use super::ending;
use crate::domino::machine::{Goal, Payoff, Rated};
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
    /// Each kind with its name in `history.dat`, in the order of their declaration.
    const KEYS: [(Self, &str); 9] = [
        (Self::MissesGoingOut, "MissesGoingOut"),
        (Self::LetsRivalOut, "LetsRivalOut"),
        (Self::LetsRivalFollow, "LetsRivalFollow"),
        (Self::RisksDrawing, "RisksDrawing"),
        (Self::MisjudgesClosing, "MisjudgesClosing"),
        (Self::KeepsDouble, "KeepsDouble"),
        (Self::CostsPoints, "CostsPoints"),
        (Self::SpoilsEnding, "SpoilsEnding"),
        (Self::Other, "Other"),
    ];

    pub fn key(self) -> &'static str {
        Self::KEYS[self as usize].1
    }

    pub fn from_key(key: &str) -> Self {
        Self::KEYS.into_iter().find(|(_, name)| *name == key).map_or(Self::Other, |(kind, _)| kind)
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
            Self::Leads { to, chances, clue: Clue::of(to, view, [best.play, other.play]) }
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

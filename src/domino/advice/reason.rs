//! Why one move is better than another, by what follows from each.

use super::clue::Clue;
use super::consequence::Consequence;
use crate::domino::machine::search::endgame;
use crate::domino::machine::search::goal::{Goal, Payoff, Rated};
use crate::domino::rules::{Showdown, Sighting, View};
use crate::outcome::Outcome;

/// In each pair, the better move's figure or line comes first.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    GoesOut,
    /// No tile fits afterwards, so the rival ends with every unseen tile, and with more points.
    Closes(Showdown),
    /// The payoffs of perfect play, and its turns from each move on.
    Solved {
        payoffs: [Payoff; 2],
        lines: [Vec<Sighting>; 2],
    },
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

impl Reason {
    /// A reason that needs no play-out, if there is one.
    pub fn proven(view: &View, goal: Goal, best: &Rated, other: &Rated) -> Option<Self> {
        let goes_out = |rated: &Rated| rated.play.tiles() == view.hand;
        let winning_close = |rated: &Rated| {
            view.closed_by(rated.play).filter(|ending| ending.outcome() == Outcome::Win)
        };
        if goes_out(best) && !goes_out(other) {
            return Some(Self::GoesOut);
        }
        let payoffs = [best.proven?, other.proven?];
        if payoffs[0] <= payoffs[1] {
            return None;
        }
        let lines = || [best, other].map(|rated| endgame::line(view, goal, rated.play));
        Some(
            winning_close(best)
                .map_or_else(|| Self::Solved { payoffs, lines: lines() }, Self::Closes),
        )
    }

    /// The reason that the play-outs give for a clear gap between the two moves.
    pub fn imagined(view: &View, goal: Goal, best: &Rated, other: &Rated) -> Self {
        if let Some(ending) = view.closed_by(best.play)
            && ending.outcome() == Outcome::Win
        {
            return Self::Closes(ending);
        }
        Consequence::accounting_for(view, goal, best, other).map_or(Self::Scattered, |to| {
            let chances = [best, other].map(|rated| to.chance_after(view, rated));
            Self::Leads { to, chances, clue: Clue::of(to, view, best.play, other.play) }
        })
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::GoesOut => Kind::MissesGoingOut,
            Self::Closes(_) => Kind::MisjudgesClosing,
            Self::Solved { .. } => Kind::SpoilsEnding,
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

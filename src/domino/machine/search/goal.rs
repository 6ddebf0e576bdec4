//! What a player is trying to win: this game, or the match that this hand belongs to.
//!
//! Weighing the standing of a match wins no more matches than playing for points does. It is there
//! because the chances of the hint need it.

use super::equity::MatchEquity;
use super::opponent::Opponent;
use crate::domino::machine::public::Public;
use crate::domino::rules::{Move, Showdown, View};

/// What an ending is worth to a player. The rival gets its negative. In a single game it is 1, 0 or
/// -1, and in a match it is the hand's points.
pub type Payoff = i16;

/// A move and its chance of winning the single game, a draw being half, or the match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub play: Move,
    pub chance: f64,
    /// The move's payoff against perfect play, if the endgame was solved.
    pub proven: Option<Payoff>,
}

/// The points of an ordinary hand, for `Goal::spread`.
const TYPICAL_POINTS: Payoff = 25;

/// From the side of the player on turn.
#[derive(Clone, Copy)]
pub enum Goal {
    Game,
    Match { needs: Payoff, rival_needs: Payoff, opens_next: bool, equity: &'static MatchEquity },
}

impl Goal {
    pub fn of(view: &View, opponent: &Opponent) -> Self {
        let seat = Public::of(view).turn;
        view.standing.map_or(Self::Game, |standing| Self::Match {
            needs: standing.needs(seat),
            rival_needs: standing.needs(seat.other()),
            opens_next: view.opener != seat,
            equity: opponent.equity,
        })
    }

    pub fn payoff(self, showdown: Showdown) -> Payoff {
        match self {
            Self::Game => Payoff::from(showdown.outcome().halves()) - 1,
            Self::Match { .. } => showdown.points(),
        }
    }

    /// The payoffs at which all is lost and all is won. Going beyond them changes nothing.
    pub fn limits(self) -> (Payoff, Payoff) {
        match self {
            Self::Game => (-1, 1),
            Self::Match { needs, rival_needs, .. } => (-rival_needs, needs),
        }
    }

    /// The chance of reaching the goal after `payoff`. It never falls as the payoff grows.
    pub fn chance(self, payoff: Payoff) -> f64 {
        match self {
            Self::Game => f64::from(payoff.signum() + 1) / 2.0,
            Self::Match { needs, rival_needs, opens_next, equity } => {
                equity.after(payoff, needs, rival_needs, opens_next)
            }
        }
    }

    /// The chance after winning an ordinary hand, minus that after losing one. The error of an
    /// estimate is in proportion to it.
    pub fn spread(self) -> f64 {
        self.chance(TYPICAL_POINTS) - self.chance(-TYPICAL_POINTS)
    }
}

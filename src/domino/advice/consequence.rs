//! What may follow a move, and which of those things accounts for the gap between two moves.

use super::deduction::surely_lacks;
use crate::domino::machine::{Goal, Payoff, Rated, Sequel};
use crate::domino::rules::{Move, Tile, TileSet, View};
use crate::outcome::Outcome;

/// The furthest turn that a consequence names. A player does not count beyond it.
const FURTHEST_TURN: u8 = 3;
/// The sizes of a hand's score that a consequence names.
const SCORES: [Payoff; 4] = [10, 20, 30, 40];
/// A consequence accounts for most of the gap if it has this share of it.
const MOST: f64 = 0.5;
/// With a smaller share it explains nothing.
const LEAST: f64 = 0.25;

/// So many of a player's turns, or with `None`, the rest of the game.
pub type Within = Option<u8>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    RivalGoesOut(u8),
    GoesOut(u8),
    /// The rival has to draw or pass.
    RivalStuck(Within),
    Stuck(Within),
    /// The game closes, with this outcome for the player.
    Closes(Outcome),
    /// This double can never be laid.
    Hanged(Tile),
    /// The game ends with this double still in the hand.
    Stranded(Tile),
    /// The player scores this many points or more.
    Scores(Payoff),
    Concedes(Payoff),
}

impl Consequence {
    /// The soonest consequence that accounts for most of the gap between the two moves, or else the
    /// one that accounts for the largest share. The sooner one is preferred because the way that a
    /// game ends always goes with who wins it, and so says less about why.
    pub fn accounting_for(view: &View, goal: Goal, best: &Rated, other: &Rated) -> Option<Self> {
        let gain = |(a, b): (&Sequel, &Sequel)| {
            goal.chance(goal.payoff(a.ending)) - goal.chance(goal.payoff(b.ending))
        };
        let gains: Vec<f64> = best.sequels.iter().zip(&other.sequels).map(gain).collect();
        let share = |each: Self| (each, each.share_of_gap([best, other], &gains));
        let mut shares: Vec<(Self, f64)> = Self::all(view).into_iter().map(share).collect();
        shares.retain(|&(_, share)| share >= LEAST);
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        let enough = shares.iter().filter(|&&(_, share)| share >= MOST);
        let soonest = enough.min_by_key(|(each, _)| each.lateness());
        soonest.or(shares.first()).map(|&(each, _)| each)
    }

    pub fn all(view: &View) -> Vec<Self> {
        let mut all = vec![Self::RivalStuck(None), Self::Stuck(None)];
        all.extend([Outcome::Win, Outcome::Loss].map(Self::Closes));
        for turns in 1..=FURTHEST_TURN {
            all.extend([Self::RivalGoesOut(turns), Self::GoesOut(turns)]);
            all.extend([Self::RivalStuck(Some(turns)), Self::Stuck(Some(turns))]);
        }
        for double in view.hand.iter().filter(|tile| tile.is_double()) {
            all.extend([Self::Hanged(double), Self::Stranded(double)]);
        }
        if view.standing.is_some() {
            all.extend(SCORES.map(Self::Scores).into_iter().chain(SCORES.map(Self::Concedes)));
        }
        all
    }

    /// How much likelier the better move makes this, times what this is worth, over the whole gap.
    /// The worth is the slope of a regression, deal by deal, of the better move's `gains` on the
    /// difference that the move makes to it. The share is 0 if the worse move does better at it.
    fn share_of_gap(self, [best, other]: [&Rated; 2], gains: &[f64]) -> f64 {
        let (mut gap, mut difference, mut covariance, mut variance) = (0.0, 0.0, 0.0, 0.0);
        for ((a, b), gain) in best.sequels.iter().zip(&other.sequels).zip(gains) {
            let change = f64::from(self.holds_in(a)) - f64::from(self.holds_in(b));
            gap += a.weight * gain;
            difference += a.weight * change;
            covariance += a.weight * change * gain;
            variance += a.weight * change * change;
        }
        let favours_best = if self.is_good() { difference > 0.0 } else { difference < 0.0 };
        if favours_best && gap > 0.0 { difference * (covariance / variance) / gap } else { 0.0 }
    }

    pub fn holds_in(self, sequel: &Sequel) -> bool {
        let Sequel { ending, turns, .. } = *sequel;
        let is_in_time = |turn| self.within().is_none_or(|last| turn <= last);
        let is_closed = !ending.hand.is_empty() && !ending.rival.is_empty();
        match self {
            Self::RivalGoesOut(_) => ending.rival.is_empty() && is_in_time(turns),
            Self::GoesOut(_) => ending.hand.is_empty() && is_in_time(turns),
            Self::RivalStuck(_) => sequel.rival_stuck.is_some_and(is_in_time),
            Self::Stuck(_) => sequel.stuck.is_some_and(is_in_time),
            Self::Closes(outcome) => is_closed && ending.outcome() == outcome,
            Self::Hanged(double) => sequel.hanged.contains(double),
            Self::Stranded(double) => ending.hand.contains(double),
            Self::Scores(points) => ending.points() >= points,
            Self::Concedes(points) => -ending.points() >= points,
        }
    }

    /// How often it follows the move. That is exactly 0 or 1 only if it is proven.
    pub fn chance_after(self, view: &View, rated: &Rated) -> f64 {
        if let Some(holds) = self.proven_after(view, rated.play) {
            return f64::from(holds);
        }
        let holding = rated.sequels.iter().filter(|each| self.holds_in(each));
        let total: f64 = rated.sequels.iter().map(|each| each.weight).sum();
        (holding.map(|each| each.weight).sum::<f64>() / total).clamp(1e-9, 1.0 - 1e-9)
    }

    /// Whether it follows `play`, in the cases where the table alone tells.
    fn proven_after(self, view: &View, play: Move) -> Option<bool> {
        let (kept, ends) = (view.hand - play.tiles(), play.ends_after(view.ends));
        let ends = [ends.left, ends.right];
        let blocks = ends.iter().all(|&pip| surely_lacks(view, pip));
        // The rival's move changes one end at most.
        let keeps_both_ends = ends.iter().all(|&pip| kept.meets(TileSet::suit(pip)));
        match self {
            Self::RivalStuck(_) if blocks => Some(true),
            Self::RivalGoesOut(1) if blocks => Some(false),
            Self::Stuck(Some(1)) if keeps_both_ends => Some(false),
            Self::Hanged(double) | Self::Stranded(double) if !kept.contains(double) => Some(false),
            _ => None,
        }
    }

    pub fn within(self) -> Within {
        match self {
            Self::RivalGoesOut(turns) | Self::GoesOut(turns) => Some(turns),
            Self::RivalStuck(turns) | Self::Stuck(turns) => turns,
            _ => None,
        }
    }

    /// The turns that it names come first, then the rest of the game, and last the hand's score.
    fn lateness(self) -> u8 {
        let is_score = matches!(self, Self::Scores(_) | Self::Concedes(_));
        self.within().unwrap_or(FURTHEST_TURN + 1 + u8::from(is_score))
    }

    /// Whether the player wants this to happen.
    pub fn is_good(self) -> bool {
        matches!(self, Self::GoesOut(_) | Self::RivalStuck(_) | Self::Scores(_))
            || self == Self::Closes(Outcome::Win)
    }
}

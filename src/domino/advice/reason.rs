//! Why one move is better than another: a fact of the position that tells the two apart.

use super::deduction::{chance_of_lacking, surely_lacks};
use crate::domino::machine::search::goal::{Goal, Payoff, Rated};
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::rules::{Ends, Move, Pip, Showdown, TileSet, View};
use crate::outcome::Outcome;
use crate::statistics::percent;

/// A smaller gap is sampling noise. It is two standard errors, as a share of the spread.
const NOISE: f64 = 0.015;

// What one unit of each difference adds to a move's chance, in hundredths of the spread. They are
// rounded from a least-squares fit to the search's ratings, which no command repeats. They only
// choose among true facts. Points count in a match alone: in a single game the fit gave them 0.
const PER_PERCENT_STUCK: f64 = 0.25;
const PER_LACKED_END: f64 = 4.0;
const PER_FOLLOWER: f64 = 2.0;
const PER_DOUBLE: f64 = 8.0;
const PER_POINT: f64 = 0.4;
/// A difference that adds less than this explains nothing.
const LEAST_WEIGHT: f64 = 2.0;

/// In each pair of figures, the better move's comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    GoesOut,
    /// No tile fits afterwards, so the rival ends with every unseen tile, and with more points.
    Closes {
        own_points: u8,
        rival_points: u8,
    },
    /// The payoffs against perfect play, held within the goal's limits.
    Secures(Payoff, Payoff),
    /// The rival surely cannot follow these ends.
    Blocks(Ends),
    /// The chances, in percent, that the rival cannot follow.
    MayBlock(u8, u8),
    /// It leaves at an end a pip that the rival surely lacks.
    LeavesLacked(Pip),
    /// How many of the tiles kept fit the new ends.
    Follows(usize, usize),
    Tapicu,
    ShedsDouble,
    ShedsPoints(u8, u8),
}

/// Whether the advice rates the two moves alike, as far as it can tell.
pub fn are_even(view: &View, opponent: &Opponent, best: Rated, other: Rated) -> bool {
    let is_within_noise = best.chance - other.chance <= NOISE * Goal::of(view, opponent).spread();
    is_within_noise && best.proven <= other.proven
}

/// The weightiest fact that favours `best` over `other`. `None` if there is no such fact, or if
/// `best` is not clearly better.
pub fn reason(view: &View, opponent: &Opponent, best: Rated, other: Rated) -> Option<Reason> {
    let (better, worse) = (Effect::of(view, best.play), Effect::of(view, other.play));
    if better.kept.is_empty() {
        return (!worse.kept.is_empty()).then_some(Reason::GoesOut);
    }
    if are_even(view, opponent, best, other) {
        return None;
    }
    if let (Some(Showdown { hand, rival }), None) = (better.winning_close, worse.winning_close) {
        return Some(Reason::Closes { own_points: hand.points(), rival_points: rival.points() });
    }
    if let (Some(best), Some(other)) = (best.proven, other.proven)
        && best > other
    {
        return Some(Reason::Secures(best, other));
    }
    let facts = differences(&better, &worse, view.standing.is_some()).into_iter();
    let weighty = facts.filter(|&(weight, _)| weight >= LEAST_WEIGHT);
    weighty.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, reason)| reason)
}

/// Each way in which two moves may differ, with its weight in favour of `better`.
fn differences(better: &Effect, worse: &Effect, points_count: bool) -> Vec<(f64, Reason)> {
    let gain = |measure: fn(&Effect) -> usize| measure(better) as f64 - measure(worse) as f64;
    let stuck = match better.percent_stuck {
        100 => Reason::Blocks(better.ends),
        percent => Reason::MayBlock(percent, worse.percent_stuck),
    };
    let doubles = if better.doubles() == 2 { Reason::Tapicu } else { Reason::ShedsDouble };
    let mut facts = vec![
        (PER_PERCENT_STUCK * gain(|effect| effect.percent_stuck.into()), stuck),
        (
            PER_FOLLOWER * gain(Effect::followers),
            Reason::Follows(better.followers(), worse.followers()),
        ),
        (PER_DOUBLE * gain(Effect::doubles), doubles),
    ];
    if let (Some(pip), None) = (better.lacked_end, worse.lacked_end) {
        facts.push((PER_LACKED_END, Reason::LeavesLacked(pip)));
    }
    if points_count {
        let shed = Reason::ShedsPoints(better.laid.points(), worse.laid.points());
        facts.push((PER_POINT * gain(|effect| effect.laid.points().into()), shed));
    }
    facts
}

/// The table after a move, as its player sees it.
struct Effect {
    laid: TileSet,
    kept: TileSet,
    ends: Ends,
    /// The chance that the rival cannot follow. It is 0 or 100 only if that is certain.
    percent_stuck: u8,
    lacked_end: Option<Pip>,
    /// The ending, if the move closes the game and wins it.
    winning_close: Option<Showdown>,
}

impl Effect {
    fn of(view: &View, play: Move) -> Self {
        let (laid, ends) = (play.tiles(), play.ends_after(view.ends));
        let lacked: Vec<Pip> =
            [ends.left, ends.right].into_iter().filter(|&pip| surely_lacks(view, pip)).collect();
        let percent = percent(chance_of_lacking(view, ends.fitting())) as u8;
        Self {
            laid,
            kept: view.hand - laid,
            ends,
            percent_stuck: if lacked.len() == 2 { 100 } else { percent.min(99) },
            lacked_end: lacked.first().copied(),
            winning_close: view.closed_by(play).filter(|ending| ending.outcome() == Outcome::Win),
        }
    }

    fn followers(&self) -> usize {
        (self.kept & self.ends.fitting()).len()
    }

    fn doubles(&self) -> usize {
        self.laid.iter().filter(|tile| tile.is_double()).count()
    }
}

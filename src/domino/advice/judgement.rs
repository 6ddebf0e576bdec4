//! The one judgement of a turn, from which the hint, the review and the coach all take theirs.

use super::ending::{self, Line};
use super::rating::rate;
use super::reason::Reason;
use crate::domino::machine::{Goal, Opponent, Rated};
use crate::domino::rules::{Move, View};

/// The coach keeps its judgements with this number. Raise it after any change that alters which
/// moves are mistakes, their order or their kinds.
pub const VERSION: u64 = 3;

/// A move that loses this much of the chance of winning a single game is a mistake. In a match, it
/// is this share of what an ordinary hand is worth.
const MISTAKE: f64 = 0.05;
/// Moves that are closer than this are about equal. It is some three standard errors of the search.
const EVEN: f64 = 0.025;

pub struct Judgement {
    view: View,
    goal: Goal,
    /// Every legal move, best first.
    pub moves: Vec<Rated>,
}

/// A move that had a clearly better one. Each comes with its chance of winning.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub played: (Move, f64),
    pub best: (Move, f64),
    pub reason: Reason,
    /// Perfect play after the mistake, in a solved ending.
    pub line: Option<Line>,
}

impl Judgement {
    /// `view` must have a legal move.
    pub fn of(view: View, machine: &Opponent, threads: usize) -> Self {
        Self { goal: Goal::of(&view, machine), moves: rate(&view, machine, threads), view }
    }

    pub fn best(&self) -> &Rated {
        &self.moves[0]
    }

    /// `play` must be legal. A last tile is rated on one side only, which stands for both.
    pub fn rated(&self, play: Move) -> &Rated {
        let play = play.canonical(self.view.ends);
        let is_it = |each: &&Rated| each.play == play || self.moves.len() == 1;
        self.moves.iter().find(is_it).unwrap_or_else(|| panic!("{play:?} is legal and not rated"))
    }

    /// Why the best move is better than `other`. `None` if they are about equal.
    pub fn reason(&self, other: &Rated) -> Option<Reason> {
        let (best, cost) = (self.best(), self.cost(other));
        let is_surer = best.proven > other.proven || (best.chance == 1.0 && other.chance < 1.0);
        let reason =
            (is_surer || cost >= EVEN).then(|| Reason::of(&self.view, self.goal, best, other));
        reason.filter(|reason| *reason != Reason::Scattered || cost >= MISTAKE)
    }

    /// Perfect play after `play`, if the ending is solved and `other` does worse than the best.
    pub fn line(&self, play: Move, other: &Rated) -> Option<Line> {
        ending::payoffs(&self.view, self.goal, self.best(), other)?;
        let goes_out = play.tiles() == self.view.hand;
        (!goes_out).then(|| ending::line(&self.view, self.goal, play))
    }

    pub fn allows_a_mistake(&self) -> bool {
        self.moves.iter().any(|each| self.cost(each) >= MISTAKE)
    }

    /// What is wrong with `play`, if it is a mistake.
    pub fn mistake(&self, play: Move) -> Option<Mistake> {
        let played = self.rated(play);
        let reason = (self.cost(played) >= MISTAKE).then(|| self.reason(played))??;
        let line = self.line(played.play, played);
        let [played, best] = [played, self.best()].map(|rated| (rated.play, rated.chance));
        Some(Mistake { played, best, reason, line })
    }

    /// The chance that `rated` gives up, as a share of what the game or an ordinary hand is worth.
    fn cost(&self, rated: &Rated) -> f64 {
        (self.best().chance - rated.chance) / self.goal.spread()
    }
}

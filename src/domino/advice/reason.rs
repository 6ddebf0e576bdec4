//! Why one move is better than another, as a fact that a person can check at the table.

use super::principle::{Fact, Principle};
use crate::domino::machine::{EndgamePlay, Opponent, Rated};
use crate::domino::rules::{Move, View};

/// What each principle sees in each legal move.
pub struct Facts(Vec<(Move, [Fact; Principle::ALL.len()])>);

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub principle: Principle,
    /// The better move's, and then the worse one's.
    pub facts: [Fact; 2],
    /// A third move that meets the principle as well as the better one, and is still clearly worse.
    pub exception: Option<Exception>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exception {
    pub rated: Rated,
    /// The facts of another principle that favours the better move over that one, if any does.
    pub facts: Option<[Fact; 2]>,
}

impl Facts {
    pub fn of(view: &View, rival: &Opponent) -> Self {
        let is_sharp = rival.endgame == EndgamePlay::Perfect;
        let fact = |play, principle: Principle| match (principle, is_sharp) {
            // Only the choices of `hard` tell which suits it holds.
            (Principle::CoverSuit, false) => Fact::Leanings(Vec::new()),
            _ => principle.fact(view, play),
        };
        Self(view.moves().map(|play| (play, Principle::ALL.map(|it| fact(play, it)))).collect())
    }

    fn fact(&self, principle: Principle, play: Move) -> &Fact {
        let found = self.0.iter().find(|(each, _)| *each == play);
        let index = Principle::ALL.iter().position(|&each| each == principle);
        let (Some((_, facts)), Some(index)) = (found, index) else {
            panic!("{play:?} or {principle:?} is not listed");
        };
        &facts[index]
    }

    /// The principles that favour `play` over `other`.
    pub fn favouring(&self, play: Move, other: Move) -> impl Iterator<Item = Principle> {
        Principle::ALL.into_iter().filter(move |&it| self.lead(it, play, other) > 0)
    }

    /// By how much `principle` favours `play` over `other`.
    fn lead(&self, principle: Principle, play: Move, other: Move) -> isize {
        self.fact(principle, play).merit() - self.fact(principle, other).merit()
    }

    pub fn tell_moves_apart(&self) -> bool {
        self.0.iter().any(|a| self.0.iter().any(|b| self.favouring(a.0, b.0).next().is_some()))
    }

    /// The principle that best tells `better` from `worse`, and from the other `poor` moves.
    pub fn reason(&self, better: Move, worse: Rated, poor: &[Rated]) -> Option<Reason> {
        let exceptions =
            |principle| poor.iter().filter(move |it| self.lead(principle, better, it.play) <= 0);
        // A principle misleads if following it may give a move that is no better than `worse`.
        // A guess at the rival's suits, or a count that differs by one, makes a slight reason.
        let principle = self.favouring(better, worse.play).min_by_key(|&principle| {
            let misleads = exceptions(principle).any(|it| it.chance <= worse.chance);
            let lead = self.lead(principle, better, worse.play);
            let is_slight = principle == Principle::CoverSuit
                || (principle == Principle::FewAnswers && lead == 1);
            (misleads, is_slight, exceptions(principle).count())
        })?;
        let facts =
            |principle, other| [better, other].map(|play| self.fact(principle, play).clone());
        let exception = exceptions(principle).next_back().map(|&rated| Exception {
            rated,
            facts: self.favouring(better, rated.play).next().map(|other| facts(other, rated.play)),
        });
        Some(Reason { principle, facts: facts(principle, worse.play), exception })
    }
}

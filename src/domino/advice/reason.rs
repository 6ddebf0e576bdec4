//! Why one move is better than another, as a principle that a person can check at the table.

use super::principle::{Fact, Principle, is_hand_known};
use crate::domino::machine::{EndgamePlay, Opponent, Rated};
use crate::domino::rules::{Move, View};

/// What each principle sees in each legal move.
pub struct Facts {
    moves: Vec<(Move, [Fact; Principle::ALL.len()])>,
    is_hand_known: bool,
}

impl Facts {
    pub fn of(view: &View, rival: &Opponent) -> Self {
        let is_sharp = rival.endgame == EndgamePlay::Perfect;
        let fact = |play, principle: Principle| match (principle, is_sharp) {
            // Only the choices of `hard` tell which suits it holds.
            (Principle::CoverSuit, false) => Fact::Leanings(Vec::new()),
            _ => principle.fact(view, play),
        };
        let moves = view.moves().map(|play| (play, Principle::ALL.map(|it| fact(play, it))));
        Self { moves: moves.collect(), is_hand_known: is_hand_known(view) }
    }

    fn fact(&self, principle: Principle, play: Move) -> &Fact {
        let found = self.moves.iter().find(|(each, _)| *each == play);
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
        self.moves
            .iter()
            .any(|a| self.moves.iter().any(|b| self.favouring(a.0, b.0).next().is_some()))
    }

    /// The principle that best tells `better` from `worse`, and from the other `poor` moves.
    pub fn reason(&self, better: Move, worse: Rated, poor: &[Rated]) -> Option<Principle> {
        let exceptions =
            |principle| poor.iter().filter(move |it| self.lead(principle, better, it.play) <= 0);
        // A principle misleads if following it may give a move that is no better than `worse`.
        // A guess at the rival's suits, or a count of unknown tiles that differs by one, makes
        // a slight reason.
        self.favouring(better, worse.play).min_by_key(|&principle| {
            let misleads = exceptions(principle).any(|it| it.chance <= worse.chance);
            let lead = self.lead(principle, better, worse.play);
            let is_slight = principle == Principle::CoverSuit
                || (principle == Principle::FewAnswers && lead == 1 && !self.is_hand_known);
            (misleads, is_slight, exceptions(principle).count())
        })
    }
}

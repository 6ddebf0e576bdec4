//! The user's mistakes in a finished game or hand.

use std::collections::BTreeSet;

use super::judgement::{Judgement, Mistake};
use crate::domino::machine::Opponent;
use crate::domino::rules::{Game, Seat};
use crate::ply::Ply;

/// A mistake, and where in the game it was made.
pub struct Moment {
    pub ply: Ply,
    pub before: Game,
    pub mistake: Mistake,
}

#[derive(Default)]
pub struct Review {
    /// The worst first, and of equally bad ones the earlier.
    pub moments: Vec<Moment>,
    /// The moves that were judged, and in which a mistake was possible.
    pub turns: Vec<Ply>,
    /// How many choices were made after a hint, and so are not judged.
    pub hinted: usize,
    /// The last move before which the machine had turned a solved ending into a win for the user.
    pub chance: Option<Ply>,
}

impl Review {
    pub fn of(game: &Game, hinted: &BTreeSet<Ply>, machine: &Opponent, threads: usize) -> Self {
        let (mut review, mut had_no_win) = (Self::default(), false);
        for (ply, (before, play)) in game.users_plays() {
            // The side of a last tile is no choice either.
            if !before.moves(Seat::User).is_choice() || before.hand(Seat::User).len() == 1 {
                continue;
            }
            if hinted.contains(&ply) {
                review.hinted += 1;
                continue;
            }
            let judgement = Judgement::of(before.view(), machine, threads);
            review.turns.extend(judgement.allows_a_mistake().then_some(ply));
            if had_no_win && judgement.best().proven > Some(0) {
                review.chance = Some(ply);
            }
            had_no_win = judgement.rated(play).proven.is_some_and(|payoff| payoff <= 0);
            let mistake = judgement.mistake(play);
            review.moments.extend(mistake.map(|mistake| Moment { ply, before, mistake }));
        }
        let cost = |Moment { mistake, .. }: &Moment| mistake.best.1 - mistake.played.1;
        review.moments.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        review
    }
}

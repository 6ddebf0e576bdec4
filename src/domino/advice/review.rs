//! The user's mistakes in a finished game or hand.

use std::collections::BTreeSet;

use super::judgement::{Judgement, Mistake};
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::rules::{Action, Game, Move, Seat};

/// One of the user's moves.
pub struct OwnMove {
    pub before: Game,
    play: Move,
    /// Among the actions of both players, from 1.
    place: u64,
}

pub fn own_moves(game: &Game) -> impl Iterator<Item = OwnMove> {
    game.replay().zip(1..).filter_map(|((before, action), place)| match (before.turn(), action) {
        (Seat::User, Action::Play(play)) => Some(OwnMove { before, play, place }),
        _ => None,
    })
}

/// A mistake, and where in the game it was made.
pub struct Moment {
    /// Counts all of the user's moves, the forced ones too.
    pub number: usize,
    pub before: Game,
    pub mistake: Mistake,
}

#[derive(Default)]
pub struct Review {
    /// The worst first, and of equally bad ones the earlier.
    pub moments: Vec<Moment>,
    /// The moves that were judged, and in which a mistake was possible.
    pub turns: Vec<usize>,
    /// How many choices were made after a hint, and so are not judged.
    pub hinted: usize,
    /// The last move before which the machine had turned a solved ending into a win for the user.
    pub chance: Option<usize>,
}

impl Review {
    /// `hinted` has the actions that were made after a hint, numbered from 1.
    pub fn of(game: &Game, hinted: &BTreeSet<u64>, machine: &Opponent, threads: usize) -> Self {
        let (mut review, mut had_no_win) = (Self::default(), false);
        for (OwnMove { before, play, place }, number) in own_moves(game).zip(1..) {
            // The side of a last tile is no choice either.
            if !before.moves(Seat::User).is_choice() || before.hand(Seat::User).len() == 1 {
                continue;
            }
            if hinted.contains(&place) {
                review.hinted += 1;
                continue;
            }
            let judgement = Judgement::of(before.view(), machine, threads);
            review.turns.extend(judgement.allows_a_mistake().then_some(number));
            if had_no_win && judgement.best().proven > Some(0) {
                review.chance = Some(number);
            }
            had_no_win = judgement.rated(play).proven.is_some_and(|payoff| payoff <= 0);
            let mistake = judgement.mistake(play);
            review.moments.extend(mistake.map(|mistake| Moment { number, before, mistake }));
        }
        let cost = |Moment { mistake, .. }: &Moment| mistake.best.1 - mistake.played.1;
        review.moments.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        review
    }
}

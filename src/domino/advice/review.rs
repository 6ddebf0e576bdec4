//! The user's choices in a finished game or hand, and the mistakes among them.

use std::cmp::Reverse;

use super::rating::rate;
use super::reason::are_even;
use crate::domino::machine::search::goal::Rated;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::rules::{Action, Game, Move, Seat};
use crate::statistics::percent;

/// A turn in which the user's move mattered.
pub struct Judged {
    /// Counts all of the user's moves, the forced ones too.
    pub number: usize,
    pub before: Game,
    pub played: Rated,
    pub best: Rated,
    /// Whether `best` was better than `played`.
    is_costly: bool,
}

impl Judged {
    /// `None` if no move was better than another.
    fn judge(number: usize, before: Game, play: Move, machine: &Opponent) -> Option<Self> {
        let view = before.view();
        let rated = view.moves().is_choice().then(|| rate(&view, machine))?;
        let (&best, &worst) = (rated.first()?, rated.last()?);
        // In a lopsided match, a clear mistake may cost less than the screen's one percent.
        let is_worse = |other: Rated| {
            percent(other.chance) < percent(best.chance) || !are_even(&view, machine, best, other)
        };
        if !is_worse(worst) {
            return None;
        }
        let Some(&played) = rated.iter().find(|each| each.play == play.canonical(view.ends)) else {
            panic!("the advice leaves out {play:?}, which is legal");
        };
        Some(Self { number, before, played, best, is_costly: is_worse(played) })
    }

    /// The chance lost: as the screen shows it, and then exactly.
    fn cost(&self) -> (u32, u64) {
        let millionths = 1e6 * (self.best.chance - self.played.chance);
        (percent(self.best.chance).saturating_sub(percent(self.played.chance)), millionths as u64)
    }
}

/// Each move of the user that mattered.
pub fn judge_choices(game: &Game, machine: &Opponent) -> Vec<Judged> {
    let users_move = |(before, action): (Game, Action)| match (before.turn(), action) {
        (Seat::User, Action::Play(play)) => Some((before, play)),
        _ => None,
    };
    let judge = |((before, play), number)| Judged::judge(number, before, play, machine);
    game.replay().filter_map(users_move).zip(1..).filter_map(judge).collect()
}

/// The mistakes among `choices`. Of equally costly ones, the earlier comes first.
pub fn worst_first(choices: &[Judged]) -> Vec<&Judged> {
    let mut mistakes: Vec<&Judged> = choices.iter().filter(|choice| choice.is_costly).collect();
    mistakes.sort_by_key(|mistake| Reverse(mistake.cost()));
    mistakes
}

//! The user's mistakes in a finished game or hand.

use super::judgement::{Judgement, Mistake, VERSION};
use super::principle::Principle;
use super::reason::Facts;
use crate::common::{Ply, Report, Risk, sort};
use crate::domino::machine::Opponent;
use crate::domino::rules::{Game, Move, Seat};

/// Multiplies the search's doubt. It was chosen by trial: stopping the search early
/// with it changed none of 602 verdicts in games of careless play.
const CAUTION: f64 = 1.25;

/// What a review is for. A turn's search stops as soon as it has that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// Which moves were mistakes.
    Verdicts,
    /// Also the chances that the hint would give for each mistake.
    Figures,
}

/// A mistake, and where in the game it was made.
pub struct Moment {
    pub ply: Ply,
    pub before: Game,
    pub mistake: Mistake,
}

#[derive(Default)]
pub struct Review {
    /// The costliest first, and of equally costly ones the earlier.
    pub moments: Vec<Moment>,
    pub risks: Vec<Risk<Principle>>,
    /// How many choices were made after a hint, and so are not judged.
    pub hinted: usize,
    /// The last move before which the machine had turned a solved ending into a win for the user.
    pub chance: Option<Ply>,
    /// The last costly move that no principle speaks against.
    pub unexplained: Option<Ply>,
}

impl Review {
    pub fn of(
        game: &Game,
        hinted: &[Ply],
        machine: &Opponent,
        wanted: Wanted,
        threads: usize,
    ) -> Self {
        let (mut review, mut had_no_win) = (Self::default(), false);
        for (ply, (before, play)) in game.users_plays() {
            let view = before.view();
            // The side of a last tile is no choice either.
            if !view.moves().is_choice() || before.hand(Seat::User).len() == 1 {
                continue;
            }
            if hinted.contains(&ply) {
                review.hinted += 1;
                continue;
            }
            if !before.boneyard().is_empty() && !Facts::of(&view, machine).tell_moves_apart() {
                continue;
            }
            let sift = |so_far: &Judgement, doubt| settled(so_far, play, CAUTION * doubt, wanted);
            let judgement = Judgement::until(view, machine, threads, sift);
            let (best, played) = (judgement.best(), judgement.rated(play));
            if had_no_win && best.proven > Some(0) {
                review.chance = Some(ply);
            }
            had_no_win = played.proven.is_some_and(|payoff| payoff <= 0);
            review.risks.extend(risk(&judgement, ply));
            if let Some(mistake) = judgement.mistake(play) {
                review.moments.push(Moment { ply, before, mistake });
            } else if judgement.is_costly(play) {
                review.unexplained = Some(ply);
            }
        }
        let cost = |Moment { mistake, .. }: &Moment| mistake.better.chance - mistake.played.chance;
        sort::by(&mut review.moments, |a, b| cost(b).total_cmp(&cost(a)));
        review
    }

    /// `key` gives the stored name of a principle.
    pub fn report(&self, key: fn(Principle) -> &'static str) -> Report {
        let mistakes = self.moments.iter().map(|it| (it.ply, it.mistake.principle));
        Report::new(VERSION, &self.risks, mistakes, key)
    }
}

/// The moves for which more deals would change neither the verdict on `play` nor whether a mistake
/// was possible.
fn settled(judgement: &Judgement, play: Move, doubt: f64, wanted: Wanted) -> Vec<Move> {
    let verdict = |play| judgement.is_surely_a_mistake(play, doubt);
    let all = Vec::from_iter(judgement.moves.iter().map(|each| each.play));
    let wrong = Vec::from_iter(all.iter().copied().filter(|&each| verdict(each) == Some(true)));
    match verdict(play) {
        Some(false) if !wrong.is_empty() || all.iter().all(|&it| verdict(it).is_some()) => all,
        _ if wanted == Wanted::Figures => Vec::new(),
        Some(true) => all,
        _ => wrong,
    }
}

/// The principle at stake is the one that the worst move breaks.
fn risk(judgement: &Judgement, ply: Ply) -> Option<Risk<Principle>> {
    let wrong = Vec::from_iter(judgement.moves.iter().filter_map(|it| judgement.mistake(it.play)));
    Some(Risk::new(ply, wrong.last()?.principle, wrong.len(), judgement.moves.len()))
}

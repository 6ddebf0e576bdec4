//! Each move's chance, as the hint and the review give it.

use crate::domino::machine::search::goal::Rated;
use crate::domino::machine::search::monte_carlo::Effort;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::machine::solve_or_search;
use crate::domino::rules::View;
use crate::parallel;
use crate::random::Seed;

/// Every legal move with its chance against `opponent`, best first.
pub fn advise(view: &View, opponent: &Opponent, seed: Seed, threads: usize) -> Vec<Rated> {
    let mut rated = solve_or_search(view, opponent, Effort::ADVICE, seed, threads);
    if view.standing.is_none() {
        rated.iter_mut().for_each(|each| each.chance = opponent.temper(each.chance));
    }
    rated
}

/// `advise` with a fixed seed, so that a position gets the same figures in the hint, the review and
/// the retry.
pub fn rate(view: &View, machine: &Opponent) -> Vec<Rated> {
    let mut rated = advise(view, machine, Seed(0), parallel::cores());
    // The side of a last tile is no choice.
    rated.dedup_by(|a, b| a.play.tiles() == view.hand && b.play.tiles() == view.hand);
    rated
}

pub fn percent(rated: Rated) -> u32 {
    (100.0 * rated.chance).round() as u32
}

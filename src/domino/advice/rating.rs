//! Each move's chance, as the hint and the review give it.

use crate::common::Seed;
use crate::domino::machine::{
    Effort, Goal, Opponent, Payoff, Public, Rated, Settled, solve_or_search,
};
use crate::domino::rules::{Move, Showdown, Tile, View};

/// Every legal move with its chance against `opponent`, best first.
pub fn advise(
    view: &View,
    opponent: &Opponent,
    seed: Seed,
    threads: usize,
    settled: Settled,
) -> Vec<Rated> {
    let temper = |rated: &Rated| match view.standing {
        Some(_) => *rated,
        None => Rated { chance: opponent.temper(rated.chance), ..*rated },
    };
    let tempered = |rated: &[Rated]| Vec::from_iter(rated.iter().map(temper));
    let settled = &mut |so_far: &[Rated], doubt| settled(&tempered(so_far), doubt);
    tempered(&solve_or_search(view, opponent, Effort::ADVICE, seed, threads, Some(settled)))
}

/// `advise` with a fixed seed, so that a position gets the same figures in the hint, the review and
/// practice. A chance is exactly 0 or 1 only if that is proven.
pub fn rate(view: &View, machine: &Opponent, threads: usize, settled: Settled) -> Vec<Rated> {
    let mut rated = advise(view, machine, Seed(0), threads, settled);
    // The side of a last tile is no choice.
    rated.dedup_by(|a, b| a.play.tiles() == view.hand && b.play.tiles() == view.hand);
    let goal = Goal::of(view, machine);
    for each in &mut rated {
        let proven = each.proven.or_else(|| payoff_of_ending(view, goal, each.play));
        if proven.is_none_or(|payoff| goal.chance(payoff) != each.chance) {
            each.chance = each.chance.clamp(f64::EPSILON, 1.0 - f64::EPSILON);
        }
    }
    rated
}

/// The least that `play` is worth, if it ends the game or the hand there and then.
fn payoff_of_ending(view: &View, goal: Goal, play: Move) -> Option<Payoff> {
    let hand = view.hand - play.tiles();
    if !hand.is_empty() {
        return view.closed_by(play).map(|ending| goal.payoff(ending));
    }
    let public = Public::of(view);
    let mut lightest: Vec<Tile> = view.unseen().iter().collect();
    lightest.sort_by_key(|tile| tile.points());
    let rival = lightest.into_iter().take(public.held[public.turn.other()]).collect();
    Some(goal.payoff(Showdown { hand, rival }))
}

//! The one judgement of a turn, from which the hint, the review and the coach all take theirs.

use super::principle::{Principle, is_hand_known};
use super::reason::Facts;
use crate::common::{Seed, sort};
use crate::domino::machine::{
    Effort, Goal, Opponent, Payoff, Public, Rated, Settled, solve_or_search,
};
use crate::domino::rules::{Move, Showdown, Sighting, Tile, View};

/// The coach keeps its judgements with this number. Raise it after any change that alters which
/// moves are mistakes, their order or their principles.
pub const VERSION: u64 = 6;

/// A move that loses this much of the chance of winning a single game is clearly worse. In a match,
/// it is this share of what an ordinary hand is worth.
const CLEAR: f64 = 0.05;
/// Moves that are closer than this are about equal. It is some three standard errors of the search.
const EVEN: f64 = 0.025;

pub struct Judgement {
    pub view: View,
    goal: Goal,
    facts: Facts,
    /// Every legal move, best first.
    pub moves: Vec<Rated>,
}

/// A move that is clearly worse than another, which a principle favours over it.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub played: Rated,
    pub better: Rated,
    pub principle: Principle,
}

impl Judgement {
    /// `view` must have a legal move.
    pub fn of(view: View, machine: &Opponent, threads: usize) -> Self {
        Self::until(view, machine, threads, |_, _| Vec::new())
    }

    /// `of`, but the search spends no more on the moves that are `settled`. That is also given by
    /// how much a gap between two moves might still change.
    pub fn until(
        view: View,
        machine: &Opponent,
        threads: usize,
        settled: impl Fn(&Self, f64) -> Vec<Move>,
    ) -> Self {
        let (goal, facts) = (Goal::of(&view, machine), Facts::of(&view, machine));
        let mut judgement = Self { view: view.clone(), goal, facts, moves: Vec::new() };
        judgement.moves = rate(&view, machine, threads, &mut |moves, doubt| {
            judgement.moves = moves.to_vec();
            settled(&judgement, doubt)
        });
        judgement
    }

    pub fn best(&self) -> Rated {
        self.moves[0]
    }

    /// `play` must be legal. A last tile is rated on one side only, which stands for both.
    pub fn rated(&self, play: Move) -> Rated {
        let play = play.canonical(self.view.ends);
        let is_it = |each: &&Rated| each.play == play || self.moves.len() == 1;
        *self.moves.iter().find(is_it).unwrap_or_else(|| panic!("{play:?} is legal and not rated"))
    }

    /// The chance that `worse` gives up, as a share of what the game or an ordinary hand is worth.
    fn gap(&self, better: Rated, worse: Rated) -> f64 {
        (better.chance - worse.chance) / self.goal.spread()
    }

    /// Whether `play` gives up twice what makes a move clearly worse.
    pub fn is_costly(&self, play: Move) -> bool {
        self.gap(self.best(), self.rated(play)) >= 2.0 * CLEAR
    }

    pub fn is_near_the_best(&self, other: Rated) -> bool {
        let best = self.best();
        let is_surer = best.proven > other.proven || (best.chance == 1.0 && other.chance < 1.0);
        !is_surer && self.gap(best, other) < EVEN
    }

    /// The principle that favours `better` over `worse`, if one does.
    pub fn reason(&self, better: Rated, worse: Rated) -> Option<Principle> {
        let poor = self.moves.iter().copied().filter(|&each| self.gap(better, each) >= CLEAR);
        self.facts.reason(better.play, worse, &Vec::from_iter(poor))
    }

    pub fn mistake(&self, play: Move) -> Option<Mistake> {
        let played = self.rated(play);
        let better = self.better_than(played, 0.0)?;
        Some(Mistake { played, better, principle: self.reason(better, played)? })
    }

    /// Whether `play` is a mistake, unless that could change with the gaps moved by `doubt`.
    pub fn is_surely_a_mistake(&self, play: Move, doubt: f64) -> Option<bool> {
        let [strict, lenient] = [doubt, -doubt].map(|it| self.better_than(self.rated(play), it));
        (strict.is_some() == lenient.is_some()).then_some(strict.is_some())
    }

    /// The best move that makes `played` a mistake with `margin` to spare, and is none itself.
    fn better_than(&self, played: Rated, margin: f64) -> Option<Rated> {
        self.moves.iter().copied().take_while(|&each| each != played).find(|&each| {
            self.gap(each, played) >= CLEAR + margin
                && self.facts.favouring(each.play, played.play).next().is_some()
                && self.better_than(each, -margin).is_none()
        })
    }
}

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

/// The rival's best reply to `play`, if the rival's hand is known and it can play.
pub fn punishment(view: &View, play: Move, machine: &Opponent) -> Option<Move> {
    let mut history = view.history.clone();
    history.push(Sighting::Played(play));
    let rivals =
        View { hand: view.unseen(), ends: Some(play.ends_after(view.ends)), history, ..*view };
    let is_its_turn = play.tiles() != view.hand && rivals.moves().next().is_some();
    (is_hand_known(view) && is_its_turn)
        .then(|| rate(&rivals, machine, 1, &mut |_, _| Vec::new())[0].play)
}

/// The least that `play` is worth, if it ends the game or the hand there and then.
fn payoff_of_ending(view: &View, goal: Goal, play: Move) -> Option<Payoff> {
    let hand = view.hand - play.tiles();
    if !hand.is_empty() {
        return view.closed_by(play).map(|ending| goal.payoff(ending));
    }
    let public = Public::of(view);
    let mut lightest: Vec<Tile> = view.unseen().iter().collect();
    sort::by_key(&mut lightest, |tile| tile.points());
    let rival = lightest.into_iter().take(public.held[public.turn.other()]).collect();
    Some(goal.payoff(Showdown { hand, rival }))
}

//! Determinised Monte Carlo: rates moves by playing each one out on the same imagined deals.
//!
//! The efforts were chosen by judgement, to keep the wait short, and no command makes them.
//! `tapicu arena` measures both the strength and the wait that they give.

use rand::{RngExt, SeedableRng};

use super::goal::{Goal, Rated};
use super::opponent::Opponent;
use super::playout::World;
use super::sequel::Sequel;
use crate::domino::machine::belief::importance::{Belief, Sample};
use crate::domino::machine::public::Public;
use crate::domino::machine::style::policy::Policy;
use crate::domino::rules::{Move, View};
use crate::parallel;
use crate::random::{Random, Seed};

/// A budget of work and not of time, so that the move does not depend on speed or on threads.
#[derive(Clone, Copy)]
pub struct Effort {
    /// After each round, the moves that are clearly worse are dropped.
    rounds: usize,
    /// A bundle is one thread's job.
    bundles_a_round: usize,
    deals_a_bundle: usize,
    reads_choices: bool,
}

impl Effort {
    pub const SHORT: Self =
        Self { rounds: 1, bundles_a_round: 1, deals_a_bundle: 24, reads_choices: false };
    pub const FULL: Self =
        Self { rounds: 6, bundles_a_round: 8, deals_a_bundle: 96, reads_choices: true };
    /// A single round, since advice gives a figure for the bad moves too.
    pub const ADVICE: Self = Self { rounds: 1, bundles_a_round: 64, ..Self::FULL };
}

/// A move is dropped when it is behind the best by this, divided by the square root of the deals
/// played, and times the goal's spread. It was chosen as about two standard errors of the
/// difference between two moves.
const HOPELESS: f64 = 1.1;

struct Search<'a> {
    view: &'a View,
    public: Public,
    goal: Goal,
    belief: Belief<'a>,
    /// The weight of a play-out that is won. Any other has a weight of 1.
    edge: f64,
    deals_a_bundle: usize,
}

/// One move's play-outs, and the weighted mean of their results.
#[derive(Default)]
struct Tally {
    sequels: Vec<Sequel>,
    sum: f64,
    weight: f64,
}

impl Tally {
    fn mean(&self) -> f64 {
        self.sum / self.weight
    }
}

/// The moves that lasted to the final round, best first.
pub fn rate(
    view: &View,
    opponent: &Opponent,
    effort: Effort,
    seed: Seed,
    threads: usize,
) -> Vec<Rated> {
    let belief = Belief::new(view, &opponent.styles);
    let belief = if effort.reads_choices { belief } else { belief.blind_to_choices() };
    let (public, goal) = (Public::of(view), Goal::of(view, opponent));
    let (edge, deals_a_bundle) = (opponent.edge_from(&public), effort.deals_a_bundle);
    let search = Search { view, public, goal, belief, edge, deals_a_bundle };

    let mut race: Vec<(Move, Tally)> = view.moves().map(|play| (play, Tally::default())).collect();
    for round in 1..=effort.rounds {
        let moves: Vec<Move> = race.iter().map(|&(play, _)| play).collect();
        let bundle = |index| search.bundle(&moves, seed.branch(round).branch(index).random());
        for by_move in parallel::map(threads, effort.bundles_a_round, bundle) {
            for ((_, tally), sequels) in race.iter_mut().zip(by_move) {
                search.add(tally, sequels);
            }
        }
        race.sort_by(|a, b| b.1.mean().total_cmp(&a.1.mean()));
        if round < effort.rounds
            && let Some(best) = race.first().map(|(_, tally)| tally.mean())
        {
            let deals = round * effort.bundles_a_round * effort.deals_a_bundle;
            let hopeless = HOPELESS * goal.spread() / (deals as f64).sqrt();
            race.retain(|(_, tally)| best - tally.mean() <= hopeless);
        }
        if race.len() <= 1 {
            break;
        }
    }
    let rated = |play, chance, sequels| Rated { play, chance, proven: None, sequels };
    race.into_iter().map(|(play, tally)| rated(play, tally.mean(), tally.sequels)).collect()
}

impl Search<'_> {
    fn add(&self, tally: &mut Tally, sequels: Vec<Sequel>) {
        for sequel in &sequels {
            let payoff = self.goal.payoff(sequel.ending);
            let weight = sequel.weight * if payoff > 0 { self.edge } else { 1.0 };
            tally.sum += weight * self.goal.chance(payoff);
            tally.weight += weight;
        }
        tally.sequels.extend(sequels);
    }

    /// Each move's play-outs on a bundle of samples. They all carry the weight of the bundle.
    fn bundle(&self, moves: &[Move], mut random: Random) -> Vec<Vec<Sequel>> {
        let (policy, seat, deals) = (Policy::tuned(), self.public.turn, self.deals_a_bundle);
        let samples: Vec<Sample> =
            (0..deals).map(|_| self.belief.sample(policy, &mut random)).collect();
        let weight: f64 = samples.iter().map(|sample| sample.weight).sum();

        // Systematic resampling: each sample is played as often as its share of the weight, so that
        // few play-outs are spent on a hand that the rival's choices make unlikely.
        let mut by_move = vec![Vec::new(); moves.len()];
        let mut owed = random.random::<f64>();
        for sample in samples {
            owed += sample.weight / weight * deals as f64;
            while owed >= 1.0 {
                owed -= 1.0;
                let world = World::new(self.public, self.view.hand, sample.hand, &mut random);
                // Common random numbers: every move meets the same luck.
                let luck = Random::from_rng(&mut random);
                for (sequels, &play) in by_move.iter_mut().zip(moves) {
                    let mut luck = luck.clone();
                    let choose = |now: &World| now.next_move(seat, policy, sample.style, &mut luck);
                    sequels.push(Sequel { weight, ..Sequel::record(world, play, choose) });
                }
            }
        }
        by_move
    }
}

//! Determinised Monte Carlo: rates moves by playing each one out on the same imagined deals.
//!
//! The efforts were chosen by judgement, to keep the wait short, and no command makes them.
//! `tapicu arena` measures both the strength and the wait that they give.

use rand::{RngExt, SeedableRng};

use super::belief::{Belief, Sample};
use super::{Goal, Policy, Public, Rated, World};
use crate::domino::rules::{Move, View};
use crate::parallel;
use crate::random::{Random, Seed};

/// A budget of work and not of time, so that a seed gives the same move on any computer.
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
    belief: Belief,
    deals_a_bundle: usize,
}

/// The moves that lasted to the final round, best first.
pub fn rate(view: &View, effort: Effort, seed: Seed, threads: usize) -> Vec<Rated> {
    let belief = Belief::new(view);
    let belief = if effort.reads_choices { belief } else { belief.blind_to_choices() };
    let (public, goal) = (Public::of(view), Goal::of(view));
    let search = Search { view, public, goal, belief, deals_a_bundle: effort.deals_a_bundle };

    // Each move with its weighted sum of results.
    let mut race: Vec<(Move, f64)> = view.moves().map(|play| (play, 0.0)).collect();
    let mut total = f64::MIN_POSITIVE;
    for round in 1..=effort.rounds {
        let moves: Vec<Move> = race.iter().map(|&(play, _)| play).collect();
        let bundle = |index| search.bundle(&moves, seed.branch(round).branch(index).random());
        for (weight, chances) in parallel::map(threads, effort.bundles_a_round, bundle) {
            total += weight;
            race.iter_mut().zip(chances).for_each(|((_, sum), chance)| *sum += weight * chance);
        }
        race.sort_by(|a, b| b.1.total_cmp(&a.1));
        if round < effort.rounds
            && let Some(&(_, best)) = race.first()
        {
            let deals = round * effort.bundles_a_round * effort.deals_a_bundle;
            let hopeless = HOPELESS * goal.spread() / (deals as f64).sqrt();
            race.retain(|(_, sum)| (best - sum) / total <= hopeless);
        }
        if race.len() <= 1 {
            break;
        }
    }
    race.into_iter().map(|(play, sum)| Rated { play, chance: sum / total, proven: None }).collect()
}

impl Search<'_> {
    /// The weight of a bundle of samples, and each move's mean result on them.
    fn bundle(&self, moves: &[Move], mut random: Random) -> (f64, Vec<f64>) {
        let (policy, deals) = (Policy::tuned(), self.deals_a_bundle);
        let samples: Vec<Sample> =
            (0..deals).map(|_| self.belief.sample(policy, &mut random)).collect();
        let weight: f64 = samples.iter().map(|sample| sample.weight).sum();

        // Systematic resampling: each sample is played as often as its share of the weight, so that
        // few play-outs are spent on a hand that the rival's choices make unlikely.
        let mut sums = vec![0.0; moves.len()];
        let mut owed = random.random::<f64>();
        for sample in samples {
            owed += sample.weight / weight * deals as f64;
            while owed >= 1.0 {
                owed -= 1.0;
                let world = World::new(self.public, self.view.hand, sample.hand, &mut random);
                // Common random numbers: every move meets the same luck.
                let luck = Random::from_rng(&mut random);
                for (sum, &play) in sums.iter_mut().zip(moves) {
                    let ending = world.play_out(play, policy, sample.skill, luck.clone());
                    *sum += self.goal.chance(self.goal.payoff(ending));
                }
            }
        }
        (weight, sums.into_iter().map(|sum| sum / deals as f64).collect())
    }
}

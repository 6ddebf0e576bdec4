//! Determinised Monte Carlo: rates moves by playing each one out on the same imagined deals.
//!
//! The efforts were chosen by judgement, to keep the wait short, and no command makes them.
//! `tapicu arena` measures both the strength and the wait that they give.
//!
//! - `playout`: a determinisation, which places every hidden tile, played to the end.
//! - `equity`: the chance of winning a match from each standing.
//! - `opponent`: the styles and the strength that the other player is assumed to have.
//! - `goal`: what an ending is worth, and a move with its rating.
//! - `endgame`: exact play, which takes over once the boneyard is empty.

pub mod endgame;
pub mod equity;
pub mod goal;
pub mod opponent;
pub mod playout;

use goal::{Goal, Rated};
use opponent::Opponent;
use playout::World;
use rand::{RngExt, SeedableRng};

use super::belief::{Belief, Sample};
use super::public::Public;
use super::style::Policy;
use crate::common::{Random, Seed, parallel, sort};
use crate::domino::rules::{Move, Showdown, View};

/// A budget of work and not of time, so that the move does not depend on speed or on threads.
#[derive(Clone, Copy)]
pub struct Effort {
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
    pub const ADVICE: Self = Self { rounds: 16, bundles_a_round: 4, ..Self::FULL };
}

/// Asked after each round for the moves that need no more deals. It is given the moves so far, and
/// by how much the rounds to come might change a gap between two, as a share of the goal's spread.
pub type Settled<'a> = &'a mut dyn FnMut(&[Rated], f64) -> Vec<Move>;

/// About two standard errors of the gap between two moves, times the square root of the deals
/// played, and as a share of the goal's spread.
const NOISE: f64 = 1.1;

struct Search<'a> {
    view: &'a View,
    public: Public,
    goal: Goal,
    belief: Belief<'a>,
    /// The weight of a play-out that is won. Any other has a weight of 1.
    edge: f64,
    deals_a_bundle: usize,
}

/// The weighted mean of one move's results.
#[derive(Default)]
struct WeightedMean {
    sum: f64,
    weight: f64,
}

impl WeightedMean {
    fn mean(&self) -> f64 {
        self.sum / self.weight
    }
}

/// The moves, best first. With `settled`, all keep a figure. Without it, those that are clearly
/// worse are dropped after each round.
pub fn rate(
    view: &View,
    opponent: &Opponent,
    effort: Effort,
    seed: Seed,
    threads: usize,
    mut settled: Option<Settled>,
) -> Vec<Rated> {
    let belief = Belief::new(view, &opponent.styles);
    let belief = if effort.reads_choices { belief } else { belief.blind_to_choices() };
    let (public, goal) = (Public::of(view), Goal::of(view, opponent));
    let (edge, deals_a_bundle) = (opponent.edge_from(&public), effort.deals_a_bundle);
    let search = Search { view, public, goal, belief, edge, deals_a_bundle };

    let mut race: Vec<(Move, WeightedMean)> =
        view.moves().map(|play| (play, WeightedMean::default())).collect();
    let mut resting = Vec::new();
    for round in 1..=effort.rounds {
        let mut running = Vec::from_iter(race.iter_mut().filter(|it| !resting.contains(&it.0)));
        let moves: Vec<Move> = running.iter().map(|(play, _)| *play).collect();
        let bundle = |index| search.bundle(&moves, seed.branch(round).branch(index).random());
        for (weight, by_move) in parallel::map(threads, effort.bundles_a_round, bundle) {
            for ((_, tally), endings) in running.iter_mut().zip(by_move) {
                search.add(tally, &endings, weight);
            }
        }
        sort::by(&mut race, |a, b| b.1.mean().total_cmp(&a.1.mean()));
        let noise = NOISE / ((round * effort.bundles_a_round * deals_a_bundle) as f64).sqrt();
        if let Some(settled) = &mut settled {
            let share_to_come = 1.0 - round as f64 / effort.rounds as f64;
            resting = settled(&rated(&race), noise * share_to_come.sqrt());
        } else if round < effort.rounds {
            let best = race[0].1.mean();
            race.retain(|(_, tally)| best - tally.mean() <= noise * goal.spread());
        }
        if resting.len() == race.len() || (settled.is_none() && race.len() == 1) {
            break;
        }
    }
    rated(&race)
}

fn rated(race: &[(Move, WeightedMean)]) -> Vec<Rated> {
    race.iter()
        .map(|(play, tally)| Rated { play: *play, chance: tally.mean(), proven: None })
        .collect()
}

impl Search<'_> {
    fn add(&self, tally: &mut WeightedMean, endings: &[Showdown], weight: f64) {
        for &ending in endings {
            let payoff = self.goal.payoff(ending);
            let weight = weight * if payoff > 0 { self.edge } else { 1.0 };
            tally.sum += weight * self.goal.chance(payoff);
            tally.weight += weight;
        }
    }

    /// The weight of a bundle of samples, and how each move's play-outs on them end.
    fn bundle(&self, moves: &[Move], mut random: Random) -> (f64, Vec<Vec<Showdown>>) {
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
                for (endings, &play) in by_move.iter_mut().zip(moves) {
                    let luck = &mut luck.clone();
                    endings.push(world.after(play).play_out(seat, policy, sample.style, luck));
                }
            }
        }
        (weight, by_move)
    }
}

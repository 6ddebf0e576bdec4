//! `tapicu tune`: trains the play-out network by self-play, from random weights.
//!
//! At each choice of the learner, every move is played out on the game's real deal. The network
//! is fitted, by least squares, to how each result differs from the mean of that turn's results.
//! As it improves so do the play-outs, which makes this policy iteration.
//!
//! The numbers here were chosen by judgement. With them and its defaults, the command writes
//! exactly the `policy.bin` of this repository.

use rand::{RngExt, SeedableRng};

use crate::common::{Random, Series, parallel};
use crate::domino::machine::{Network, Opponent, Outlook, Policy, Public, World, pick};
use crate::domino::rules::{HAND_SIZE, Moves, Seat, TileSet};
use crate::ui::{Lang, Progress};

/// Each step's games are played in this many jobs, whatever the number of threads.
const SHARDS: usize = 8;
const GAMES_A_SHARD: usize = 400;
/// The learning rate. It falls in a straight line to zero at the last step.
const FIRST_RATE: f32 = 0.002;

/// The weights after `steps` steps, in the format of `policy.bin`.
pub fn tune(Series { length: steps, seed, threads }: Series, lang: Lang) -> Vec<u8> {
    let progress = Progress::new("Tuning", steps, lang);
    let (count, mut random) = (Network::weight_count(), seed.random());
    let mut weights: Vec<f32> = (0..count).map(|_| random.random_range(-0.04..0.05)).collect();
    let mut moments = vec![Moments::default(); count];
    for step in 0..steps {
        let network = Network::rounded(&weights);
        let shards = parallel::map(threads, SHARDS, |shard| {
            let mut random = seed.branch(step).branch(shard).random();
            let mut gradient = vec![0.0; count];
            (0..GAMES_A_SHARD)
                .for_each(|_| learn_from_a_game(&network, &mut gradient, &mut random));
            gradient
        });
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
        for (index, (weight, moments)) in weights.iter_mut().zip(&mut moments).enumerate() {
            *weight -= rate * moments.step(shards.iter().map(|gradient| gradient[index]).sum());
        }
        progress.step();
    }
    Network::rounded(&weights).to_bytes()
}

fn learn_from_a_game(network: &Network, gradient: &mut [f32], random: &mut Random) {
    let hand = pick(TileSet::ALL, HAND_SIZE, random);
    let rival = pick(TileSet::ALL - hand, HAND_SIZE, random);
    let learner = if random.random() { Seat::User } else { Seat::Machine };
    let stranger = Opponent::stranger();
    let styles = [stranger.draw_style(random), stranger.draw_style(random)];
    let policy = Policy(network);
    let mut errors = Vec::new();
    World::new(Public::START, hand, rival, random).finish(learner, |world| {
        let (public, hand) = (&world.public, world.hand());
        let moves = Moves::of(hand, public.ends);
        if public.turn == learner && moves.is_choice() {
            let luck = Random::from_rng(random);
            errors.clear();
            errors.extend(moves.map(|play| {
                let (next, style) = (world.after(play), styles[learner.other()]);
                let ending = next.play_out(learner, policy, style, &mut luck.clone());
                let features = Outlook::new(public, hand).after(play);
                (features, network.worth(&features) - f32::from(ending.outcome().halves()) / 2.0)
            }));
            let mean = errors.iter().map(|(_, error)| error).sum::<f32>() / errors.len() as f32;
            for (features, error) in &errors {
                network.add_gradient(features, error - mean, gradient);
            }
        }
        policy.sample(public, hand, styles[public.turn], random)
    });
}

/// Kingma and Ba's Adam: running means of one weight's gradient and of its square.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f32,
    square: f32,
}

impl Moments {
    fn step(&mut self, gradient: f32) -> f32 {
        self.mean = 0.9 * self.mean + 0.1 * gradient;
        self.square = 0.99 * self.square + 0.01 * gradient * gradient;
        // The constant keeps a feature that is seldom seen from being moved by noise.
        self.mean / (self.square.sqrt() + 0.05)
    }
}

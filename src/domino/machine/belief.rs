//! What the rival may hold, by importance sampling. Hands come from the sampler, which knows only
//! the rival's draws and passes. Each gets an importance weight for the rival's choices.

use super::sampler::{Observation, Sampler};
use super::{Policy, Skill};
use crate::domino::rules::{TileSet, View};
use crate::random::Random;

/// One possible rival.
#[derive(Clone, Copy)]
pub struct Sample {
    pub hand: TileSet,
    pub skill: Skill,
    /// The importance weight: the chance that this rival would have played as the real one did.
    pub weight: f64,
}

pub struct Belief {
    sampler: Sampler,
    observations: Vec<Observation>,
    unseen: TileSet,
}

impl Belief {
    pub fn new(view: &View) -> Self {
        let (sampler, observations) = Sampler::new(view);
        Self { sampler, observations, unseen: view.unseen() }
    }

    /// The same belief, with a weight of 1 for every hand.
    pub fn blind_to_choices(self) -> Self {
        Self { observations: Vec::new(), ..self }
    }

    pub fn sample(&self, policy: Policy, random: &mut Random) -> Sample {
        let (batches, skill) = (self.sampler.sample(random), Skill::of_a_stranger(random));
        let received = |count: usize| batches.into_iter().take(count).collect::<TileSet>();
        let likelihood = |Observation { before, play, batches }: &Observation| {
            let hand_then = received(*batches) - before.laid;
            f64::from(policy.likelihood(before, hand_then, skill, *play))
        };
        let weight = self.observations.iter().map(likelihood).product();
        Sample { hand: received(batches.len()) & self.unseen, skill, weight }
    }
}

//! What the rival may hold, by importance sampling. Hands come from the sampler, which knows only
//! the rival's draws and passes. Each gets an importance weight for the rival's choices.

use super::sampler::{Observation, Sampler};
use crate::common::Random;
use crate::domino::machine::style::policy::Policy;
use crate::domino::machine::style::softmax::Style;
use crate::domino::rules::{TileSet, View};

/// One possible rival.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub hand: TileSet,
    pub style: &'a Style,
    /// The importance weight: the chance that this rival would have played as the real one did.
    pub weight: f64,
}

pub struct Belief<'a> {
    /// The styles that the rival may have.
    styles: &'a [Style],
    sampler: Sampler,
    observations: Vec<Observation>,
    unseen: TileSet,
}

impl<'a> Belief<'a> {
    pub fn new(view: &View, styles: &'a [Style]) -> Self {
        let (sampler, observations) = Sampler::new(view);
        Self { styles, sampler, observations, unseen: view.unseen() }
    }

    /// The same belief, with a weight of 1 for every hand.
    pub fn blind_to_choices(self) -> Self {
        Self { observations: Vec::new(), ..self }
    }

    pub fn sample(&self, policy: Policy, random: &mut Random) -> Sample<'a> {
        let (batches, style) = (self.sampler.sample(random), Style::draw(self.styles, random));
        let received = |count: usize| batches.into_iter().take(count).collect::<TileSet>();
        let likelihood = |Observation { before, play, batches }: &Observation| {
            let hand_then = received(*batches) - before.laid;
            f64::from(policy.likelihood(before, hand_then, style, *play))
        };
        let weight = self.observations.iter().map(likelihood).product();
        Sample { hand: received(batches.len()) & self.unseen, style, weight }
    }
}

//! What the rival may hold, by importance sampling. Hands come from the sampler, which knows only
//! the rival's draws and passes. Each gets an importance weight for the rival's choices.

use super::sampler::Sampler;
use super::{Policy, Public, Skill};
use crate::domino::rules::{Move, Sighting, TileSet, View};
use crate::random::Random;

/// A move that the rival made without drawing first.
struct Observation {
    before: Public,
    play: Move,
    /// How many of the sampler's batches the rival had received.
    batches: usize,
}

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
        let rival = Public::of(view).turn.other();
        let (mut observations, mut batches) = (Vec::new(), 1);
        let mut events = Public::replay(view).filter(|(before, _)| before.turn == rival);
        while let Some((before, sighting)) = events.next() {
            match sighting {
                Sighting::Played(play) => observations.push(Observation { before, play, batches }),
                Sighting::Drew(count) => {
                    // A drawn tile is forced, and its side says little, so that move is skipped.
                    let played = matches!(events.next(), Some((_, Sighting::Played(_))));
                    let kept = count - usize::from(played);
                    batches += usize::from(kept > 0);
                }
                Sighting::Passed => {}
            }
        }
        Self { sampler: Sampler::new(view), observations, unseen: view.unseen() }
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

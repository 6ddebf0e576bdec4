//! What the rival may hold: sampled hands, weighted by how well they explain the rival's choices.

use super::sampler::Sampler;
use super::{Policy, Public, Skill};
use crate::domino::rules::{Move, Sighting, TileSet, View};
use crate::random::Random;

/// A move that the rival made without drawing first.
struct Choice {
    before: Public,
    play: Move,
    /// How many of the sampler's batches the rival had received.
    batches: usize,
}

#[derive(Clone, Copy)]
pub struct Guess {
    pub hand: TileSet,
    pub skill: Skill,
    /// The chance that a rival of this skill, with these tiles, would have played as ours did.
    pub weight: f64,
}

pub struct Belief {
    sampler: Sampler,
    choices: Vec<Choice>,
    unseen: TileSet,
}

impl Belief {
    pub fn new(view: &View) -> Self {
        let rival = Public::of(view).turn.other();
        let (mut choices, mut batches) = (Vec::new(), 1);
        let mut events = Public::replay(view).filter(|(before, _)| before.turn == rival);
        while let Some((before, sighting)) = events.next() {
            match sighting {
                Sighting::Played(play) => choices.push(Choice { before, play, batches }),
                Sighting::Drew(count) => {
                    batches += usize::from(count > 1);
                    // The drawn tile was forced, and its side says little of the hand.
                    events.next();
                }
                Sighting::Passed => {}
            }
        }
        Self { sampler: Sampler::new(view), choices, unseen: view.unseen() }
    }

    /// The same belief, drawing nothing from the rival's choices.
    pub fn blind_to_choices(self) -> Self {
        Self { choices: Vec::new(), ..self }
    }

    pub fn guess(&self, policy: Policy, random: &mut Random) -> Guess {
        let (batches, skill) = (self.sampler.sample(random), Skill::of_a_stranger(random));
        let received = |count: usize| batches.into_iter().take(count).collect::<TileSet>();
        let likelihood = |Choice { before, play, batches }: &Choice| {
            f64::from(policy.likelihood(before, received(*batches) - before.laid, skill, *play))
        };
        let weight = self.choices.iter().map(likelihood).product();
        Guess { hand: received(batches.len()) & self.unseen, skill, weight }
    }
}

//! Finds the styles that explain a player's past choices, by Metropolis sampling.
//!
//! The result is many styles and not the best one, so that a few games leave the machine in doubt
//! and many make it sure. The numbers here were chosen by judgement, and checked by how well the
//! styles foresee the later moves of scripted players. No command makes them.

use rand::RngExt;

use super::{ByTrait, Policy, Style, Trait};
use crate::common::{Random, Seed};
use crate::domino::machine::public::Public;
use crate::domino::rules::{Move, Moves, View};

/// How many games or hands are learnt from.
pub const MEMORY: usize = 20;
/// Each older game's weight is multiplied by this.
const DECAY: f64 = 0.95;
/// The last few games are also fitted by themselves, in case the player has changed style.
const RECENT: usize = 3;
/// How many styles are kept from each fit.
const STYLES: usize = 32;
const RECENT_STYLES: usize = 8;
/// The steps of a fit. The first half is burn-in, and the styles come from the second.
const STEPS: usize = 4096;

/// A turn with several moves, and the one that was made.
pub struct Choice {
    pub moves: Vec<ByTrait>,
    pub chosen: usize,
}

/// A training example: the choices of one finished game or hand.
pub type Example = Vec<Choice>;

impl Choice {
    /// `None` if the turn shows nothing of a style: `play` was forced, or it ended the game.
    pub fn new(view: &View, play: Move) -> Option<Self> {
        if !view.moves().is_choice() || play.tiles() == view.hand {
            return None;
        }
        let chosen = view.moves().position(|each| each == play.canonical(view.ends))?;
        Some(Self { moves: Policy::tuned().traits_of_moves(&Public::of(view), view.hand), chosen })
    }

    /// The chance that a player of `style` would have made the same move.
    pub fn likelihood(&self, style: &Style) -> f64 {
        let odds = &mut [0.0; Moves::MOST][..self.moves.len()];
        for (index, traits) in self.moves.iter().enumerate() {
            odds[index] = style.appeal(traits);
        }
        style.turn_into_odds(odds);
        f64::from(odds[self.chosen] / odds.iter().sum::<f32>())
    }
}

/// The styles that the player of `examples` may have. The examples come oldest first.
pub fn styles(examples: &[Example]) -> Vec<Style> {
    if examples.is_empty() {
        return Vec::new();
    }
    let recent = fit(latest(examples, RECENT)).into_iter().step_by(STYLES / RECENT_STYLES);
    fit(examples).into_iter().chain(recent).collect()
}

pub fn latest(examples: &[Example], count: usize) -> &[Example] {
    &examples[examples.len().saturating_sub(count)..]
}

/// Styles sampled from the posterior distribution, given `examples`.
pub fn fit(examples: &[Example]) -> Vec<Style> {
    sample_posterior(latest(examples, MEMORY), DECAY)
}

/// `fit` for any number of examples, where each counts `decay` times as much as the next.
pub fn sample_posterior(examples: &[Example], decay: f64) -> Vec<Style> {
    // The seed is fixed, so the same games always give the same styles.
    let mut random = Seed(0).random();
    let mut current = Parameters::START;
    let mut score = log_likelihood(&current.style(), examples, decay);
    let mut step = |_| {
        let proposal = current.nudged(&mut random);
        let proposal_score = log_likelihood(&proposal.style(), examples, decay);
        // The prior is uniform over the parameters, so acceptance depends on likelihoods alone.
        if random.random::<f64>().ln() < proposal_score - score {
            (current, score) = (proposal, proposal_score);
        }
        current.style()
    };
    let walk: Vec<Style> = (0..STEPS).map(&mut step).collect();
    walk.into_iter().skip(STEPS / 2).step_by(STEPS / 2 / STYLES).collect()
}

/// How well `style` explains `examples`, of which the last count most.
fn log_likelihood(style: &Style, examples: &[Example], decay: f64) -> f64 {
    examples.iter().fold(0.0, |earlier, example| {
        let likelihood: f64 = example.iter().map(|choice| choice.likelihood(style)).product();
        decay * earlier + likelihood.ln()
    })
}

/// A style as numbers from 0 to 1: one for each trait, then sharpness, then lapses. `style`
/// maps them so that uniform numbers give the prior: what is expected of a player not seen yet.
#[derive(Clone, Copy)]
struct Parameters([f32; Trait::COUNT + 2]);

impl Parameters {
    /// A player who cares for no trait.
    const START: Self = Self([0.5; Trait::COUNT + 2]);
    /// Sharpness, which scales all the weights, ranges from 1 to 2 to this power.
    const DOUBLINGS: f32 = 8.0;
    /// The limits of the share of moves that a player makes at random.
    const LEAST_LAPSE: f32 = 0.002;
    const MOST_LAPSE: f32 = 0.9;

    fn style(self) -> Style {
        let [tastes @ .., sharpness, lapses] = self.0;
        let sharpness = (Self::DOUBLINGS * sharpness).exp2();
        let weight = |of: Trait| {
            // From -2 to 2. A player ignores most traits, so the middle half of the range is 0.
            let taste = 4.0 * tastes[of as usize] - 2.0;
            sharpness * (taste - taste.clamp(-1.0, 1.0)) / of.usual_gap()
        };
        // The sixth power makes a small share of lapses the most likely.
        let lapse = Self::LEAST_LAPSE + Self::MOST_LAPSE * lapses.powi(6);
        Style { weights: Trait::ALL.map(weight), lapse }
    }

    /// The proposal: moves one parameter, wrapping round at 0 and 1. Cubing makes most moves small.
    fn nudged(mut self, random: &mut Random) -> Self {
        let value = &mut self.0[random.random_range(0..Trait::COUNT + 2)];
        *value = (*value + random.random_range(-1.0_f32..1.0).powi(3) / 2.0).rem_euclid(1.0);
        self
    }
}

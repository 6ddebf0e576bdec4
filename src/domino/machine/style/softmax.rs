//! A way of choosing moves: a softmax over their weighted traits, with a share of random moves.

use rand::RngExt;

use super::traits::{ByTrait, Trait};
use crate::common::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// How much the player likes each trait. The larger the weights, the surer the choice.
    pub weights: ByTrait,
    /// The share of moves that are made at random. It is below 1.
    pub lapse: f32,
}

impl Style {
    /// A player who picks any move with equal chance.
    pub const AIMLESS: Self = Self { weights: [0.0; Trait::COUNT], lapse: 0.0 };

    pub const fn liking(mut self, liked: Trait, weight: f32) -> Self {
        self.weights[liked as usize] = weight;
        self
    }

    /// One of `styles`, each being equally likely.
    pub fn draw<'a>(styles: &'a [Self], random: &mut Random) -> &'a Self {
        &styles[random.random_range(0..styles.len())]
    }

    pub fn weight(&self, of: Trait) -> f32 {
        self.weights[of as usize]
    }

    /// How much the player likes a move with these traits.
    #[inline]
    pub fn appeal(&self, traits: &ByTrait) -> f32 {
        let mut appeal = 0.0;
        for each in Trait::ALL {
            appeal += self.weight(each) * traits[each as usize];
        }
        appeal
    }

    /// Turns the appeals of one turn's moves into odds, which are in proportion to their chances.
    #[inline]
    pub fn turn_into_odds(&self, appeals: &mut [f32]) {
        let top = appeals.iter().copied().fold(f32::MIN, f32::max);
        appeals.iter_mut().for_each(|slot| *slot = power_decay(top - *slot));
        let mean = appeals.iter().sum::<f32>() / appeals.len() as f32;
        appeals.iter_mut().for_each(|odds| *odds += self.lapse * (mean - *odds));
    }
}

/// `(1 + x/8)^-8`, for `x` of 0 or more. It follows `exp(-x)` only while `x` is small, and then has
/// a heavier tail: 0.39 against 0.37 at 1, twice as much at 4, and twelve times as much at 8. So a
/// bad move is rare, and yet never rules a hand out. Plain arithmetic is also quicker than `exp`,
/// and gives the same bits on every platform.
fn power_decay(x: f32) -> f32 {
    let root = 1.0 / (1.0 + x / 8.0);
    let (square, fourth) = (root * root, root * root * (root * root));
    fourth * square * square
}

//! What is proven of a score.

use std::ops::Neg;

use crate::outcome::Outcome;

/// The score lies from `least` to `most`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    /// Wider than any score.
    pub const UNKNOWN: Self = Self { least: -31, most: 31 };

    pub fn exactly(score: i32) -> Self {
        Self { least: score, most: score }
    }

    /// What a null-window search proves by returning `value` for `pivot`.
    pub fn from_test(value: i32, pivot: i32) -> Self {
        match value > pivot {
            true => Self { least: value, ..Self::UNKNOWN },
            false => Self { most: value, ..Self::UNKNOWN },
        }
    }

    /// The bound that tells on which side of `pivot` the score lies, if one does.
    #[inline(always)]
    pub fn answer(self, pivot: i32) -> Option<i32> {
        (self.least > pivot).then_some(self.least).or((self.most <= pivot).then_some(self.most))
    }

    pub fn within(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    pub fn is_exact(self) -> bool {
        self.least >= self.most
    }

    pub fn outcome(self) -> Option<Outcome> {
        match (self.least, self.most) {
            (1.., _) => Some(Outcome::Win),
            (_, ..0) => Some(Outcome::Loss),
            (0, 0) => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// The next question to ask: is the score above this? Questions go from zero outwards, which
    /// settles the outcome first, and most scores are small.
    pub fn pivot(self) -> i32 {
        (-1).min(self.most - 1).max(self.least)
    }
}

/// The same bounds for the other player.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }
}

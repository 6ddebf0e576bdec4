//! What is proven of a score.

use std::ops::Neg;

use crate::common::Outcome;

/// The score lies from `lower` to `upper`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

/// When a search may stop: `Bounds::has_outcome` or `Bounds::is_exact`.
pub type StopRule = fn(Bounds) -> bool;

impl Bounds {
    /// Wider than any score.
    pub const UNKNOWN: Self = Self { lower: -31, upper: 31 };

    pub fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    /// What a test against `alpha` proves by returning `value`.
    pub fn from_test(value: i32, alpha: i32) -> Self {
        match value > alpha {
            true => Self { lower: value, ..Self::UNKNOWN },
            false => Self { upper: value, ..Self::UNKNOWN },
        }
    }

    /// The bound that tells whether the score is above `alpha`, if one does.
    #[inline(always)]
    pub fn answer(self, alpha: i32) -> Option<i32> {
        if self.lower > alpha {
            Some(self.lower)
        } else if self.upper <= alpha {
            Some(self.upper)
        } else {
            None
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bounds of the better of two moves.
    pub fn best(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }

    pub fn is_exact(self) -> bool {
        self.lower >= self.upper
    }

    pub fn has_outcome(self) -> bool {
        self.outcome().is_some()
    }

    pub fn outcome(self) -> Option<Outcome> {
        match (self.lower, self.upper) {
            (1.., _) => Some(Outcome::Win),
            (_, ..0) => Some(Outcome::Loss),
            (0, 0) => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// The next test to make. Tests go from zero outwards, which settles the outcome first, and
    /// most scores are small.
    pub fn next_alpha(self) -> i32 {
        (-1).min(self.upper - 1).max(self.lower)
    }
}

/// The same bounds for the other player.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}

/// The same test for the other player: our score is above `alpha` exactly when theirs is not above
/// this.
#[inline(always)]
pub fn rival_alpha(alpha: i32) -> i32 {
    -alpha - 1
}

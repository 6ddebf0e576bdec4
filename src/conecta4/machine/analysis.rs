//! What each column leads to: proven where the budget allows, estimated elsewhere.
//!
//! The three numbers here were chosen by judgement, and no command makes them.

use std::cmp::Reverse;

use super::{BUDGET, Prover, estimate};
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position};
use crate::outcome::Outcome;

/// Moves of either side that an estimate sees after the column itself.
const ESTIMATE_DEPTH: u32 = 7;
/// An estimate nearer to zero than this is called even.
const EVEN_MARGIN: i32 = 8;
/// Each column's first share of the budget. Shares double, so one hard column starves no other.
const FIRST_SHARE: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leaning {
    Bad,
    Even,
    Good,
}

/// The kinds of column, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Loses,
    /// Nothing is proven, and the estimate is not good.
    Doubtful,
    Draws,
    /// Nothing is proven, and the estimate is good.
    Promising,
    /// It draws at least, and might win.
    CannotLose,
    Wins,
}

/// Greater is better. Equal ranks are equal moves, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub tier: Tier,
    /// The proven bound that tells the columns of a tier apart.
    bound: i32,
    estimate: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    pub column: Column,
    pub bounds: Bounds,
    estimate: i32,
}

impl Judgement {
    /// The estimate, held to whatever was proven.
    pub fn leaning(&self) -> Leaning {
        match self.estimate {
            EVEN_MARGIN.. if self.bounds.upper > 0 => Leaning::Good,
            estimate if estimate <= -EVEN_MARGIN && self.bounds.lower < 0 => Leaning::Bad,
            _ => Leaning::Even,
        }
    }

    pub fn rank(&self) -> Rank {
        let Bounds { lower, upper } = self.bounds;
        let (tier, bound) = match self.bounds.outcome() {
            Some(Outcome::Win) => (Tier::Wins, lower),
            Some(Outcome::Draw) => (Tier::Draws, 0),
            Some(Outcome::Loss) => (Tier::Loses, upper),
            None if lower == 0 => (Tier::CannotLose, 0),
            None if self.leaning() == Leaning::Good => (Tier::Promising, 0),
            // All that matters of the upper bound is whether a win is still possible.
            None => (Tier::Doubtful, upper.min(1)),
        };
        Rank { tier, bound, estimate: if self.bounds.is_exact() { 0 } else { self.estimate } }
    }
}

pub fn advise(prover: &mut Prover, position: Position) -> Vec<Judgement> {
    prover.begin(BUDGET);
    let mut judgements = judge(prover, position);
    refine(prover, position, &mut judgements, |bounds| bounds.outcome().is_some());
    refine(prover, position, &mut judgements, Bounds::is_exact);
    judgements.sort_by_key(|judgement| Reverse(judgement.rank()));
    judgements
}

/// Every open column, from the centre out, before any proof.
pub fn judge(prover: &Prover, position: Position) -> Vec<Judgement> {
    let judgement = |column| Judgement {
        column,
        bounds: prover.known(position, column),
        estimate: estimate::after(position, column, ESTIMATE_DEPTH),
    };
    position.centre_first().map(judgement).collect()
}

/// Searches until the bounds of every column are `enough`, or the budget is spent.
pub fn refine(
    prover: &mut Prover,
    position: Position,
    judgements: &mut [Judgement],
    enough: impl Fn(Bounds) -> bool,
) {
    let mut share = FIRST_SHARE;
    while share <= BUDGET && prover.left() > 0 {
        for Judgement { column, bounds, .. } in judgements.iter_mut() {
            while !enough(*bounds) && prover.narrow(position, *column, bounds, share) {}
        }
        share *= 2;
    }
}

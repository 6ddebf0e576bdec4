//! What each column leads to: proven where the budget allows, estimated elsewhere.

use std::cmp::Reverse;

use super::{BUDGET, Prover, estimate};
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position};
use crate::outcome::Outcome;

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
            EVEN_MARGIN.. if self.bounds.most > 0 => Leaning::Good,
            estimate if estimate <= -EVEN_MARGIN && self.bounds.least < 0 => Leaning::Bad,
            _ => Leaning::Even,
        }
    }

    /// Greater is better. Equal ranks are equal moves, as far as we know.
    pub fn rank(&self) -> (u8, i32, i32) {
        let Bounds { least, most } = self.bounds;
        let estimate = if least == most { 0 } else { self.estimate };
        match (self.bounds.outcome(), self.leaning()) {
            (Some(Outcome::Win), _) => (5, least, estimate),
            // A column that cannot lose and might win is better than a draw, and than a gamble.
            (None, _) if least == 0 => (4, 0, estimate),
            (None, Leaning::Good) => (3, 0, estimate),
            (Some(Outcome::Draw), _) => (2, 0, 0),
            (None, _) => (1, most.min(1), estimate),
            (Some(Outcome::Loss), _) => (0, most, estimate),
        }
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

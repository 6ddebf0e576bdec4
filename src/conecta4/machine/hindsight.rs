//! Finds the blunders of a game: the moves that changed its result under perfect play.
//!
//! The three numbers here were chosen by judgement, and no command makes them.

use super::{BUDGET, Prover, estimate};
use crate::conecta4::rules::Column;
use crate::conecta4::solver::Position;
use crate::outcome::Outcome;

/// Nodes for a whole game, and for one test within it.
const GAME_BUDGET: u64 = 2 * BUDGET;
const TEST_BUDGET: u64 = BUDGET;
/// A loss within this many moves of either side is one that a player could have seen coming.
const IN_SIGHT: u32 = 5;

/// A move that is proven to have turned a win into a draw or a loss, or a draw into a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// Into the game's moves.
    pub index: usize,
    /// The best outcome that its player could force, before the move and after it.
    pub before: Outcome,
    pub after: Outcome,
    pub better: Column,
}

#[derive(Debug, Default)]
pub struct Hindsight {
    pub blunders: Vec<Blunder>,
    /// The moves that the budget could not judge. Like `blunders`, in the order played.
    pub unproven: Vec<usize>,
    /// The last move that walked into a quick loss, and a column that held out longer.
    pub collapse: Option<(usize, Column)>,
}

/// Works from the last move back, where proofs are short and help the longer ones.
pub fn look_back(prover: &mut Prover, moves: &[(Position, Column)], step: impl Fn()) -> Hindsight {
    prover.begin(GAME_BUDGET);
    let mut hindsight = Hindsight::default();
    // The best outcome that the next move's player could force. This move leaves its reverse.
    let mut next_had: Option<Outcome> = None;
    for (index, &(position, played)) in moves.iter().enumerate().rev() {
        let left =
            next_had.map(Outcome::reversed).or_else(|| prover.known(position, played).outcome());
        let best = best_column(prover, position, played, left);
        match (best, left) {
            (Some((before, better)), Some(after)) if before > after => {
                hindsight.blunders.insert(0, Blunder { index, before, after, better });
            }
            // The game was lost already, or the move kept the best outcome.
            (Some((Outcome::Loss, _)), _) | (Some(_), Some(_)) => {}
            _ => hindsight.unproven.insert(0, index),
        }
        next_had = best.map(|(outcome, _)| outcome);
        hindsight.collapse =
            hindsight.collapse.or_else(|| Some((index, way_out(position, played)?)));
        step();
    }
    hindsight
}

/// A column that avoids the quick loss that `played` allows.
fn way_out(position: Position, played: Column) -> Option<Column> {
    let worth = |column: &Column| estimate::after(position, *column, IN_SIGHT);
    let best = estimate::is_loss(worth(&played)).then(|| position.columns().max_by_key(worth))?;
    best.filter(|column| !estimate::is_loss(worth(column)))
}

/// The best outcome in `position` and a column that gives it, if that can be proven. `left` is the
/// outcome after `played`, where it is known.
fn best_column(
    prover: &mut Prover,
    position: Position,
    played: Column,
    left: Option<Outcome>,
) -> Option<(Outcome, Column)> {
    let mut best = (left.unwrap_or(Outcome::Loss), played);
    let mut columns: Vec<_> = position
        .centre_first()
        .filter(|&column| column != played || left.is_none())
        .map(|column| (column, prover.known(position, column)))
        .collect();
    // The columns that are already known to win come first.
    columns.sort_by_key(|(_, bounds)| -bounds.lower.max(0));
    let mut complete = true;
    for (column, mut bounds) in columns {
        // The sign of a score is its outcome.
        let to_beat = i32::from(best.0.halves()) - 1;
        while bounds.upper.signum() > to_beat
            && bounds.outcome().is_none()
            && prover.narrow(position, column, &mut bounds, TEST_BUDGET)
        {}
        match bounds.outcome() {
            Some(outcome) if outcome > best.0 => best = (outcome, column),
            None if bounds.upper.signum() > to_beat => complete = false,
            _ => {}
        }
    }
    (complete || best.0 == Outcome::Win).then_some(best)
}

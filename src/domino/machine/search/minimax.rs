//! The payoff of perfect play once the boneyard is empty: negamax with alpha-beta pruning and a
//! transposition table.

use std::collections::HashMap;

use super::goal::{Goal, Payoff};
use crate::domino::rules::{Ends, Move, Moves, Showdown, Tile, TileSet};

/// The positions that one turn may search. It was chosen by judgement, to keep the wait short.
const MOST_POSITIONS: usize = 150_000;
/// In the move ordering, the penalty for each tile that the rival can answer with. Each tile that
/// we can follow with is a bonus of 1.
const RIVAL_ANSWER: i32 = 4;

/// Bounds on a payoff: those that are proven, or the alpha and beta of a search.
#[derive(Clone, Copy)]
struct Window {
    low: Payoff,
    high: Payoff,
}

impl Window {
    const UNBOUNDED: Self = Self { low: -Payoff::MAX, high: Payoff::MAX };

    fn for_the_rival(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }
}

/// From the side of the player on turn.
#[derive(Clone, Copy)]
pub struct Position {
    pub hand: TileSet,
    pub rival: TileSet,
    pub ends: Ends,
}

impl Position {
    /// The key does not depend on the order of the two ends.
    fn key(self) -> u64 {
        let pair = Tile::new(self.ends.left, self.ends.right).index() as u64;
        let hands = (u64::from(self.hand.bits()) << Tile::COUNT) | u64::from(self.rival.bits());
        (pair << (2 * Tile::COUNT)) | hands
    }

    /// Moves that leave the rival few answers and us many settle the matter soonest.
    fn promise_of(self, play: Move) -> i32 {
        let fitting = play.ends_after(Some(self.ends)).fitting();
        let (followers, answers) = ((self.hand - play.tiles()) & fitting, self.rival & fitting);
        followers.len() as i32 - RIVAL_ANSWER * answers.len() as i32
    }
}

/// Every method gives `None` once the positions allowed are spent.
pub struct Minimax {
    goal: Goal,
    known: HashMap<u64, Window>,
    positions_left: usize,
}

impl Minimax {
    /// Unless it is told otherwise, it takes the holder of `goal` to be on turn.
    pub fn new(goal: Goal) -> Self {
        Self { goal, known: HashMap::new(), positions_left: MOST_POSITIONS }
    }

    /// The payoff of `play`, held within the goal's limits.
    pub fn payoff_of(&mut self, position: Position, play: Move) -> Option<Payoff> {
        let limits = self.limits();
        Some(self.after(position, play, limits)?.clamp(limits.low, limits.high))
    }

    /// The move of highest `priority` among those with the best payoff.
    pub fn best_move(
        &mut self,
        position: Position,
        priority: impl Fn(Move) -> i32,
    ) -> Option<Move> {
        self.best(position, self.limits(), priority)?.1
    }

    fn limits(&self) -> Window {
        let (low, high) = self.goal.limits();
        Window { low, high }
    }

    /// Here and below, a payoff at or beyond an edge of `window` is only a bound.
    fn after(&mut self, position: Position, play: Move, window: Window) -> Option<Payoff> {
        let rival = position.rival;
        let (hand, ends) = (position.hand - play.tiles(), play.ends_after(Some(position.ends)));
        if hand.is_empty() || !(hand | rival).meets(ends.fitting()) {
            Some(self.goal.payoff(Showdown { hand, rival }))
        } else if rival.meets(ends.fitting()) {
            let rivals_turn = Position { hand: rival, rival: hand, ends };
            Some(-self.solve(rivals_turn, window.for_the_rival())?)
        } else {
            // The rival passes.
            self.solve(Position { hand, rival, ends }, window)
        }
    }

    fn solve(&mut self, position: Position, window: Window) -> Option<Payoff> {
        let mut known = self.known.get(&position.key()).copied().unwrap_or(Window::UNBOUNDED);
        if known.high <= window.low {
            return Some(known.high);
        }
        if known.low >= window.high || known.low == known.high {
            return Some(known.low);
        }
        self.positions_left = self.positions_left.checked_sub(1)?;
        let (payoff, _) = self.best(position, window, |play| position.promise_of(play))?;
        if payoff > window.low {
            known.low = payoff;
        }
        if payoff < window.high {
            known.high = payoff;
        }
        self.known.insert(position.key(), known);
        Some(payoff)
    }

    fn best(
        &mut self,
        position: Position,
        mut window: Window,
        priority: impl Fn(Move) -> i32,
    ) -> Option<(Payoff, Option<Move>)> {
        let mut moves = [None; Moves::MOST];
        moves
            .iter_mut()
            .zip(Moves::of(position.hand, Some(position.ends)))
            .for_each(|(slot, play)| *slot = Some((priority(play), play)));
        let count = moves.iter().flatten().count();
        moves[..count].sort_by_key(|entry| entry.map(|(priority, _)| -priority));
        let (mut best, mut best_move) = (Window::UNBOUNDED.low, None);
        for (_, play) in moves.into_iter().flatten() {
            let payoff = self.after(position, play, window)?;
            best = best.max(payoff);
            if payoff > window.low || best_move.is_none() {
                best_move = Some(play);
                window.low = window.low.max(payoff);
            }
            if payoff >= window.high {
                break;
            }
        }
        Some((best, best_move))
    }
}

//! A shallow alpha-beta search with a static evaluation at its leaves. It proves nothing.
//!
//! The four weights of the evaluation were chosen by judgement: no fit is on record, and no
//! command makes them. `tapicu duel` shows what a change to them does.

use crate::conecta4::rules::{CellSet, Column, Direction, Lines};
use crate::conecta4::solver::Position;

/// For each line that a side can still complete and has a disc in.
const BEGUN_LINE: usize = 1;
/// Bonus for a line that holds two discs.
const HALF_MADE_LINE: usize = 2;
/// For each empty cell that would complete a line.
const THREAT: usize = 4;
/// Bonus for a threat on a row that zugzwang will give its owner.
const THREAT_ON_OWN_ROW: usize = 14;

/// Beyond any evaluation. A sooner win is worth a further `WIN` for each empty cell.
pub const WIN: i32 = 1000;

/// The worth of playing `column`, looking `depth` further moves ahead.
pub fn after(position: Position, column: Column, depth: u32) -> i32 {
    Lookahead { overlooked: CellSet::EMPTY }.after(position, column, depth)
}

#[derive(Clone, Copy)]
pub struct Lookahead {
    /// Threats that go unnoticed. The search never thinks of a reply on one of these cells.
    pub overlooked: CellSet,
}

impl Lookahead {
    pub fn after(self, position: Position, column: Column, depth: u32) -> i32 {
        self.alpha_beta(position, column, depth, -i32::MAX, i32::MAX)
    }

    /// The worth that `after` gives, exact only where it lies between `alpha` and `beta`.
    fn alpha_beta(
        self,
        position: Position,
        column: Column,
        depth: u32,
        alpha: i32,
        mut beta: i32,
    ) -> i32 {
        if position.wins_with(column) {
            return WIN * position.empty() as i32;
        }
        let next = position.after(column);
        if next.empty() == 0 {
            return 0;
        }
        let replies = next.filled().landings() - self.overlooked;
        if depth == 0 || replies.is_empty() {
            return self.evaluate(next);
        }
        // The rival picks the reply that is worst for us.
        let is_reply = |&column: &Column| replies.meets(CellSet::column(column));
        for reply in Column::CENTRE_FIRST.into_iter().filter(is_reply) {
            beta = beta.min(-self.alpha_beta(next, reply, depth - 1, -beta, -alpha));
            if beta <= alpha {
                break;
            }
        }
        beta
    }

    /// The static evaluation, for the side that has just moved.
    fn evaluate(self, position: Position) -> i32 {
        let rivals_rows = CellSet::movers_rows(position.empty());
        self.prospects(position.passed(), !rivals_rows) - self.prospects(position, rivals_rows)
    }

    /// The open lines and the threats of the side to move.
    fn prospects(self, position: Position, own_rows: CellSet) -> i32 {
        let (own, threats) = (position.own(), position.threats() - self.overlooked);
        let mut worth = THREAT * threats.len() + THREAT_ON_OWN_ROW * (threats & own_rows).len();
        for direction in Direction::ALL {
            let open = Lines::within(own | !position.filled(), direction);
            worth +=
                BEGUN_LINE * open.through(own).len() + HALF_MADE_LINE * open.through_two(own).len();
        }
        worth as i32
    }
}

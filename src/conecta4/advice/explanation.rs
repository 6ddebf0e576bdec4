//! A mistake explained: what follows from it, and the column that the hint would name, with why.

use super::hint::analyse;
use super::mistake::{Kind, Mistake};
use super::reason::Reason;
use super::sequel::Sequel;
use crate::conecta4::machine::{Judgement, Machine, QUICK};
use crate::conecta4::rules::{Column, Direction, Lines};
use crate::ply::Ply;

pub struct Explanation {
    pub punishment: Sequel,
    pub better: Column,
    pub reason: Reason,
    pub tip: Option<Tip>,
}

/// A rule of thumb, for a mistake whose result is too far off to be worked out at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// The open lines through the better cell, and through the one played, if that is half as
    /// many again.
    OpenLines([usize; 2]),
    /// The move with this number was a mistake of a kind that can be seen coming.
    LookAhead(Ply, Kind),
    /// If the rival always answers in the same column, the player gets the odd rows, or else the
    /// even ones. So those are the rows for a threat.
    OwnRows { are_odd: bool },
}

impl Explanation {
    /// `plain` is the tip for a plainer mistake of the same player, if there is one.
    pub fn of(machine: &mut Machine, mistake: Mistake, plain: Option<Tip>) -> Self {
        let finer = Mistake::of(&analyse(machine, mistake.played.position), mistake.played.column);
        // The hint has a smaller budget than the review, and may not prove as much.
        let is_as_sure = |finer: &Mistake| finer.best.outcome() == mistake.best.outcome();
        let Mistake { played, best, .. } = finer.filter(is_as_sure).unwrap_or(mistake);
        let punishment = Sequel::of(machine, played);
        let [more, fewer] = [best, played].map(open_lines);
        let are_odd = played.position.empty().is_multiple_of(2);
        let tip = match punishment.key_threat {
            _ if played.ends_within(QUICK) || best.ends_within(QUICK) => None,
            None if 2 * more > 3 * fewer => Some(Tip::OpenLines([more, fewer])),
            _ => plain.or(Some(Tip::OwnRows { are_odd })),
        };
        Self { tip, punishment, better: best.column, reason: Reason::of(machine, best, &[]) }
    }
}

/// The lines through the column's cell that one side or the other could still complete.
fn open_lines(Judgement { position, column, .. }: Judgement) -> usize {
    let count =
        |cells, direction| Lines::within(cells, direction).through(position.landing(column)).len();
    let empty = !position.filled();
    let (own, rivals) = (position.own() | empty, position.passed().own() | empty);
    // An empty line is open to both, and counts once.
    let along =
        |direction| count(own, direction) + count(rivals, direction) - count(empty, direction);
    Direction::ALL.into_iter().map(along).sum()
}

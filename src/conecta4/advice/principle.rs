//! The rules of play that a person can apply by looking at the board. No test here uses the solver.

use crate::conecta4::rules::{CellSet, Column, Direction, Lines};
use crate::conecta4::solver::Position;

/// From the most basic on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Principle {
    WinNow,
    Block,
    NotUnder,
    MakeTwo,
    StopTwo,
    ForcedRun,
    KeepThreat,
    OddEven,
    /// Only advice: it never makes a mistake.
    OpenLines,
}

impl Principle {
    /// Each principle with its name in `history.dat`, in the order of their declaration.
    const KEYS: [(Self, &str); 9] = [
        (Self::WinNow, "win-now"),
        (Self::Block, "block"),
        (Self::NotUnder, "not-under"),
        (Self::MakeTwo, "make-two"),
        (Self::StopTwo, "stop-two"),
        (Self::ForcedRun, "forced-run"),
        (Self::KeepThreat, "keep-threat"),
        (Self::OddEven, "odd-even"),
        (Self::OpenLines, "open-lines"),
    ];

    pub fn key(self) -> &'static str {
        Self::KEYS[self as usize].1
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::KEYS.into_iter().find(|(_, name)| *name == key).map(|(principle, _)| principle)
    }

    /// The test of a move: the cells that show the principle at work in it, if any do.
    pub fn cells(self, position: Position, column: Column) -> CellSet {
        let landing = position.landing(column);
        if position.wins_with(column) {
            return if self == Self::WinNow { landing } else { CellSet::EMPTY };
        }
        let next = position.after(column);
        let (own, rivals, playable) =
            (next.passed().threats(), position.passed().threats(), next.filled().landings());
        // A threat forces nothing if the rival can win instead of blocking it.
        let forcing = if next.can_win_now() { CellSet::EMPTY } else { own & playable };
        match self {
            Self::WinNow => CellSet::EMPTY,
            // The rival's threat that the move takes.
            Self::Block => rivals & landing,
            // The rival's threat that the move makes playable.
            Self::NotUnder => rivals & landing.above(),
            // Threats that can both be played, or that stand one on top of the other.
            Self::MakeTwo if forcing.has_several() => forcing,
            Self::MakeTwo if own.meets(forcing.above()) => forcing | forcing.above(),
            Self::MakeTwo => CellSet::EMPTY,
            // The two threats with which the rival can answer.
            Self::StopTwo => {
                let mut answers = next.centre_first().map(|reply| Self::MakeTwo.cells(next, reply));
                answers.find(|cells| !cells.is_empty()).unwrap_or_default()
            }
            // The cell that the rival now has to block.
            Self::ForcedRun => forcing,
            // The player's own threat that the move lets the rival block.
            Self::KeepThreat => position.threats() & landing.above(),
            // The new threats that stand, because nobody can play there yet.
            Self::OddEven => own - position.threats() - playable,
            // The move's cell, if no other lies on more open lines.
            Self::OpenLines => {
                let most = position.columns().map(|each| open_lines(position, each)).max();
                if Some(open_lines(position, column)) == most { landing } else { CellSet::EMPTY }
            }
        }
    }

    pub fn applies(self, position: Position, column: Column) -> bool {
        !self.cells(position, column).is_empty()
    }
}

/// The lines through the column's cell that one side or the other could still complete.
pub fn open_lines(position: Position, column: Column) -> usize {
    let count =
        |cells, direction| Lines::within(cells, direction).through(position.landing(column)).len();
    let empty = !position.filled();
    let (own, rivals) = (position.own() | empty, position.passed().own() | empty);
    // An empty line is open to both, and counts once.
    let along =
        |direction| count(own, direction) + count(rivals, direction) - count(empty, direction);
    Direction::ALL.into_iter().map(along).sum()
}

//! The rules of play that a person can apply by looking at the board. No test here uses the solver.

use crate::common::Course;
use crate::conecta4::rules::{Cell, CellSet, Column, Direction, Lines};
use crate::conecta4::solver::Position;

/// The forced blocks that a person is taught to look through. The win then comes within 4 turns.
const LONGEST_RUN: usize = 2;

/// From the most basic on, which is the order in which a player applies them.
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
    /// This and the next are only advice: they never make a mistake.
    RowGaps,
    OpenLines,
}

impl Principle {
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
        let rows = CellSet::movers_rows(position.empty());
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
            // A line of the player's pair, if the move hands the rival its gap on the player's rows.
            Self::RowGaps => pair_through(position, landing.above() & rows),
            // The move's cell, if no other lies on more open lines.
            Self::OpenLines if open_lines(position, column) == most_open_lines(position) => landing,
            Self::OpenLines => CellSet::EMPTY,
        }
    }

    pub fn applies(self, position: Position, column: Column) -> bool {
        !self.cells(position, column).is_empty()
    }

    /// Whether the principle only forbids playing under some cell, which leaves most columns open.
    pub fn only_forbids(self) -> bool {
        matches!(self, Self::NotUnder | Self::KeepThreat | Self::RowGaps)
    }
}

impl Course for Principle {
    type Position = Position;
    type Move = Column;

    const COUNTING: Self = Self::OpenLines;

    fn moves(position: &Position) -> Vec<Column> {
        position.centre_first().collect()
    }

    fn merit(self, &position: &Position, column: Column) -> isize {
        let applies = || isize::from(self.applies(position, column));
        let allows = |test: &dyn Fn(Position, Column) -> bool| {
            let next = (!position.wins_with(column)).then(|| position.after(column));
            isize::from(next.is_some_and(|next| next.columns().any(|reply| test(next, reply))))
        };
        let runs = |position, column| wins_by_force(position, column, LONGEST_RUN);
        let stands = |position, column| !good_threats(position, column).is_empty();
        match self {
            Self::WinNow | Self::Block | Self::MakeTwo => applies(),
            Self::NotUnder | Self::StopTwo | Self::KeepThreat | Self::RowGaps => -applies(),
            Self::ForcedRun if runs(position, column) => 1,
            Self::ForcedRun => -allows(&runs),
            Self::OddEven => isize::from(stands(position, column)) - 2 * allows(&stands),
            Self::OpenLines => open_lines(position, column) as isize,
        }
    }
}

/// Whether the move wins, or makes two threats after at most `blocks` forced blocks.
fn wins_by_force(position: Position, column: Column, blocks: usize) -> bool {
    if position.wins_with(column) || Principle::MakeTwo.applies(position, column) {
        return true;
    }
    let block = Principle::ForcedRun.cells(position, column).first().filter(|_| blocks > 0);
    block.is_some_and(|block| {
        let later = position.after(column).after(block.column());
        later.columns().any(|each| wins_by_force(later, each, blocks - 1))
    })
}

/// The standing threats that a safe move makes on the player's own rows. One is worthless above a
/// threat that the rival has on the other rows.
pub fn good_threats(position: Position, column: Column) -> CellSet {
    let (made, rows) =
        (Principle::OddEven.cells(position, column), CellSet::movers_rows(position.empty()));
    if made.is_empty() || position.after(column).can_win_now() {
        return CellSet::EMPTY;
    }
    (made & rows) - (position.passed().threats() - rows).and_higher()
}

/// An open line through `gap` that has two of the mover's discs and is not upright, if there is one.
fn pair_through(position: Position, gap: CellSet) -> CellSet {
    let (own, empty) = (position.own(), !position.filled());
    let pairs = |direction| Lines::within(own | empty, direction).through_two(own).through(gap);
    Direction::SIDEWAYS.into_iter().flat_map(|it| pairs(it).cell_sets()).next().unwrap_or_default()
}

/// The lines through the column's cell that one side or the other could still complete.
pub fn open_lines(position: Position, column: Column) -> usize {
    Direction::ALL.into_iter().map(|it| open_lines_along(position, column, it).len()).sum()
}

/// The `open_lines` of the column that has most.
pub fn most_open_lines(position: Position) -> usize {
    position.columns().map(|column| open_lines(position, column)).max().unwrap_or(0)
}

pub fn open_lines_along(position: Position, column: Column, direction: Direction) -> Lines {
    let open_to = |side: Position| Lines::within(side.own() | !side.filled(), direction);
    open_to(position).union(open_to(position.passed())).through(position.landing(column))
}

/// An empty cell that would give one side four in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub cell: Cell,
    /// The line that a disc there would complete, and its direction.
    pub line: CellSet,
    pub direction: Direction,
}

impl Threat {
    /// The mover's threats among `cells`, from left to right and from the bottom up.
    pub fn among(position: Position, cells: CellSet) -> impl Iterator<Item = Self> {
        (position.threats() & cells).iter().filter_map(move |cell| {
            Direction::ALL.into_iter().find_map(|direction| {
                let lines = Lines::within(position.own() | cell, direction);
                Some(Self { cell, line: lines.cell_sets().next()?, direction })
            })
        })
    }
}

//! Move ordering: which move to try first. It changes the speed, and never a score.
//!
//! The weights were fitted by SPSA (simultaneous perturbation stochastic approximation) to the
//! nodes that 4,000 random positions of 12 to 17 moves took. Neither the program that fitted them
//! nor those positions are in this repository, so they cannot be made again from it. A change is
//! judged by the timings in `docs/solver.md`, and needs a new book: the book stores what is slow.

use super::Position;
use super::node::Node;
use crate::conecta4::rules::{COLUMNS, Cell, CellSet, Column, Direction, Lines, ROWS};

/// For the hash move: the column that the transposition table remembers.
pub const HASH_MOVE: i32 = 20;
/// For each move that is left to whoever has the next choice.
pub const PER_REPLY: i32 = -26;

/// For each threat that the mover has after the move, if it can be played at once.
const FORCING: i32 = 150;
/// If it is one row above a cell that can be played.
const NEAR: i32 = 107;
/// If it is for later, and not directly above a threat of the rival's.
const USABLE: i32 = 52;
/// The same, on a row that zugzwang will give the mover.
const USABLE_ON_OWN_ROW: i32 = 45;
/// If it is on such a row, with no threat of the rival's anywhere under it.
const REACHABLE_ON_OWN_ROW: i32 = 40;
/// For a disc just under a threat of the mover's, which the rival then blocks.
const SPOILS_THREAT: i32 = -64;

/// For each line through the cell that a side can still complete, and again if it has a disc there.
const OWN_OPEN_LINE: i32 = 8;
const OWN_BEGUN_LINE: i32 = 16;
const RIVAL_OPEN_LINE: i32 = 6;
const RIVAL_BEGUN_LINE: i32 = 5;

const TOWARDS_CENTRE: i32 = 20;
const PER_ROW: i32 = 4;
const ON_EVEN_ROW: i32 = 10;

/// The part of a move's priority that depends on its cell alone.
const BY_CELL: [i32; Cell::INDICES] = {
    let (mut priorities, mut number) = ([0; Cell::INDICES], 0);
    while number < COLUMNS * ROWS {
        let (column, row) = (number / ROWS, number % ROWS);
        let from_edge = if column < COLUMNS / 2 { column } else { COLUMNS - 1 - column };
        // Row 0 is the first, so the even rows have odd indices.
        let is_even_row = row % 2 == 1;
        priorities[Cell::new(Column::ALL[column], row).index()] = TOWARDS_CENTRE * from_edge as i32
            + PER_ROW * row as i32
            + ON_EVEN_ROW * is_even_row as i32;
        number += 1;
    }
    priorities
};

/// The lines that a side can still complete, in each direction that crosses columns.
struct OpenLines([Lines; 3]);

impl OpenLines {
    #[inline(always)]
    fn new(discs: CellSet, node: &Node) -> Self {
        // `array::map` would not be inlined here.
        let ([falling, level, rising], cells) = (Direction::SIDEWAYS, discs | !node.filled);
        Self([
            Lines::within(cells, falling),
            Lines::within(cells, level),
            Lines::within(cells, rising),
        ])
    }

    #[inline(always)]
    fn through(&self, cells: CellSet) -> Self {
        let [falling, level, rising] = self.0;
        Self([falling.through(cells), level.through(cells), rising.through(cells)])
    }

    #[inline(always)]
    fn count_through(&self, cell: Cell) -> i32 {
        let [falling, level, rising] = self.through(cell.into()).0;
        (falling.len() + level.len() + rising.len()) as i32
    }
}

/// Gives each move of one node its priority.
pub struct MoveScorer {
    own_open: OpenLines,
    own_begun: OpenLines,
    rival_open: OpenLines,
    rival_begun: OpenLines,
    own_rows: CellSet,
    just_above_rival_threats: CellSet,
    anywhere_above_rival_threats: CellSet,
    just_below_own_threats: CellSet,
}

impl MoveScorer {
    #[inline(always)]
    pub fn new(node: &Node) -> Self {
        let own_open = OpenLines::new(node.own, node);
        let rival_open = OpenLines::new(node.rival(), node);
        Self {
            own_begun: own_open.through(node.own),
            rival_begun: rival_open.through(node.rival()),
            own_open,
            rival_open,
            own_rows: CellSet::movers_rows(node.empty as usize),
            just_above_rival_threats: node.rival_threats.above(),
            anywhere_above_rival_threats: node.rival_threats.and_higher().above(),
            just_below_own_threats: node.own_threats.below(),
        }
    }

    /// Greater for a move that is likelier to end the search soon. `next` is where it leads.
    #[inline(always)]
    pub fn priority(&self, cell: Cell, next: &Node) -> i32 {
        let count = |cells: CellSet| cells.len() as i32;
        // The mover is the rival of the next node.
        let (threats, playable) = (next.rival_threats, next.filled.landings());
        let usable = threats - playable - self.just_above_rival_threats;
        let reachable = threats - playable - self.anywhere_above_rival_threats;
        BY_CELL[cell.index()]
            + FORCING * count(threats & playable)
            + NEAR * count(threats & playable.above())
            + USABLE * count(usable)
            + USABLE_ON_OWN_ROW * count(usable & self.own_rows)
            + REACHABLE_ON_OWN_ROW * count(reachable & self.own_rows)
            + SPOILS_THREAT * i32::from(self.just_below_own_threats.contains(cell))
            + OWN_OPEN_LINE * self.own_open.count_through(cell)
            + OWN_BEGUN_LINE * self.own_begun.count_through(cell)
            + RIVAL_OPEN_LINE * self.rival_open.count_through(cell)
            + RIVAL_BEGUN_LINE * self.rival_begun.count_through(cell)
    }
}

/// The columns that do not lose at once, in the order to try them. The mover has no win in one.
pub fn columns(position: Position) -> Vec<Column> {
    let node = Node::new(position);
    let scorer = MoveScorer::new(&node);
    let mut cells: Vec<Cell> = node.safe_moves().iter().collect();
    cells.sort_by_key(|&cell| -scorer.priority(cell, &node.after(cell.into())));
    cells.into_iter().map(Cell::column).collect()
}

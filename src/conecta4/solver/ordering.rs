//! Move ordering: which move to try first. It changes the speed, and never a score.
//!
//! The weights were fitted by SPSA (simultaneous perturbation stochastic approximation) to the
//! nodes that random positions of 10 to 18 moves took. The program that fitted them is not in this
//! repository, so they cannot be made again from it. A change is judged by the timings in
//! `docs/solver.md`.

use super::branches::Branch;
use super::history::History;
use super::node::Node;
use crate::conecta4::rules::{CellSet, Column, Direction, Lines};

/// A weight for each role that the mover can have: the first player holding out, the first player
/// trying to win, the second holding out, and the second trying to win.
type Weight = [i32; 4];

/// For the column that the transposition table remembers.
const HASH_MOVE: Weight = [355, 169, 213, 355];
/// For each point of the cell's history, in all positions and in those with the same threats.
const HISTORY: Weight = [13, 25, 11, 30];
const HISTORY_WITH_THREATS: Weight = [3, 14, 5, 13];

/// For a move whose answers are forced until the mover has the next choice.
const KEEPS_TURN: Weight = [1063, 1031, 1206, 961];
const PER_FORCED_MOVE: Weight = [258, -16, 207, 30];
/// For each move that is left to whoever has the next choice.
const PER_REPLY: Weight = [-216, -256, -95, -207];

/// For each threat that the mover then has one row above a cell that can be played.
const NEAR_THREAT: Weight = [823, 741, 739, 674];
/// For each such threat that is not directly above a threat of the rival's.
const USABLE_THREAT: Weight = [263, 278, 319, 140];
/// For each such threat that is directly above another of the mover's.
const STACKED_THREAT: Weight = [183, 137, 114, 380];
/// For a threat on a row that zugzwang will give the mover, with none of the rival's under it.
const ZUGZWANG_THREAT: Weight = [567, 371, 334, 421];
/// For a disc just under a threat of the mover's, which the rival then blocks.
const SPOILS_THREAT: Weight = [-897, -1033, -842, -1014];

/// For each line that the mover can then complete within two rows of the discs.
const NEAR_LINE: Weight = [95, 205, 76, 164];
/// For each line that the rival can then complete with the cells that zugzwang gives it.
const RIVAL_ZUGZWANG_LINE: Weight = [-47, 10, -90, -56];
/// For each empty cell that can then still be part of a win. Fewer make a smaller tree.
const LIVE_CELL: Weight = [-56, -109, -59, -93];
/// For each line through the cell that the mover can still complete.
const OWN_OPEN_LINE: Weight = [82, 46, 82, 68];
/// For each line through the cell that a side can still complete and has a disc in.
const OWN_BEGUN_LINE: Weight = [148, 196, 136, 148];
const RIVAL_BEGUN_LINE: Weight = [139, 59, 164, 80];
/// For each such line of the mover's through the cell above, which the rival may now take.
const OWN_LINE_ABOVE: Weight = [-49, -73, -19, -56];

const TOWARDS_CENTRE: Weight = [207, 78, 251, 63];
/// This much more for each empty cell above `EARLY`. The fit saw few such positions, and these two
/// numbers were chosen by trial on the empty board.
const TOWARDS_CENTRE_EARLY: i32 = 20;
const EARLY: i32 = 32;

const PER_ROW: Weight = [55, 30, 20, -7];
const ON_EVEN_ROW: Weight = [41, 173, 230, 305];

/// Lines in each direction that crosses columns.
#[derive(Clone, Copy)]
struct SidewaysLines([Lines; 3]);

impl SidewaysLines {
    #[inline(always)]
    fn within(cells: CellSet) -> Self {
        // `array::map` would not be inlined here.
        let [falling, level, rising] = Direction::SIDEWAYS;
        Self([
            Lines::within(cells, falling),
            Lines::within(cells, level),
            Lines::within(cells, rising),
        ])
    }

    #[inline(always)]
    fn through(self, cells: CellSet) -> Self {
        let [falling, level, rising] = self.0;
        Self([falling.through(cells), level.through(cells), rising.through(cells)])
    }

    #[inline(always)]
    fn count(self) -> i32 {
        let [falling, level, rising] = self.0;
        (falling.len() + level.len() + rising.len()) as i32
    }
}

/// Gives each move of one node its priority.
pub struct MoveScorer<'a> {
    node: &'a Node,
    history: &'a History,
    hash_column: CellSet,
    /// The index into each `Weight`.
    role: usize,
    own_open: SidewaysLines,
    own_begun: SidewaysLines,
    rival_begun: SidewaysLines,
}

impl<'a> MoveScorer<'a> {
    #[inline(always)]
    pub fn new(
        node: &'a Node,
        alpha: i32,
        history: &'a History,
        hash_move: Option<Column>,
    ) -> Self {
        let own_open = SidewaysLines::within(!node.rival());
        Self {
            node,
            history,
            hash_column: hash_move.map_or(CellSet::EMPTY, CellSet::column),
            role: 2 * node.side() + usize::from(alpha >= 0),
            own_open,
            own_begun: own_open.through(node.own),
            rival_begun: SidewaysLines::within(!node.own).through(node.rival()),
        }
    }

    /// Greater for a move that is likelier to end the search soon.
    #[inline(always)]
    pub fn priority(&self, branch: &Branch) -> i32 {
        self.for_the_cell(branch) + self.for_where_it_leads(branch)
    }

    #[inline(always)]
    fn for_the_cell(&self, &Branch { cell, .. }: &Branch) -> i32 {
        let (node, role) = (self.node, self.role);
        let [history, history_with_threats] = self.history.points(node, cell);
        let towards_centre =
            TOWARDS_CENTRE[role] + TOWARDS_CENTRE_EARLY * (node.empty - EARLY).max(0);
        HASH_MOVE[role] * i32::from(self.hash_column.contains(cell))
            + HISTORY[role] * history
            + HISTORY_WITH_THREATS[role] * history_with_threats
            + SPOILS_THREAT[role] * i32::from(node.own_threats.below().contains(cell))
            + OWN_OPEN_LINE[role] * self.own_open.through(cell.into()).count()
            + OWN_BEGUN_LINE[role] * self.own_begun.through(cell.into()).count()
            + RIVAL_BEGUN_LINE[role] * self.rival_begun.through(cell.into()).count()
            + OWN_LINE_ABOVE[role] * self.own_begun.through(CellSet::from(cell).above()).count()
            + towards_centre * cell.column().steps_in() as i32
            + PER_ROW[role] * cell.row() as i32
            + ON_EVEN_ROW[role] * i32::from(CellSet::EVEN_ROWS.contains(cell))
    }

    #[inline(always)]
    fn for_where_it_leads(&self, branch: &Branch) -> i32 {
        let (child, role) = (&branch.child.node, self.role);
        let (own, threats, rival_threats) = match branch.keeps_turn {
            true => (child.own, child.own_threats, child.rival_threats),
            false => (child.rival(), child.rival_threats, child.own_threats),
        };
        let playable = child.filled.landings();
        let near_cells = (playable | playable.above()) - threats;
        let own_rows = CellSet::movers_rows(self.node.empty as usize);
        let on_own_rows = threats & own_rows;
        let left_to_rival = ((!child.filled - own_rows) | playable) - on_own_rows.and_higher();
        let zugzwang_threats = on_own_rows - rival_threats.and_higher().above();
        let count = |cells: CellSet| cells.len() as i32;
        KEEPS_TURN[role] * i32::from(branch.keeps_turn)
            + PER_FORCED_MOVE[role] * (self.node.empty - child.empty - 1)
            + PER_REPLY[role] * count(child.safe_moves())
            + NEAR_THREAT[role] * count(threats & playable.above())
            + USABLE_THREAT[role] * count(threats - rival_threats.above())
            + STACKED_THREAT[role] * count(threats & threats.above())
            + ZUGZWANG_THREAT[role] * i32::from(!zugzwang_threats.is_empty())
            + NEAR_LINE[role] * SidewaysLines::within(own | near_cells).count()
            + RIVAL_ZUGZWANG_LINE[role]
                * SidewaysLines::within((child.filled - own) | left_to_rival).count()
            + LIVE_CELL[role] * i32::from(branch.child.key.live_cells)
    }
}

//! Move ordering: which move to try first. It changes the speed, and never a score.
//!
//! A move's priority is a weighted sum of its features, and `MoveScorer::describe` is the only list
//! of them. After changing it, or anything else that changes the nodes of a search, fit the weights
//! again with `tapicu tune --solver --out src/conecta4/solver/weights.in`.

use super::branches::Branch;
use super::node::Node;
use super::position::Position;
use crate::conecta4::rules::{Cell, CellSet, Column, Direction, Lines};

/// Something that tells one move from another.
#[derive(Clone, Copy)]
pub struct Feature {
    pub name: &'static str,
    /// The weight that a fit starts from, and the size of a change worth trying. Both were chosen
    /// by judgement.
    pub guess: i16,
    pub nudge: i16,
}

impl Feature {
    pub fn all() -> Vec<Self> {
        let (node, history) = (Node::new(Position::default()), CutoffHistory::new());
        let mut all = Vec::new();
        MoveScorer::new(&node, 0, &history, None, &Weights::default())
            .describe(&Branch::default(), |name, [guess, nudge], _| {
                all.push(Self { name, guess, nudge })
            });
        all
    }
}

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
    fn through_two(self, cells: CellSet) -> Self {
        let [falling, level, rising] = self.0;
        Self([falling.through_two(cells), level.through_two(cells), rising.through_two(cells)])
    }

    #[inline(always)]
    fn count(self) -> i32 {
        let [falling, level, rising] = self.0;
        (falling.len() + level.len() + rising.len()) as i32
    }
}

/// The lines that each side can still complete. A line is *begun* if it has a disc, and *half made*
/// if it has two.
struct OpenLines {
    own: SidewaysLines,
    own_begun: SidewaysLines,
    rival_begun: SidewaysLines,
    rival_half_made: SidewaysLines,
}

impl OpenLines {
    #[inline(always)]
    fn of(node: &Node) -> Self {
        let (own, rival) = (SidewaysLines::within(!node.rival()), SidewaysLines::within(!node.own));
        Self {
            own,
            own_begun: own.through(node.own),
            rival_begun: rival.through(node.rival()),
            rival_half_made: rival.through_two(node.rival()),
        }
    }
}

/// Gives each move of one node its priority.
pub struct MoveScorer<'a> {
    node: &'a Node,
    history: &'a CutoffHistory,
    hash_column: CellSet,
    weights: &'a [i16; FEATURES],
    /// `None` near the horizon, where counting lines costs more than it saves.
    lines: Option<OpenLines>,
}

impl<'a> MoveScorer<'a> {
    #[inline(always)]
    pub fn new(
        node: &'a Node,
        alpha: i32,
        history: &'a CutoffHistory,
        hash_move: Option<Column>,
        weights: &'a Weights,
    ) -> Self {
        let is_near = Stage::of(node, alpha) == Stage::Near;
        Self {
            node,
            history,
            hash_column: hash_move.map_or(CellSet::EMPTY, CellSet::column),
            weights: weights.of_role(node, alpha),
            lines: if is_near { None } else { Some(OpenLines::of(node)) },
        }
    }

    /// Greater for a move that is likelier to end the search soon.
    #[inline(always)]
    pub fn priority(&self, branch: &Branch) -> i32 {
        // Multiplying them all at once avoids a jump for each feature that is 0 or 1.
        let (mut values, mut count) = ([0; FEATURES], 0);
        self.describe(
            branch,
            #[inline(always)]
            |_, _, value| {
                values[count] = value as i16;
                count += 1;
            },
        );
        let mut sum = 0;
        for (index, &value) in values.iter().enumerate() {
            sum += i32::from(value) * i32::from(self.weights[index]);
        }
        sum
    }

    /// Gives `feature` the name, the guess and nudge, and the value of each feature.
    #[inline(always)]
    fn describe(&self, branch: &Branch, mut feature: impl FnMut(&'static str, [i16; 2], i32)) {
        let (node, cell, child) = (self.node, branch.cell, &branch.child.node);
        let [as_reply, with_threats] = self.history.points(node, cell);
        feature("the hash move", [300, 200], self.hash_column.contains(cell).into());
        feature("history as a reply", [20, 6], as_reply);
        feature("history with these threats", [10, 4], with_threats);
        feature("columns from the edge", [150, 80], cell.column().steps_in() as i32);
        feature("on an even row", [200, 150], CellSet::EVEN_ROWS.contains(cell).into());
        feature(
            "under an own threat",
            [-1000, 300],
            node.own_threats.below().contains(cell).into(),
        );

        // Where the move and the forced ones after it lead.
        let (threats, rival_threats) = match branch.keeps_turn {
            true => (child.own_threats, child.rival_threats),
            false => (child.rival_threats, child.own_threats),
        };
        let count = |cells: CellSet| cells.len() as i32;
        feature("keeps the turn", [1000, 300], branch.keeps_turn.into());
        feature("forced moves", [150, 120], node.empty - child.empty - 1);
        feature("moves at the next choice", [-200, 100], count(child.safe_moves()));
        feature("live cells", [-80, 35], branch.child.key.live_cells.into());
        feature("threats one row up", [700, 250], count(threats & child.filled.landings().above()));
        feature("threats not on a rival's", [300, 150], count(threats - rival_threats.above()));

        if let Some(lines) = &self.lines {
            let through_cell = |lines: SidewaysLines| lines.through(cell.into()).count();
            feature("own open lines", [70, 40], through_cell(lines.own));
            feature("own begun lines", [150, 60], through_cell(lines.own_begun));
            feature("rival begun lines", [100, 60], through_cell(lines.rival_begun));
            feature("rival half-made lines", [100, 100], through_cell(lines.rival_half_made));
        }
    }
}

/// As many as one vector multiplication takes.
pub const FEATURES: usize = 16;
pub const ROLES: usize = 12;

/// The weights as `weights.in` has them, with a row for each feature.
pub type WeightTable = [[i16; ROLES]; FEATURES];
pub const FITTED: WeightTable = include!("weights.in");

/// How far off a test's horizon is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Far,
    Middle,
    Near,
}

impl Stage {
    /// The limits were chosen by trial, for speed.
    #[inline(always)]
    pub fn of(node: &Node, alpha: i32) -> Self {
        match node.horizon(alpha) {
            ..=14 => Self::Near,
            15..=26 => Self::Middle,
            _ => Self::Far,
        }
    }
}

/// A weight for each feature and each role that the mover can have.
#[derive(Default)]
pub struct Weights([[i16; FEATURES]; ROLES]);

impl Weights {
    pub fn new(table: &WeightTable) -> Self {
        Self(std::array::from_fn(|role| table.map(|row| row[role])))
    }

    /// Each stage has four roles: the first player holding out, the first trying to win, the second
    /// holding out, and the second trying to win.
    #[inline(always)]
    pub fn of_role(&self, node: &Node, alpha: i32) -> &[i16; FEATURES] {
        &self.0[4 * Stage::of(node, alpha) as usize + 2 * node.side() + usize::from(alpha >= 0)]
    }
}

/// Each unit of reward moves a value this part of the way towards `LIMIT`, and a penalty away.
const FADE: i32 = 64;
const FADE_WITH_THREATS: i32 = 4;
const LIMIT: i32 = 4096;
/// How much value makes one point.
const PER_POINT: i32 = 64;

/// Threats are hashed to this many bits.
const THREAT_BITS: u32 = 7;
/// The fractional parts of the golden ratio and of the square root of 3.
const THREAT_FACTORS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xbb67_ae85_84ca_a73b];

/// A value for each side and cell.
type Values = [[i16; Cell::INDICES]; 2];

/// The history heuristic: a cell that has lately caused cutoffs is tried sooner.
///
/// A cell has one history as a reply to each move, and one for positions with the same threats,
/// where the same cells tend to matter. Its constants were chosen by trial.
pub struct CutoffHistory {
    as_reply: [Values; Cell::INDICES],
    with_threats: [Values; 1 << THREAT_BITS],
}

impl CutoffHistory {
    pub fn new() -> Self {
        let blank = [[0; Cell::INDICES]; 2];
        Self { as_reply: [blank; Cell::INDICES], with_threats: [blank; 1 << THREAT_BITS] }
    }

    /// How well `cell` has done after the last move of `node`, and with its threats.
    #[inline(always)]
    pub fn points(&self, node: &Node, cell: Cell) -> [i32; 2] {
        let points = |values: &Values| i32::from(values[node.side()][cell.index()]) / PER_POINT;
        [points(&self.as_reply[node.last.index()]), points(&self.with_threats[threats_hash(node)])]
    }

    /// Notes a move that was searched in vain before another caused a cutoff.
    #[inline(always)]
    pub fn penalise(&mut self, node: &Node, cell: Cell) {
        self.update(node, cell, -LIMIT, 1);
    }

    /// Notes a cutoff. The cell's history as a reply gains one unit for each move tried before it.
    #[inline(always)]
    pub fn reward(&mut self, node: &Node, cell: Cell, tried_before: usize) {
        self.update(node, cell, LIMIT, tried_before as i32);
    }

    #[inline(always)]
    fn update(&mut self, node: &Node, cell: Cell, target: i32, units: i32) {
        let as_reply = &mut self.as_reply[node.last.index()][node.side()][cell.index()];
        *as_reply += ((target - i32::from(*as_reply)) * units / FADE) as i16;
        let with_threats = &mut self.with_threats[threats_hash(node)][node.side()][cell.index()];
        *with_threats += ((target - i32::from(*with_threats)) / FADE_WITH_THREATS) as i16;
    }
}

#[inline(always)]
fn threats_hash(node: &Node) -> usize {
    let [first, second] = THREAT_FACTORS;
    let mixed = node.own_threats.bits().wrapping_mul(first) ^ node.rival_threats.bits();
    (mixed.wrapping_mul(second) >> (u64::BITS - THREAT_BITS)) as usize
}

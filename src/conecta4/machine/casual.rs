//! The levels that make mistakes: `easy`, and a shallow search of adjustable skill, which is
//! `normal` and every rung of the ladder.
//!
//! The rungs were chosen by trial, to be evenly spaced in `tapicu duel --ladder`.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::analysis::Analysis;
use super::estimate::Lookahead;
use super::prover::Prover;
use crate::common::{Random, Rung};
use crate::conecta4::rules::{CellSet, Column, Direction};
use crate::conecta4::solver::Position;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// Moves of either side that the player sees after its own.
    depth: u32,
    /// The largest noise added to a column's estimate. It cannot hide a win or a loss.
    noise: i32,
    /// On how many turns in 100 the player overlooks the rival's diagonals.
    lapses: u32,
    /// With at most this many empty cells, the player sees to the end of the game.
    foresight: usize,
}

/// From the lowest rung up: depth, noise, lapses and foresight.
const LADDER: [Skill; Rung::COUNT] = [
    Skill::new(1, 900, 100, 0),
    Skill::new(1, 500, 58, 0),
    Skill::new(1, 150, 40, 0),
    Skill::new(1, 66, 31, 0),
    Skill::new(1, 39, 23, 0),
    Skill::new(1, 25, 16, 0),
    Skill::new(3, 20, 6, 0),
    Skill::new(3, 10, 2, 0),
    Skill::new(3, 2, 0, 0),
    Skill::new(5, 2, 0, 28),
    Skill::new(5, 2, 0, 35),
    Skill::new(9, 2, 0, 42),
];

impl Skill {
    pub const NORMAL: Self = Self::new(3, 3, 0, 0);

    const fn new(depth: u32, noise: i32, lapses: u32, foresight: usize) -> Self {
        Self { depth, noise, lapses, foresight }
    }

    pub fn of(rung: Rung) -> Self {
        LADDER[rung.number() - 1]
    }

    pub fn choose(
        self,
        prover: &mut Prover,
        position: Position,
        random: &mut Random,
    ) -> Option<Column> {
        let mut columns: Vec<Column> = position.columns().collect();
        columns.shuffle(random);
        let lookahead = Lookahead { overlooked: self.overlook(position.passed(), random) };
        let noticed = position.passed().threats() - lookahead.overlooked;
        let to_block = noticed & position.filled().landings();
        let ahead =
            (position.empty() <= self.foresight).then(|| Analysis::outcomes(prover, position));
        columns.into_iter().max_by_key(|&column| {
            let outcome = ahead.as_ref().and_then(|ahead| ahead.of(column)?.outcome());
            let worth = lookahead.after(position, column, self.depth);
            let noise = random.random_range(0..self.noise);
            // A block comes first even in a lost game, since the rival may not have seen the win.
            let blocks = to_block.meets(CellSet::column(column));
            (position.wins_with(column), blocks, outcome, worth + noise)
        })
    }

    /// The threats of `rival` that go unnoticed this turn.
    fn overlook(self, rival: Position, random: &mut Random) -> CellSet {
        if self.lapses == 0 {
            return CellSet::EMPTY;
        }
        let attention = random.random_range(0..100);
        let noticed =
            Direction::ALL.into_iter().filter(|&each| attention + ease(each) >= self.lapses);
        noticed.fold(rival.threats(), |left, each| left - rival.own().completing_along(each))
    }
}

/// What is taken off `lapses` for a line that is easier to see than a diagonal.
fn ease(direction: Direction) -> u32 {
    match direction {
        Direction::Up => 40,
        Direction::Right => 15,
        Direction::UpRight | Direction::DownRight => 0,
    }
}

/// Takes a win in one, notices half of the rival's, and otherwise plays anywhere.
pub fn easy(position: Position, random: &mut Random) -> Option<Column> {
    let winning = |position: Position, random: &mut Random| {
        position.columns().filter(|&column| position.wins_with(column)).choose(random)
    };
    winning(position, random)
        .or_else(|| winning(position.passed(), random).filter(|_| random.random()))
        .or_else(|| position.columns().choose(random))
}

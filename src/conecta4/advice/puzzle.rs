//! Positions from real play with one right column, which a principle finds and the solver proves.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::judgement::reason_for;
use super::principle::Principle;
use super::reason::Reason;
use crate::common::{Course, Seed, find_puzzle, habits_to_defeat};
use crate::conecta4::machine::{Analysis, Prover};
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position};

/// The nodes for a candidate's outcomes, and again for its reason. One that needs more is dropped.
const NODES: u64 = 40_000;
/// With fewer open columns, a guess would do.
const FEWEST_COLUMNS: usize = 3;
/// Each game opens with so many random discs, and gives no position before a disc in `FIRST_LOOK`.
const OPENING: usize = 4;
const FIRST_LOOK: Range<usize> = 7..24;
/// The players of the games make one move in so many by the first few lessons at most.
const LAPSE: u32 = 4;

pub struct Puzzle {
    /// From the empty board to the position.
    pub moves: Vec<Column>,
    pub position: Position,
    /// Every other column has a worse outcome.
    pub answer: Column,
    /// The columns that only this principle rules out.
    pub decoys: Vec<Column>,
    /// `None` for a principle that is only advice.
    pub reason: Option<Reason>,
}

impl Puzzle {
    /// `course` has the principles in the order of their lessons.
    pub fn find(course: &[Principle], principle: Principle, grade: usize, seed: Seed) -> Self {
        let prover = &mut Prover::default();
        prover.begin(0);
        let [not_the_last] = habits_to_defeat(seed);
        let candidate = |seed| {
            let puzzle = Self::candidate(course, principle, seed)?;
            // A board looks harder with more discs and more open columns.
            let looks = puzzle.position.discs() * puzzle.position.columns().count();
            let is_blind = not_the_last && puzzle.moves.last() == Some(&puzzle.answer);
            (!is_blind).then_some((looks, puzzle))
        };
        find_puzzle(seed, grade, candidate, |puzzle| puzzle.confirmed(principle, prover))
    }

    /// A position, still unproven, of one game between two players who are taking the course.
    fn candidate(course: &[Principle], principle: Principle, seed: Seed) -> Option<Self> {
        let (random, mut position, mut moves) = (&mut seed.random(), Position::default(), vec![]);
        let first_look = random.random_range(FIRST_LOOK);
        let learnt = course.iter().take_while(|&&each| each != principle).count();
        while position.columns().count() >= FEWEST_COLUMNS {
            if moves.len() >= first_look
                && let Some((answer, decoys)) = principle.decides(course, &position)
                // The habit of going for the centre must not be enough.
                && (principle == Principle::OpenLines || !Principle::OpenLines.applies(position, answer))
            {
                return Some(Self { moves, position, answer, decoys, reason: None });
            }
            let lessons = match random.random_ratio(1, LAPSE) {
                _ if moves.len() < OPENING => 0,
                true => learnt.min(3),
                false => learnt.clamp(4, 6),
            };
            let column = *Course::choices(&course[..lessons], &position).choose(random)?;
            position = (!position.wins_with(column)).then(|| position.after(column))?;
            moves.push(column);
        }
        None
    }

    fn confirmed(self, principle: Principle, prover: &mut Prover) -> Option<Self> {
        prover.allow(NODES);
        let mut analysis = Analysis::begin(prover, self.position);
        analysis.refine(prover, Bounds::has_outcome);
        let best = analysis.of(self.answer).filter(|_| analysis.is_proven())?;
        if analysis.columns.iter().filter(|each| each.outcome() >= best.outcome()).count() > 1 {
            return None;
        }
        analysis.columns.retain(|each| self.decoys.contains(&each.column));
        let reason = reason_for(prover, best, &analysis.columns, NODES);
        let expected = Some(principle).filter(|&it| it < Principle::RowGaps);
        (reason.as_ref().map(|it| it.principle) == expected).then_some(Self { reason, ..self })
    }
}

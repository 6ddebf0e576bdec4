//! Positions from real play with one answer, which a principle finds and the solver proves.
//!
//! The answer is the only right column, or the only wrong one if the principle just forbids.

use rand::RngExt;

use super::principle::{Principle, open_lines};
use super::reason::Reason;
use super::solution::Solution;
use crate::common::{Course, Pupil, Seed, find_puzzle, toss};
use crate::conecta4::machine::Prover;
use crate::conecta4::rules::{CellSet, Column};
use crate::conecta4::solver::Position;

/// The nodes for a candidate's outcomes, and again for its reasons. One that needs more is dropped.
const NODES: u64 = 50_000;
/// With fewer open columns, a guess would do.
const FEWEST_COLUMNS: usize = 4;
/// Each game opens with so many random discs.
const OPENING: usize = 4;
/// The players of the games make one move in so many by the first few lessons at most.
const LAPSE: u32 = 2;
/// The puzzles of one grade differ by up to so many discs, and a harder grade has so many more.
const DISCS_A_GRADE: usize = 7;

/// The moves from the empty board to a puzzle, its answer and the reason. `course` has the
/// principles in the order of study.
pub fn find(
    course: &[Principle],
    principle: Principle,
    grade: usize,
    seed: Seed,
) -> (Vec<Column>, Column, Reason) {
    let prover = &mut Prover::default();
    prover.begin(0);
    let [not_the_last, attacks] = toss(seed);
    let has_two_sides = matches!(principle, Principle::ForcedRun | Principle::OddEven);
    let candidate = |seed| play_until(course, principle, grade, seed);
    find_puzzle(seed, candidate, |(moves, position, answer)| {
        if not_the_last && moves.last() == Some(&answer) {
            return None;
        }
        let solution = Solution::of(prover, principle, position, NODES);
        let reason = solution.proven_reason(prover).filter(|_| solution.answer.column == answer)?;
        (!has_two_sides || reason.is_praise == attacks).then_some((moves, answer, reason))
    })
}

/// The most discs that a first puzzle has.
fn discs_at_first(principle: Principle) -> usize {
    match principle {
        Principle::WinNow | Principle::Block | Principle::OpenLines => 12,
        Principle::MakeTwo | Principle::StopTwo => 14,
        Principle::NotUnder => 16,
        Principle::ForcedRun | Principle::KeepThreat => 20,
        Principle::OddEven | Principle::RowGaps => 24,
    }
}

/// Plays a game between two pupils, up to a position to which `principle` gives a clear answer.
fn play_until(
    course: &[Principle],
    principle: Principle,
    grade: usize,
    mut seed: Seed,
) -> Option<(Vec<Column>, Position, Column)> {
    let (random, mut position, mut moves) = (&mut seed.random(), Position::default(), Vec::new());
    let learnt = course.iter().take_while(|&&each| each != principle).count();
    let most = discs_at_first(principle) + grade * DISCS_A_GRADE;
    while position.columns().count() >= FEWEST_COLUMNS && moves.len() <= most {
        if moves.len() + DISCS_A_GRADE >= most
            && let Some(answer) = clear_answer(course, principle, position, grade)
        {
            return Some((moves, position, answer));
        }
        let lessons = match random.random_ratio(1, LAPSE) {
            _ if moves.len() < OPENING => 0,
            true => learnt.min(3),
            false => learnt.clamp(4, 6),
        };
        let column = Pupil::exact(lessons).choose(course, &position, seed.advance())?;
        position = (!position.wins_with(column)).then(|| position.after(column))?;
        moves.push(column);
    }
    None
}

/// The answer that `principle` gives, if a beginner can tell it from the other columns.
fn clear_answer(
    course: &[Principle],
    principle: Principle,
    at: Position,
    grade: usize,
) -> Option<Column> {
    let answer = match principle.only_forbids() {
        true => at.columns().find(|&column| principle.applies(at, column))?,
        false => principle.decides(course, &at)?,
    };
    let mut others = at.columns().filter(|&other| other != answer);
    let only_it_rules_out =
        |column| Course::ruling_out(course, &at, column).is_none_or(|it| it >= principle);
    let is_clear = match principle {
        _ if principle.only_forbids() => {
            only_it_rules_out(answer)
                && others.all(|it| only_it_rules_out(it) && !principle.applies(at, it))
        }
        Principle::OpenLines => {
            let most_allowed = open_lines(at, answer).checked_sub([4, 3, 2][grade])?;
            others.all(|it| only_it_rules_out(it) && open_lines(at, it) <= most_allowed)
        }
        // The habit of going for the centre must not be enough.
        _ if Principle::OpenLines.applies(at, answer) => false,
        // At first, two threats are side by side, and are stopped by taking the one cell that
        // would make them.
        Principle::MakeTwo if grade == 0 => {
            (principle.cells(at, answer) - at.after(answer).filled().landings()).is_empty()
        }
        Principle::StopTwo if grade == 0 => at
            .columns()
            .all(|column| Principle::MakeTwo.applies(at.passed(), column) == (column == answer)),
        // The threat in question is the only one on the board, until the hardest grade.
        Principle::OddEven => {
            (grade == 2 || (at.threats() | at.passed().threats()).is_empty())
                && others.all(|other| {
                    !principle.cells(at, other).meets(CellSet::movers_rows(at.empty()))
                })
        }
        _ => true,
    };
    is_clear.then_some(answer)
}

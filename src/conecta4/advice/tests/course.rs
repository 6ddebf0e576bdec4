//! The puzzles, and what the lessons say, against exact scores and a plain scan of the board.

use std::collections::HashSet;

use super::reason::{LINES, check_reason};
use crate::common::{Course, GRADES, Outcome, Pupil, Seed};
use crate::conecta4::advice::Solution;
use crate::conecta4::advice::principle::{Principle, open_lines};
use crate::conecta4::advice::puzzle::find;
use crate::conecta4::advice::reason::Reason;
use crate::conecta4::machine::tests::{Oracle, boards};
use crate::conecta4::machine::{BUDGET, Prover};
use crate::conecta4::rules::{Board, Cell, CellSet, Column, Disc, Line};
use crate::conecta4::screens::COURSE;
use crate::conecta4::solver::Position;

/// A puzzle's position, its last move and its answer.
struct Checked {
    position: Position,
    last: Column,
    answer: Column,
    is_an_attack: bool,
}

/// Checks so many puzzles of a lesson, of each grade in turn.
fn checked_puzzles(principle: Principle, count: usize) -> Vec<Checked> {
    let (oracle, prover) = (Oracle::new(), &mut Prover::default());
    let check = |index: usize| {
        let seed = Seed(7).branch(principle as usize).branch(index);
        let (moves, answer, _) = find(&COURSE, principle, index % GRADES, seed);
        let (mut board, mut disc) = (Board::default(), Disc::Black);
        for &column in &moves {
            (board, disc) = (board.with(disc, column).unwrap(), disc.other());
            assert_eq!(board.ending(), None);
        }
        let position = Position::new(board, disc);
        prover.begin(0);
        let solution = Solution::of(prover, principle, position, BUDGET);
        assert_eq!(solution.answer.column, answer, "{moves:?}");
        let reason = solution.reason(prover).unwrap();
        assert_eq!(reason.principle, principle, "{moves:?}");
        if reason.is_near && position.discs() > 15 {
            check_reason(&reason, (board, disc), &oracle);
        }
        let outcome = oracle.outcome(position, answer);
        for other in position.columns().filter(|&other| other != answer) {
            let is_better = oracle.outcome(position, other) > outcome;
            assert_ne!(oracle.outcome(position, other), outcome, "{moves:?}");
            assert_eq!(is_better, principle.only_forbids(), "{moves:?}");
            assert!(!is_better || !principle.applies(position, other));
            if !is_better {
                check_refutation(
                    &solution.refute(prover, other).unwrap(),
                    principle,
                    other,
                    &oracle,
                );
            }
        }
        if !principle.only_forbids() {
            assert_eq!(Course::choices(&principle.taught(&COURSE), &position), [answer]);
        }
        let last = *moves.last().unwrap();
        Checked { position, last, answer, is_an_attack: reason.is_praise }
    };
    (0..count).map(check).collect()
}

/// The `wrong` column is counted, or else played out with a reply that keeps the outcome. The
/// reason comes from the lesson or from an earlier one.
fn check_refutation(reason: &Reason, lesson: Principle, wrong: Column, oracle: &Oracle) {
    let position = reason.first.position;
    assert!(lesson.taught(&COURSE).contains(&reason.principle), "{reason:?}");
    assert!(reason.line[0] == wrong && !reason.is_praise, "{reason:?}");
    if lesson == Principle::OpenLines {
        let most = position.columns().map(|column| open_lines(position, column)).max().unwrap();
        assert!(reason.principle == lesson && open_lines(position, wrong) + 2 <= most);
    } else {
        let reply = oracle.outcome(position.after(wrong), reason.line[1]);
        assert_eq!(reply.reversed(), oracle.outcome(position, wrong), "{reason:?}");
    }
}

#[test]
fn a_puzzle_has_one_answer_and_the_lessons_so_far_refute_every_other_column() {
    for &principle in COURSE.iter() {
        let puzzles = checked_puzzles(principle, 9);
        let attacks = puzzles.iter().filter(|puzzle| puzzle.is_an_attack).count();
        if matches!(principle, Principle::ForcedRun | Principle::OddEven) {
            assert!((1..puzzles.len()).contains(&attacks), "{principle:?}: {attacks}");
        }
    }
}

#[test]
fn the_first_puzzles_are_small_and_later_ones_grow() {
    use Principle::*;
    let limits = [(WinNow, 12), (Block, 12), (OpenLines, 12), (MakeTwo, 14), (StopTwo, 14)];
    for (principle, most) in limits.into_iter().chain([(NotUnder, 16), (KeepThreat, 20)]) {
        let discs = |grade| (0..6).map(move |it| find(&COURSE, principle, grade, Seed(it)).0.len());
        assert!(discs(0).all(|discs| discs <= most), "{principle:?}");
        assert!(discs(0).sum::<usize>() < discs(2).sum(), "{principle:?}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_puzzles_of_each_lesson_differ_and_defeat_the_blind_habits() {
    for &principle in COURSE.iter() {
        let puzzles = checked_puzzles(principle, 200);
        let solved = |habit: fn(&Checked) -> bool| puzzles.iter().filter(|it| habit(it)).count();
        let centre = solved(|it| it.answer.steps_in() == 2);
        let most_central = solved(|it| it.position.centre_first().next() == Some(it.answer));
        let last = solved(|it| it.last == it.answer);
        let different =
            HashSet::<_>::from_iter(puzzles.iter().map(|it| it.position.canonical())).len();
        println!(
            "{principle:?}: {different} differ; 3 or 4 solves {centre}, the most central {most_central}, the last {last}"
        );
        assert!(different >= 180 && last <= 120);
        assert!(centre.max(most_central) <= 120 || principle == Principle::OpenLines);
    }
}

#[test]
fn the_gap_that_a_move_gives_away_is_that_of_a_plain_scan() {
    let mut given_away = 0;
    for (board, disc) in boards(4..36).take(400) {
        let position = Position::new(board, disc);
        // Black starts on these boards, and so has rows 1, 3, 5 and 7.
        let is_on_own_rows = |cell: &Cell| cell.row().is_multiple_of(2) == (disc == Disc::Black);
        let discs =
            |line: &Line, owner| line.iter().filter(|&&it| board.at(it) == Some(owner)).count();
        let sideways = LINES.iter().filter(|line| line[0].column() != line[1].column());
        let pairs =
            sideways.filter(|line| discs(line, disc) >= 2 && discs(line, disc.other()) == 0);
        for column in position.columns().filter(|&column| !position.wins_with(column)) {
            let above = board.with(disc, column).unwrap().landing(column).filter(is_on_own_rows);
            let is_a_gap = above.is_some_and(|it| pairs.clone().any(|line| line.contains(&it)));
            assert_eq!(Principle::RowGaps.applies(position, column), is_a_gap);
            given_away += usize::from(is_a_gap);
        }
    }
    assert!(given_away > 60, "{given_away}");
}

/// Positions from games between pupils of the first lessons, with no win at hand.
fn quiet_positions() -> impl Iterator<Item = Position> {
    (0..).filter_map(|game| {
        let (mut position, mut seed) = (Position::default(), Seed(game));
        for discs in 0..22 + game % 10 {
            let pupil = Pupil::exact(if discs % 3 == 0 { 6 } else { 3 });
            let column = pupil.choose(&COURSE, &position, seed.advance())?;
            position = (!position.wins_with(column)).then(|| position.after(column))?;
        }
        (!position.can_win_now() && !position.passed().can_win_now()).then_some(position)
    })
}

/// The lesson on odd and even rows says who tends to win with one high threat, or with one each.
#[test]
fn a_high_threat_on_its_owners_rows_wins_as_the_lesson_says() {
    const CASES: [&str; 5] = ["x alone", "o alone", "other columns", "x lower", "o lower"];
    let (oracle, mut counts) = (Oracle::new(), [[0; 2]; CASES.len()]);
    for position in quiet_positions().take(60_000) {
        let is_xs_turn = position.discs().is_multiple_of(2);
        let for_x = if is_xs_turn { position } else { position.passed() };
        let (own, rivals) = (for_x.threats(), for_x.passed().threats());
        let are_on_other_rows = own.meets(CellSet::EVEN_ROWS) || rivals.meets(CellSet::ODD_ROWS);
        if own.has_several() || rivals.has_several() || are_on_other_rows {
            continue;
        }
        let (case, expected) = match (own.first(), rivals.first()) {
            (None, None) => continue,
            (Some(_), None) => (0, Outcome::Win),
            (None, Some(_)) => (1, Outcome::Loss),
            (Some(x), Some(o)) if x.column() != o.column() => (2, Outcome::Win),
            (Some(x), Some(o)) if x.row() < o.row() => (3, Outcome::Win),
            _ => (4, Outcome::Loss),
        };
        let [held, all] = &mut counts[case];
        if *all < 100 {
            let outcome = position.columns().map(|it| oracle.outcome(position, it)).max();
            let outcome = outcome.map(|it| if is_xs_turn { it } else { it.reversed() });
            (*held, *all) = (*held + usize::from(outcome == Some(expected)), *all + 1);
        }
    }
    println!("{:?}", Vec::from_iter(CASES.iter().zip(counts)));
    assert!(counts.iter().all(|&[held, all]| all >= 30 && 100 * held >= 60 * all), "{counts:?}");
}

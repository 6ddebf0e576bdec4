//! The puzzles, and the count that the last lesson teaches.

use std::collections::HashSet;

use super::reason::{LINES, check_reason};
use crate::common::{Course, GRADES, Seed};
use crate::conecta4::advice::principle::{Principle, open_lines, weighted_lines};
use crate::conecta4::advice::puzzle::Puzzle;
use crate::conecta4::machine::tests::{Oracle, boards};
use crate::conecta4::rules::{Board, Cell, Disc, Line};
use crate::conecta4::screens::COURSE;
use crate::conecta4::solver::Position;

/// Checks so many puzzles of a lesson, of each of the `grades` in turn.
fn checked_puzzles(principle: Principle, count: usize, grades: &[usize]) -> Vec<Puzzle> {
    let oracle = Oracle::new();
    let check = |(index, &grade)| {
        let puzzle = Puzzle::find(
            &COURSE,
            principle,
            grade,
            Seed(7).branch(principle as usize).branch(index),
        );
        let (mut board, mut disc) = (Board::default(), Disc::Black);
        for &column in &puzzle.moves {
            (board, disc) = (board.with(disc, column).unwrap(), disc.other());
            assert_eq!(board.ending(), None);
        }
        let position = Position::new(board, disc);
        let best = oracle.outcome(position, puzzle.answer);
        let as_good = position.columns().filter(|&it| oracle.outcome(position, it) >= best);
        assert_eq!((as_good.count(), position), (1, puzzle.position), "{:?}", puzzle.moves);
        let taught = COURSE.split_inclusive(|&it| it == principle).next().unwrap();
        assert_eq!(Course::choices(taught, &position), [puzzle.answer]);
        if let Some(reason) = puzzle.reason.as_ref().filter(|_| position.discs() > 15) {
            check_reason(reason, (board, disc), &oracle);
        }
        puzzle
    };
    (0..count).zip(grades.iter().cycle()).map(check).collect()
}

#[test]
fn a_puzzle_has_one_right_column_which_the_lessons_so_far_find() {
    for &principle in COURSE.iter() {
        checked_puzzles(principle, 2, &[GRADES - 1]);
    }
}

#[test]
fn a_harder_grade_has_more_discs() {
    let discs = |grade| -> usize {
        (0..20)
            .map(|seed| Puzzle::find(&COURSE, Principle::Block, grade, Seed(seed)).moves.len())
            .sum()
    };
    assert!(discs(0) < discs(1) && discs(1) < discs(2));
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_puzzles_of_each_lesson_differ_and_defeat_the_blind_habits() {
    for &principle in COURSE.iter() {
        let puzzles = checked_puzzles(principle, 200, &[0, 1, 2]);
        let solved = |habit: fn(&Puzzle) -> bool| puzzles.iter().filter(|it| habit(it)).count();
        let centre = solved(|it| it.answer.steps_in() == 2);
        let most_central = solved(|it| it.position.centre_first().next() == Some(it.answer));
        let last = solved(|it| it.moves.last() == Some(&it.answer));
        let different =
            HashSet::<_>::from_iter(puzzles.iter().map(|it| it.position.canonical())).len();
        println!(
            "{principle:?}: {different} differ; 3 or 4 solves {centre}, the most central {most_central}, the last {last}"
        );
        assert!(different >= 190 && last <= 120);
        assert!(centre.max(most_central) <= 120 || principle == Principle::OpenLines);
    }
}

#[test]
fn the_gaps_and_the_lines_that_count_twice_are_those_of_a_plain_scan() {
    let mut given_away = 0;
    for (board, disc) in boards(4..36).take(300) {
        let position = Position::new(board, disc);
        // Black starts on these boards, and so has rows 1, 3, 5 and 7.
        let is_on_rows_of =
            |owner, cell: Cell| cell.row().is_multiple_of(2) == (owner == Disc::Black);
        let discs =
            |line: &Line, owner| line.iter().filter(|&&it| board.at(it) == Some(owner)).count();
        let sideways = LINES.iter().filter(|line| line[0].column() != line[1].column());
        let owned = sideways.flat_map(|line| Disc::BOTH.map(|owner| (line, owner)));
        let begun = owned
            .filter(|&(line, owner)| discs(line, owner) > 0 && discs(line, owner.other()) == 0);
        for column in position.columns().filter(|&column| !position.wins_with(column)) {
            let cell = board.landing(column).unwrap();
            let is_good = |owner, it: Cell| {
                board.at(it).is_some()
                    || board.landing(it.column()) == Some(it)
                    || is_on_rows_of(owner, it)
            };
            let twice = begun.clone().filter(|(line, owner)| {
                line.contains(&cell) && line.iter().all(|&it| is_good(*owner, it))
            });
            assert_eq!(
                weighted_lines(position, column),
                open_lines(position, column) + twice.count()
            );

            let above = board
                .with(disc, column)
                .unwrap()
                .landing(column)
                .filter(|&it| is_on_rows_of(disc, it));
            let is_a_gap = |it| {
                begun.clone().any(|(line, owner)| line.contains(&it) && discs(line, owner) >= 2)
            };
            assert_eq!(Principle::RowGaps.applies(position, column), above.is_some_and(is_a_gap));
            given_away += usize::from(above.is_some_and(is_a_gap));
        }
    }
    assert!(given_away > 100, "{given_away}");
}

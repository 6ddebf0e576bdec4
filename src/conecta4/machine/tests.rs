//! The levels, the book, the hint and the review, against the solver.

use std::collections::BTreeSet;

use super::*;
use crate::conecta4::rules::testing::open_board;
use crate::conecta4::solver::Solver;
use crate::outcome::Outcome;

fn positions(discs: std::ops::Range<usize>) -> impl Iterator<Item = Position> {
    let mut random = Seed(7).random();
    discs.cycle().map(move |count| {
        let (board, disc) = open_board(count, true, &mut random);
        Position::new(board, disc)
    })
}

fn outcome(score: i32) -> Outcome {
    [Outcome::Loss, Outcome::Draw, Outcome::Win][(score.signum() + 1) as usize]
}

#[test]
fn every_level_takes_a_win_in_one() {
    let mut machine = Machine::default();
    for (position, seed) in positions(8..40).filter(|each| each.can_win_now()).zip(0..60) {
        for level in Level::ALL {
            assert!(position.wins_with(machine.choose(position, level, Seed(seed)).unwrap()));
        }
    }
}

#[test]
fn normal_and_hard_always_block_and_easy_does_not() {
    let (mut machine, mut missed_by_easy) = (Machine::default(), 0);
    let threatened =
        positions(8..40).filter(|each| !each.can_win_now() && each.passed().can_win_now());
    for (position, seed) in threatened.zip(0..60) {
        let mut blocks = |level| {
            position.passed().wins_with(machine.choose(position, level, Seed(seed)).unwrap())
        };
        assert!(blocks(Level::Normal), "{position:?}");
        assert!(position.empty() > 28 || blocks(Level::Hard), "{position:?}");
        missed_by_easy += usize::from(!blocks(Level::Easy));
    }
    assert!((10..40).contains(&missed_by_easy), "{missed_by_easy}");
}

#[test]
fn the_first_move_varies_at_every_level() {
    let mut machine = Machine::default();
    for level in Level::ALL {
        let moves = (0..6).map(|seed| machine.choose(Position::default(), level, Seed(seed)));
        assert!(moves.collect::<BTreeSet<_>>().len() > 1, "{level:?}");
    }
}

#[test]
fn hard_keeps_the_result_that_it_has_on_either_side() {
    let (mut machine, solver) = (Machine::default(), Solver::new(8, 1).unwrap());
    for (position, seed) in positions(19..38).filter(|each| !each.can_win_now()).zip(0..80) {
        let column = machine.choose(position, Level::Hard, Seed(seed)).unwrap();
        assert_eq!(outcome(solver.solve_column(position, column)), outcome(solver.solve(position)));
    }
}

#[test]
fn in_a_lost_position_hard_leaves_the_most_ways_to_go_wrong() {
    let (mut machine, solver, mut traps) = (Machine::default(), Solver::new(8, 1).unwrap(), 0);
    let lost = positions(24..34).filter(|each| each.empty() % 2 == 0 && solver.solve(*each) < 0);
    for (position, seed) in lost.zip(0..60) {
        let slips = |column| {
            let next = position.after(column);
            let plausible =
                |&reply: &Column| !next.can_win_now() && !next.after(reply).can_win_now();
            next.columns()
                .filter(plausible)
                .filter(|&reply| solver.solve_column(next, reply) <= 0)
                .count()
        };
        let chosen = slips(machine.choose(position, Level::Hard, Seed(seed)).unwrap());
        assert_eq!(Some(chosen), position.columns().map(slips).max(), "{position:?}");
        traps += chosen;
    }
    assert!(traps > 30, "{traps}");
}

#[test]
fn what_the_hint_calls_proven_is_true_and_its_first_column_is_best() {
    let (mut machine, solver) = (Machine::default(), Solver::new(8, 1).unwrap());
    for position in positions(22..47).take(75) {
        let judgements = machine.advise(position);
        assert_eq!(judgements.len(), position.columns().count());
        assert_eq!(judgements[0].bounds.lower, solver.solve(position));
        for Judgement { column, bounds, .. } in judgements {
            assert_eq!([bounds.lower, bounds.upper], [solver.solve_column(position, column); 2]);
        }
    }
}

#[test]
fn the_review_finds_exactly_the_moves_that_turned_the_result() {
    let (mut machine, solver, mut blunders) = (Machine::default(), Solver::new(8, 1).unwrap(), 0);
    for (mut position, seed) in positions(20..24).filter(|each| !each.can_win_now()).zip(0..40) {
        let (mut moves, mut seed) = (Vec::new(), Seed(seed));
        while let Some(column) = machine.choose(position, Level::Easy, seed.advance()) {
            moves.push((position, column));
            if position.wins_with(column) {
                break;
            }
            position = position.after(column);
        }
        let result = |index: usize, column| outcome(solver.solve_column(moves[index].0, column));
        let turned =
            |&index: &usize| result(index, moves[index].1) < outcome(solver.solve(moves[index].0));
        let hindsight = machine.look_back(&moves, || ());
        assert!(
            hindsight
                .blunders
                .iter()
                .map(|blunder| blunder.index)
                .eq((0..moves.len()).filter(turned))
        );
        for blunder in hindsight.blunders {
            assert_eq!(
                (blunder.before, blunder.after),
                (
                    result(blunder.index, blunder.better),
                    result(blunder.index, moves[blunder.index].1)
                )
            );
            blunders += 1;
        }
    }
    assert!(blunders > 20);
}

#[test]
fn the_book_is_small_covers_the_first_move_and_survives_a_round_trip() {
    let bytes = Book::embedded().to_bytes();
    assert!(bytes.len() < 1 << 20);
    assert!(Book::embedded().shows_lost(Position::default()));
    assert_eq!(Book::from_bytes(&bytes).as_ref(), Some(Book::embedded()));
    assert_eq!(Book::from_bytes(&bytes[1..]), None);
}

#[test]
fn a_sample_of_the_book_moves_win() {
    let solver = Solver::new(32, 2).unwrap();
    let late: Vec<_> = Book::embedded().entries().filter(|entry| entry.0.empty() < 40).collect();
    for &(position, column) in late.iter().step_by(late.len() / 25) {
        assert_eq!(Book::embedded().winning_move(position.mirrored()), Some(column.mirrored()));
        assert!(
            solver.test(position.after(column), -1, u64::MAX).0.unwrap().upper < 0,
            "{position:?}"
        );
    }
}

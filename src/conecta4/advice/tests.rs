//! The advice against the solver, and against plain checks that use only the rules' board.

use std::collections::HashSet;
use std::mem::discriminant;

use super::hindsight::{Mistake, look_back};
use super::hint::analyse;
use super::reason::Reason;
use crate::conecta4::machine::Machine;
use crate::conecta4::machine::judgement::Judgement;
use crate::conecta4::machine::tests::{Oracle, boards, positions};
use crate::conecta4::rules::{Board, Column, Disc};
use crate::conecta4::solver::{Bounds, Position};
use crate::outcome::Outcome;
use crate::random::Seed;

/// The columns where `disc` makes four in a row.
fn winning(board: Board, disc: Disc) -> Vec<Column> {
    let wins = |&column: &Column| {
        board.with(disc, column).is_some_and(|next| next.lines(disc).next().is_some())
    };
    Column::ALL.into_iter().filter(wins).collect()
}

/// Whether `disc` in `column` threatens to win, and wins next whatever the rival does.
fn forks(board: Board, disc: Disc, column: Column) -> bool {
    let Some(next) = board.with(disc, column) else { return false };
    let mut replies = Column::ALL.into_iter().filter_map(|reply| next.with(disc.other(), reply));
    !winning(next, disc).is_empty()
        && winning(next, disc.other()).is_empty()
        && replies.all(|reply| !winning(reply, disc).is_empty())
}

fn is_true(
    reason: &Reason,
    (board, disc): (Board, Disc),
    best: Column,
    others: &[Column],
    oracle: &Oracle,
) -> bool {
    let (position, rival) = (Position::new(board, disc), disc.other());
    let after = |column| board.with(disc, column).unwrap();
    let rival_forks =
        |column| Column::ALL.into_iter().any(|reply| forks(after(column), rival, reply));
    let off_centre = |column: Column| (2 * column.number()).abs_diff(7);
    match reason {
        Reason::WinsNow => winning(board, disc).contains(&best),
        Reason::Blocks => winning(board, rival).contains(&best),
        Reason::TwoThreats => forks(board, disc, best),
        Reason::OnlyColumn => others.is_empty(),
        Reason::RivalWinsAbove(columns) => {
            let is_fatal = |&each: &Column| winning(after(each), rival).contains(&each);
            !is_fatal(&best) && columns.iter().eq(others.iter().filter(|each| is_fatal(each)))
        }
        Reason::StopsTwoThreats => !rival_forks(best) && others.iter().copied().any(rival_forks),
        Reason::WinsIn(moves) => {
            oracle.score(position, best) == position.fastest_win() + 1 - *moves as i32
        }
        Reason::Wins => oracle.outcome(position, best) == Outcome::Win,
        Reason::Draws => oracle.outcome(position, best) == Outcome::Draw,
        Reason::Outlasts(other) => {
            oracle.score(position, *other) < oracle.score(position, best).min(0)
        }
        Reason::Centre => others.iter().all(|&other| off_centre(other) >= off_centre(best)),
        Reason::LooksBest => false,
    }
}

#[test]
fn every_reason_is_a_fact_against_all_the_other_columns_and_against_each_worse_one() {
    let (mut machine, oracle, mut kinds) = (Machine::default(), Oracle::new(), HashSet::new());
    for (board, disc) in boards(22..47).take(700) {
        let analysis = analyse(&mut machine, Position::new(board, disc));
        let best = analysis.best();
        let others: Vec<_> = Column::ALL
            .into_iter()
            .filter_map(|each| analysis.of(each))
            .filter(|each| each.column != best.column)
            .collect();
        let worse = others.chunks(1).filter(|other| other[0].bounds.upper < best.bounds.lower);
        for others in worse.chain([&others[..]]) {
            let reason = Reason::of(best, others);
            let columns: Vec<Column> = others.iter().map(|each| each.column).collect();
            assert!(
                is_true(&reason, (board, disc), best.column, &columns, &oracle),
                "{reason:?} for {best:?}"
            );
            kinds.insert(discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 11);
}

#[test]
fn the_hints_scores_are_true_and_its_best_column_is_the_most_central_of_the_best() {
    let (mut machine, oracle) = (Machine::default(), Oracle::new());
    for position in positions(20..47).take(100) {
        let analysis = analyse(&mut machine, position);
        for column in position.columns() {
            let score = Bounds::exactly(oracle.score(position, column));
            assert_eq!(analysis.of(column).unwrap().bounds, score);
        }
        let worth = |&column: &Column| {
            (oracle.score(position, column), position.passed().wins_with(column), column.steps_in())
        };
        assert_eq!(
            Some(worth(&analysis.best().column)),
            position.columns().map(|each| worth(&each)).max()
        );
    }
}

#[test]
fn the_review_finds_exactly_the_missed_wins_and_blocks_and_the_moves_that_turned_the_outcome() {
    let (mut machine, oracle, mut kinds) = (Machine::default(), Oracle::new(), HashSet::new());
    for ((mut board, mut disc), seed) in boards(18..24).zip(0..40) {
        let (mut moves, mut expected, mut random) = (Vec::new(), Vec::new(), Seed(seed).random());
        while board.ending().is_none() {
            let position = Position::new(board, disc);
            let column =
                rand::seq::IteratorRandom::choose(position.columns(), &mut random).unwrap();
            let (own, rivals) = (winning(board, disc), winning(board, disc.other()));
            let (before, after) = (oracle.best_outcome(position), oracle.outcome(position, column));
            expected.push(if !own.is_empty() {
                (!own.contains(&column)).then_some(Mistake::MissedWin)
            } else if !rivals.is_empty() && !rivals.contains(&column) {
                Some(Mistake::MissedBlock)
            } else {
                (before > after).then_some(Mistake::Turned(before, after))
            });
            moves.push((position, column));
            (board, disc) = (board.with(disc, column).unwrap(), disc.other());
        }
        for (verdict, expected) in look_back(&mut machine, &moves).into_iter().zip(expected) {
            let Judgement { position, column: better, .. } = verdict.best;
            assert!(verdict.is_proven);
            assert_eq!(verdict.mistake(), expected);
            assert_eq!(oracle.outcome(position, better), oracle.best_outcome(position));
            match expected {
                Some(Mistake::MissedWin) => assert!(position.wins_with(better)),
                Some(Mistake::MissedBlock) => assert!(position.passed().wins_with(better)),
                _ => {}
            }
            let gain =
                oracle.score(position, better) - oracle.score(position, verdict.played.column);
            assert!(verdict.cost() == 0 || gain > 0);
            kinds.insert(expected.as_ref().map(discriminant));
        }
    }
    assert_eq!(kinds.len(), 4);
}

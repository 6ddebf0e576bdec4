use rand::seq::IndexedRandom;

use super::*;
use crate::conecta4::machine::book::{DISCS, EXACT_DISCS, Layer, decode, encode, known};

#[test]
fn the_book_has_a_byte_for_each_position_and_is_under_a_megabyte() {
    let counts = (1..=8).map(|discs| Layer::with(discs).positions.len());
    assert!(counts.eq([3, 18, 78, 330, 1_128, 3_938, 11_979, 37_185]));
    assert_eq!(include_bytes!("../book.bin").len(), Layer::with(DISCS).end());
    assert!(Layer::with(DISCS).end() < 1_000_000);
}

#[test]
fn every_hint_through_six_discs_is_exact_for_every_column_without_a_search() {
    let mut reached = vec![Position::default()];
    for _ in 0..=6 {
        for &position in &reached {
            let analysis = Analysis::begin(&mut Prover::default(), position);
            assert!(analysis.columns.iter().all(|each| each.bounds.is_exact()), "{position:?}");
        }
        reached = reached.into_iter().flat_map(Position::successors).collect();
        reached.sort_unstable();
        reached.dedup();
    }
}

#[test]
fn a_sample_of_the_book_agrees_with_the_solver() {
    let (solver, mut random) = (Solver::new(64, 1).unwrap(), Seed(8).random());
    for (discs, count) in [(DISCS, 60), (9, 20), (8, 10), (EXACT_DISCS, 3)] {
        for position in Layer::with(discs).positions.sample(&mut random, count) {
            let (position, stored) = (position.mirrored(), known(*position));
            let goal = if discs <= EXACT_DISCS { Bounds::is_exact } else { Bounds::has_outcome };
            let solved = solver.solve(position, goal);
            assert_eq!(known(position), stored);
            assert_eq!(stored.outcome(), solved.outcome(), "{position:?}");
            assert!(discs > EXACT_DISCS || stored == solved, "{position:?}");
        }
    }
}

#[test]
fn the_book_agrees_with_the_scores_of_another_solver() {
    let early = include_str!("../../../../tests/data/positions/early.txt").lines();
    for (moves, score) in early.map(|line| line.split_once(' ').unwrap()) {
        let (stored, score) = (known(after(moves)), Bounds::exactly(score.parse().unwrap()));
        assert_eq!(stored.outcome(), score.outcome(), "{moves}");
        assert!(moves.len() > EXACT_DISCS || stored == score, "{moves}");
    }
}

#[test]
fn every_byte_that_decodes_encodes_to_itself() {
    let entries: Vec<_> = (0..=u8::MAX).filter_map(|byte| Some((byte, decode(byte)?))).collect();
    assert_eq!(entries.len(), 3 + 61);
    assert!(entries.into_iter().all(|(byte, bounds)| encode(bounds) == byte));
}

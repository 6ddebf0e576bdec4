//! The solver against plain minimax, which uses the rules' board and nothing of the solver.

use std::collections::HashMap;

use super::node::Node;
use super::*;
use crate::common::Seed;
use crate::conecta4::rules::testing::open_board;
use crate::conecta4::rules::{Board, CELLS, CellSet, Disc};

type Memo = HashMap<(CellSet, CellSet), i32>;

fn minimax(board: Board, disc: Disc, memo: &mut Memo) -> i32 {
    let key = (board.cells(disc), board.filled());
    if let Some(&score) = memo.get(&key) {
        return score;
    }
    let empty = CELLS as i32 - board.filled().len() as i32;
    let boards = || Column::ALL.into_iter().filter_map(|column| board.with(disc, column));
    let score = match boards().any(|next| next.lines(disc).next().is_some()) {
        true => (empty + 1) / 2,
        false => boards().map(|next| -minimax(next, disc.other(), memo)).max().unwrap_or(0),
    };
    memo.insert(key, score);
    score
}

/// Late positions with no win in one, half of them unbalanced, each with its true score.
fn scored_positions(count: usize) -> impl Iterator<Item = (Position, i32)> {
    let mut random = Seed(4).random();
    let boards =
        (0..).map(move |n: usize| open_board(32 + n / 2 % 15, n.is_multiple_of(2), &mut random));
    boards
        .filter(|&(board, disc)| !Position::new(board, disc).can_win_now())
        .map(|(board, disc)| (Position::new(board, disc), minimax(board, disc, &mut Memo::new())))
        .take(count)
}

#[test]
fn both_instruction_sets_agree_with_minimax_on_balanced_and_unbalanced_boards() {
    let fast = Solver::new(1, 1).unwrap();
    let portable = Solver { instructions: InstructionSet::Portable, ..Solver::new(1, 1).unwrap() };
    for (position, score) in scored_positions(1500) {
        let outcome = Bounds::exactly(score).outcome();
        assert_eq!(fast.solve(position, Bounds::has_outcome).outcome(), outcome, "{position:?}");
        for (solver, position) in [(&fast, position), (&portable, position.mirrored())] {
            assert_eq!(
                solver.solve(position, Bounds::is_exact),
                Bounds::exactly(score),
                "{position:?}"
            );
        }
    }
}

#[test]
fn a_zugzwang_bound_is_never_below_the_true_score() {
    let mut forced_losses = [0; 2];
    for (position, score) in scored_positions(1500).filter(|(position, _)| position.empty() > 0) {
        let bound = |alpha| zugzwang::upper_bound(&Node::new(position), alpha);
        for (alpha, upper) in (-8..2).filter_map(|alpha| Some((alpha, bound(alpha)?))) {
            assert!((score..=alpha).contains(&upper), "{position:?}: {score}, {upper}, {alpha}");
        }
        forced_losses[position.empty() % 2] += usize::from(bound(-1).is_some());
    }
    assert!(forced_losses.iter().all(|&count| count > 50), "{forced_losses:?}");
}

#[test]
fn positions_with_one_key_have_one_score() {
    let (mut random, mut merged) = (Seed(5).random(), 0);
    let mut scores = HashMap::new();
    for round in 0..40_000 {
        let (board, disc) = open_board(36 + round % 7, round % 3 > 0, &mut random);
        let position = Position::new(board, disc);
        if !position.can_win_now() {
            let (key, score) =
                (key::Key::of(&Node::new(position)), minimax(board, disc, &mut Memo::new()));
            let first = *scores.entry((key.place, key.check)).or_insert((position, score));
            assert_eq!(first.1, score, "{position:?} and {:?}", first.0);
            merged += usize::from(first.0 != position);
        }
    }
    assert!(merged > 200, "{merged}");
}

#[test]
fn a_spent_budget_gives_no_answer() {
    let solver = Solver::new(1, 1).unwrap();
    assert_eq!(solver.test(Position::default(), 0, 500), (None, 500));
}

#[test]
fn the_fitted_weights_name_the_features_in_their_order() {
    let rows = include_str!("weights.in").lines().filter_map(|line| line.split_once("], // "));
    let names = Vec::from_iter(rows.map(|(_, name)| name));
    assert_eq!(names, Vec::from_iter(Feature::all().iter().map(|feature| feature.name)));
}

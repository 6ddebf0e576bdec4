//! The machine against the solver, and against plain checks that use only the rules' board.

mod book;
mod levels;

use super::analysis::Analysis;
use super::*;
use crate::common::Outcome;
use crate::conecta4::rules::testing::open_board;
use crate::conecta4::rules::{Board, Disc};
use crate::conecta4::solver::{Bounds, Solver};

/// Random games in progress, with each number of `discs` in turn.
pub fn boards(discs: std::ops::Range<usize>) -> impl Iterator<Item = (Board, Disc)> {
    let mut random = Seed(7).random();
    discs.cycle().map(move |count| open_board(count, true, &mut random))
}

pub fn positions(discs: std::ops::Range<usize>) -> impl Iterator<Item = Position> {
    boards(discs).map(|(board, disc)| Position::new(board, disc))
}

pub fn after(moves: &str) -> Position {
    let columns = moves.chars().map(|digit| Column::from_digit(digit).unwrap());
    columns.fold(Position::default(), Position::after)
}

/// The true scores.
pub struct Oracle(Solver);

impl Oracle {
    pub fn new() -> Self {
        Self(Solver::new(16, 1).unwrap())
    }

    pub fn score(&self, position: Position, column: Column) -> i32 {
        self.0.solve_column(position, column, Bounds::is_exact).lower
    }

    pub fn outcome(&self, position: Position, column: Column) -> Outcome {
        self.0.solve_column(position, column, Bounds::has_outcome).outcome().unwrap()
    }

    pub fn best_outcome(&self, position: Position) -> Outcome {
        self.0.solve(position, Bounds::has_outcome).outcome().unwrap()
    }
}

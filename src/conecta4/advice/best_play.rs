//! Best play from a column to the end of the game.

use super::principle::Principle;
use crate::conecta4::machine::{BUDGET, Judgement, Prover, known, narrow};
use crate::conecta4::rules::Column;
use crate::conecta4::solver::Bounds;

/// Of equally good moves, the line takes the one that a person would expect.
const EXPECTED: [Principle; 4] =
    [Principle::Block, Principle::MakeTwo, Principle::ForcedRun, Principle::OddEven];

/// The moves from `first` to the one that wins. `None` for a draw, or if the budget runs out.
pub fn winning_line(prover: &mut Prover, mut first: Judgement) -> Option<Vec<Judgement>> {
    narrow(prover, &mut first, Bounds::is_exact, BUDGET);
    first.winners_moves().filter(|_| first.bounds.is_exact())?;
    let (mut line, mut last) = (vec![first], first);
    while !last.position.wins_with(last.column) {
        last = best_reply(prover, last)?;
        line.push(last);
    }
    Some(line)
}

fn best_reply(prover: &mut Prover, last: Judgement) -> Option<Judgement> {
    let (position, bounds) = (last.position.after(last.column), -last.bounds);
    let mut columns: Vec<Column> = position.centre_first().collect();
    let rank =
        |&column: &Column| EXPECTED.iter().take_while(|it| !it.applies(position, column)).count();
    columns.sort_by_cached_key(rank);
    let keeps_the_score = |&column: &Column| {
        let mut reply = known(position, column);
        prover.test(&mut reply, bounds.lower - 1, BUDGET) && reply.bounds.lower >= bounds.lower
    };
    Some(Judgement { position, column: columns.into_iter().find(keeps_the_score)?, bounds })
}

//! The hard level: the book, else a proven win, else the move that keeps most hope.
//!
//! The two budgets here were chosen by judgement. `tapicu prove` checks that the wins stay
//! provable.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::analysis::{Judgement, judge, refine};
use super::{BUDGET, Book, Prover};
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position};
use crate::outcome::Outcome;
use crate::random::Random;

/// Nodes spent on finding a faster win once there is one. Being few, they cannot lead the game
/// into a win that is hard to prove again on the next move.
const POLISH: u64 = 150_000;
/// Nodes to learn whether one reply keeps the rival's win.
const TRAP_CHECK: u64 = 30_000;

pub fn choose(prover: &mut Prover, position: Position, random: &mut Random) -> Option<Column> {
    if let Some(column) = Book::embedded().winning_move(position) {
        let mirror = position == position.mirrored() && random.random();
        return Some(if mirror { column.mirrored() } else { column });
    }
    let mut judgements = judge(prover, position);
    prover.begin(BUDGET);
    // The second player has a win and must find it, whatever that takes. The first seldom has
    // one, and does better to spread the budget over all the columns.
    let opened = position.empty().is_multiple_of(2);
    if !opened && let Some(win) = prover.find_win(position) {
        for judgement in judgements.iter_mut().filter(|judgement| judgement.column == win) {
            judgement.bounds.lower = judgement.bounds.lower.max(1);
        }
        prover.limit(POLISH);
    }
    refine(prover, position, &mut judgements, |bounds| bounds.outcome().is_some());
    let best = judgements.iter().map(|judgement| judgement.rank().tier).max();
    judgements.retain(|judgement| Some(judgement.rank().tier) == best);
    judgements.shuffle(random);

    let cannot_win = judgements.iter().all(|judgement| judgement.bounds.upper <= 0);
    let traps: Vec<usize> = judgements
        .iter()
        .map(|judgement| if cannot_win { slips(prover, position, judgement) } else { 0 })
        .collect();
    prover.limit(POLISH);
    refine(prover, position, &mut judgements, Bounds::is_exact);
    let blocks = |column| position.passed().wins_with(column);
    let best = traps
        .into_iter()
        .zip(judgements)
        .max_by_key(|(slips, each)| (*slips, each.rank(), blocks(each.column)));
    best.map(|(_, judgement)| judgement.column)
}

/// How many of the rival's replies to a move are proven to be blunders.
/// A rival who can win at once, or has a single safe reply, is not expected to slip.
fn slips(prover: &mut Prover, position: Position, judgement: &Judgement) -> usize {
    let next = position.after(judgement.column);
    if next.can_win_now() {
        return 0;
    }
    let theirs = judgement.bounds.outcome().map(Outcome::reversed);
    let is_slip = |&reply: &Column| {
        let mut bounds = prover.known(next, reply);
        while bounds.outcome().is_none() && prover.narrow(next, reply, &mut bounds, TRAP_CHECK) {}
        bounds.outcome().is_some_and(|outcome| Some(outcome) < theirs)
    };
    next.columns().filter(|&reply| !next.after(reply).can_win_now()).filter(is_slip).count()
}

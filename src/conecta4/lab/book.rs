//! `tapicu book`: builds the second player's strategy, a move of the game at a time.
//!
//! After each reply of the first player, a position that the live search wins within `EXIT_NODES`
//! is an *exit*, and is not stored. Any other gets the solver's first winning move, and the
//! replies to that are looked at in turn. The result depends on neither threads nor table size.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail};

use super::replies;
use crate::conecta4::machine::{BUDGET, Book, Prover};
use crate::conecta4::solver::{Position, Solver};
use crate::console::{Console, Progress};
use crate::session;

/// A small part of the machine's budget, since a later move may cost more than the exit did. The
/// part was chosen by judgement, and `tapicu prove` measures the margin that it leaves.
const EXIT_NODES: u64 = BUDGET / 15;
/// The unfinished book is saved after this many new moves.
const SAVE_EVERY: usize = 20;

/// The book's bytes. Work in progress is kept at `draft`, and taken up from there.
pub fn build_book(
    console: &mut Console,
    solver: &Solver,
    threads: usize,
    draft: &Path,
) -> Result<Vec<u8>> {
    let lang = console.lang;
    let mut book = match std::fs::read(draft) {
        Ok(bytes) => Book::from_bytes(&bytes).with_context(|| lang.bad_draft(draft.into()))?,
        Err(error) if error.kind() == ErrorKind::NotFound => Book::default(),
        Err(error) => bail!(lang.cannot_read_file(draft.into(), &lang.io_cause(&error))),
    };
    if let known @ 1.. = book.entries().len() {
        console.say(lang.book_resumed(known));
    }
    let save = |book: &Book| session::write_file(draft, &book.to_bytes(), lang);
    save(&book)?;

    let mut positions = replies([Position::default()]);
    for number in (2..).step_by(2) {
        let (mut slow, unknown): (Vec<_>, Vec<_>) =
            positions.iter().partition(|&&position| book.winning_move(position).is_some());
        console.say(lang.book_step(number, positions.len(), book.entries().len()));
        console.flush();
        let costs = exit_costs(&unknown, EXIT_NODES, threads, lang.sorting_exits());
        let new: Vec<Position> = unknown
            .into_iter()
            .zip(costs)
            .filter(|(_, cost)| cost.is_none())
            .map(|pair| pair.0)
            .collect();

        let progress = Progress::new(lang.solving(), new.len());
        for (index, &position) in new.iter().enumerate() {
            let (column, nodes) = solver.winning_move(position, u64::MAX);
            book.insert(position, column.with_context(|| lang.bad_draft(draft.into()))?);
            if nodes > BUDGET || index % SAVE_EVERY == 0 || index + 1 == new.len() {
                save(&book)?;
            }
            progress.step();
        }
        slow.extend(new);
        positions =
            replies(slow.into_iter().filter_map(|each| Some(each.after(book.winning_move(each)?))));
        if positions.is_empty() {
            break;
        }
    }
    Ok(book.to_bytes())
}

/// For each position, the nodes that the live search needs to win it, if `budget` is enough. Its
/// order of moves is not symmetric, so this is the greater of the position's and its mirror's.
pub fn exit_costs(
    positions: &[Position],
    budget: u64,
    threads: usize,
    label: String,
) -> Vec<Option<u64>> {
    let idle = Mutex::new(Vec::new());
    let pool = || idle.lock().unwrap_or_else(PoisonError::into_inner);
    Progress::map(label, threads, positions.len(), |index| {
        let mut prover = pool().pop().unwrap_or_else(Prover::new);
        let mut cost = |position| prover.cost_of_win(position, budget);
        let both = cost(positions[index])
            .and_then(|one| Some(one.max(cost(positions[index].mirrored())?)));
        pool().push(prover);
        both
    })
}

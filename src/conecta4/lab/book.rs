//! `tapicu book`: solves the positions of the opening book, from the most discs to the fewest.
//!
//! Below the most discs, an outcome follows from the entries that its moves lead to.
//! The result depends on neither the threads, the table's size nor the search's order of moves.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, bail};

use crate::common::parallel;
use crate::conecta4::machine::book::{self, Layer};
use crate::conecta4::solver::{Bounds, Position, Solver};
use crate::ui::{Console, Lang, Progress, shown};

/// The unfinished book is saved after this many positions.
const BATCH: usize = 500;

/// The book's bytes. Work in progress is kept at `draft`, and taken up from there.
pub fn build_book(
    console: &mut Console,
    solver: &Solver,
    threads: usize,
    draft: &Path,
    save_draft: impl Fn(&[u8]) -> Result<()>,
) -> Result<Vec<u8>> {
    let lang = console.lang;
    let mut bytes = read_draft(draft, lang)?;
    let solved = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte != book::UNSOLVED).count();
    if let known @ 1.. = solved(&bytes) {
        console.say(lang.book_resumed(known));
    }
    save_draft(&bytes)?;

    for discs in (0..=book::DISCS).rev() {
        let layer = Layer::with(discs);
        let mut missing: Vec<_> = layer.positions.iter().copied().zip(layer.start..).collect();
        missing.retain(|&(_, index)| bytes[index] == book::UNSOLVED);
        console.say(lang.book_step(discs, missing.len(), solved(&bytes)));
        console.flush();
        let progress = Progress::new(lang.solving(), missing.len(), lang);
        for batch in missing.chunks(BATCH) {
            let entries = parallel::map(threads, batch.len(), |job| {
                let entry = entry(solver, &bytes, batch[job].0);
                progress.step();
                entry
            });
            for (&(_, index), entry) in batch.iter().zip(entries) {
                bytes[index] = entry;
            }
            save_draft(&bytes)?;
        }
    }
    Ok(bytes)
}

fn read_draft(draft: &Path, lang: Lang) -> Result<Vec<u8>> {
    let size = Layer::with(book::DISCS).end();
    let is_entry = |&byte: &u8| book::decode(byte).is_some();
    match std::fs::read(draft) {
        Ok(bytes) if bytes.len() == size && bytes.iter().all(is_entry) => Ok(bytes),
        Ok(_) => bail!(lang.bad_draft(&shown(draft))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(vec![book::UNSOLVED; size]),
        Err(error) => bail!(lang.cannot_read_file(&shown(draft), &lang.io_cause(&error))),
    }
}

fn entry(solver: &Solver, bytes: &[u8], position: Position) -> u8 {
    let known = from_successors(position, |next| book::read(bytes, next));
    if position.discs() <= book::EXACT_DISCS {
        return book::encode(solver.narrow(position, known, Bounds::is_exact));
    }
    // A search for the outcome may find more by chance, which another run would not.
    let Bounds { lower, upper } = solver.narrow(position, known, Bounds::has_outcome);
    book::encode(Bounds {
        lower: if lower < 0 { Bounds::UNKNOWN.lower } else { lower.signum() },
        upper: if upper > 0 { Bounds::UNKNOWN.upper } else { upper.signum() },
    })
}

/// The bounds of `position` that follow from what is `known` after each of its moves.
pub fn from_successors(position: Position, known: impl Fn(Position) -> Bounds) -> Bounds {
    let moves = position.successors().map(|next| -known(next));
    let best = moves.reduce(Bounds::best).filter(|_| !position.can_win_now());
    position.bounds().intersection(best.unwrap_or(Bounds::UNKNOWN))
}

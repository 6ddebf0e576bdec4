//! `tapicu book` builds the opening book, and `tapicu prove` checks the one that is embedded.
//!
//! The book is solved from the most discs to the fewest. Below the most discs, an outcome follows
//! from the entries that its moves lead to. The result depends on neither the threads, the table's
//! size nor the search's order of moves.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use rand::seq::SliceRandom;

use crate::common::{Level, Seed, Series, Timings, parallel};
use crate::conecta4::machine::Machine;
use crate::conecta4::machine::book::{self, Layer};
use crate::conecta4::rules::Strength;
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

/// How many exits are solved for each one that is played to the end.
const EXITS_PER_GAME: usize = 100;

pub fn prove(console: &mut Console, series @ Series { seed, .. }: Series) -> Result<()> {
    let lang = console.lang;
    let inner = (0..book::DISCS).flat_map(|discs| &Layer::with(discs).positions);
    let unsound = inner.clone().filter(|&&position| !is_sound(position)).count();
    ensure!(unsound == 0, lang.book_unsound(unsound));
    console.say(lang.book_sound(inner.count(), book::DISCS - 1));

    ensure!(book::known(Position::default()).upper < 0, lang.book_loses());
    let (moves, mut exits) = walk();
    console.say(lang.book_walked(moves, exits.len()));
    exits.shuffle(&mut seed.random());
    let batches: Vec<&[Position]> = exits.chunks(EXITS_PER_GAME).take(series.length).collect();
    let costs = console.run(lang.solving(), Series { length: batches.len(), ..series }, |index| {
        let mut machine = Machine::default();
        batches[index].iter().map(|&exit| (machine.cost_of_win(exit), exit)).collect::<Vec<_>>()
    });
    let mut costs = costs.concat();
    let not_won = costs.iter().filter(|(cost, _)| cost.is_none()).count();
    ensure!(not_won == 0, lang.exits_not_won(not_won));
    costs.sort_by_key(|&cost| Reverse(cost));
    let most = costs.first().and_then(|hardest| hardest.0).unwrap_or(0);
    console.say(lang.exits_won(costs.len(), most));

    let dearest = Series { length: series.length.min(costs.len()), ..series };
    let game = |index: usize| play_to_the_end(costs[index].1, seed.branch(index));
    let played = console.run(lang.playing("hard", "stubborn"), dearest, game);
    let moves: Vec<Cost> = played.iter().flatten().flatten().copied().collect();
    let (won, games) = (played.iter().flatten().count(), played.len());
    let most = moves.iter().map(|&(nodes, _)| nodes).max().unwrap_or(0);
    let times = Timings::of(moves.iter().map(|&(_, time)| time));
    console.say(lang.exits_played(won, games, most, times));
    ensure!(won == games, lang.exits_not_won(games - won));
    Ok(())
}

/// Whether the book proves the outcome of every column, and the best of them is its own entry.
fn is_sound(position: Position) -> bool {
    let (stored, derived) = (book::known(position), from_successors(position, book::known));
    position.successors().all(|next| book::known(next).has_outcome())
        && stored.outcome() == derived.outcome()
        && stored.lower.max(derived.lower) <= stored.upper.min(derived.upper)
}

/// Follows every reply of the first player, and every winning move of the second. Returns how many
/// such moves the book has, and the exits.
fn walk() -> (usize, Vec<Position>) {
    let (mut moves, mut won) = (0, book::next_layer(&[Position::default()]));
    while won.first().is_some_and(|position| position.discs() < book::DISCS) {
        won.retain(|position| !position.can_win_now());
        let mut lost = book::next_layer(&won);
        lost.retain(|&position| book::known(position).upper < 0);
        moves += lost.len();
        won = book::next_layer(&lost);
    }
    (moves, won)
}

/// What a move took: the nodes to find the win, and the time of the whole decision.
type Cost = (u64, Duration);

/// The machine against a user who always picks the reply that takes most nodes to refute. `None` if
/// the machine ever loses its forced win.
fn play_to_the_end(exit: Position, mut seed: Seed) -> Option<Vec<Cost>> {
    let (mut machine, mut costs) = (Machine::default(), Vec::new());
    let (mut nodes, mut position) = (machine.cost_of_win(exit)?, exit);
    loop {
        let start = Instant::now();
        let column = machine.choose(position, Strength::Level(Level::Hard), seed.advance())?;
        costs.push((nodes, start.elapsed()));
        if position.wins_with(column) {
            return Some(costs);
        }
        let next = Some(position.after(column)).filter(|next| !next.can_win_now())?;
        let replies = next.successors().map(|reply| Some((machine.cost_of_win(reply)?, reply)));
        (nodes, position) = replies.collect::<Option<Vec<_>>>()?.into_iter().max()?;
    }
}

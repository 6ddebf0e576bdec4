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

use crate::common::{Level, Seed, Series, Timings, parallel, sort};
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
        console.say(format!("Resuming. Positions already in the book: {known}."));
    }
    save_draft(&bytes)?;

    for discs in (0..=book::DISCS).rev() {
        let layer = Layer::with(discs);
        let mut missing: Vec<_> = layer.positions.iter().copied().zip(layer.start..).collect();
        missing.retain(|&(_, index)| bytes[index] == book::UNSOLVED);
        let (left, stored) = (missing.len(), solved(&bytes));
        console.say(format!("Move {discs}. Positions to look at: {left}; in the book: {stored}."));
        console.flush();
        let progress = Progress::new("Solving", left, lang);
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
        Ok(_) => bail!("{} is not a valid unfinished book; delete it to start again", shown(draft)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(vec![book::UNSOLVED; size]),
        Err(error) => bail!("cannot read {}: {}", shown(draft), lang.io_cause(&error)),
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

/// Checks the book, solves a sample of its exits again, and plays the hardest of those to the end.
/// An *exit* is a position where the hard level, moving second, leaves the book with a win.
pub fn prove(console: &mut Console, series: Series) -> Result<()> {
    check_entries(console)?;
    let (moves, mut exits) = walk();
    console.say(format!("Moves in the book: {moves}. Exits: {}.", exits.len()));
    exits.shuffle(&mut series.seed.random());
    let hardest_first = solve_exits(console, &exits, series)?;
    play_exits(console, &hardest_first, series)
}

/// Checks each entry against those that its moves lead to.
fn check_entries(console: &mut Console) -> Result<()> {
    let inner = (0..book::DISCS).flat_map(|discs| &Layer::with(discs).positions);
    let unsound = inner.clone().filter(|&&position| !is_sound(position)).count();
    ensure!(unsound == 0, "positions of the book that do not agree with their moves: {unsound}");
    let (all, discs) = (inner.count(), book::DISCS - 1);
    console.say(format!("Hints proven for every column: all {all} with up to {discs} discs."));
    ensure!(book::known(Position::default()).upper < 0, "the first player can win inside the book");
    Ok(())
}

/// Returns the exits that were solved, from the one that took most nodes.
fn solve_exits(console: &mut Console, exits: &[Position], series: Series) -> Result<Vec<Position>> {
    let batches: Vec<&[Position]> = exits.chunks(EXITS_PER_GAME).take(series.length).collect();
    let costs = console.run("Solving", Series { length: batches.len(), ..series }, |index| {
        let mut machine = Machine::default();
        batches[index].iter().map(|&exit| (machine.cost_of_win(exit), exit)).collect::<Vec<_>>()
    });
    let mut costs = costs.concat();
    let not_won = costs.iter().filter(|(cost, _)| cost.is_none()).count();
    ensure!(not_won == 0, "exits without a proven win: {not_won}");
    sort::by_key(&mut costs, |&cost| Reverse(cost));
    let (solved, most) = (costs.len(), costs.first().and_then(|hardest| hardest.0).unwrap_or(0));
    console.say("According to the book, every exit is won.");
    console.say(format!("Solved again: {solved}. Nodes for the hardest: {most}."));
    Ok(costs.into_iter().map(|(_, exit)| exit).collect())
}

fn play_exits(console: &mut Console, exits: &[Position], series: Series) -> Result<()> {
    let series = Series { length: series.length.min(exits.len()), ..series };
    let game = |index: usize| play_to_the_end(exits[index], series.seed.branch(index));
    let played = console.play(["hard", "stubborn"], series, game);
    let moves: Vec<Cost> = played.iter().flatten().flatten().copied().collect();
    let (won, games) = (played.iter().flatten().count(), played.len());
    let most = moves.iter().map(|&(nodes, _)| nodes).max().unwrap_or(0);
    console.say(format!("Won to the end: {won} of {games}. Nodes for the hardest move: {most}."));
    console.say(format!("Per move: {}.", Timings::of(moves.iter().map(|&(_, time)| time))));
    ensure!(won == games, "exits that were not won: {}", games - won);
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

//! `tapicu prove`: checks that the hard level, moving second, wins every game in time.
//!
//! It walks every reply through the embedded book and has the live search prove a win at every
//! exit. That is a whole strategy, so it trusts nothing about how the book was made. Then it plays
//! the hardest exits and a random sample of the others to the end, to see what later moves cost.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rand::seq::{IteratorRandom, SliceRandom};

use super::book::exit_costs;
use super::replies;
use crate::conecta4::machine::{BUDGET, Book, Machine, Prover};
use crate::conecta4::solver::Position;
use crate::console::{Console, Progress};
use crate::level::Level;
use crate::random::Seed;
use crate::statistics::Timings;

pub fn prove(console: &mut Console, games: usize, seed: Seed, threads: usize) -> Result<()> {
    let lang = console.lang;
    let exits = exits(Book::embedded()).with_context(|| lang.book_loses())?;
    console.say(lang.book_walked(Book::embedded().entries().len(), exits.len()));
    if !console.flush() {
        return Ok(());
    }
    let costs = exit_costs(&exits, BUDGET, threads, lang.solving());
    let mut exits: Vec<(u64, Position)> =
        costs.iter().zip(exits).filter_map(|(cost, exit)| Some(((*cost)?, exit))).collect();
    ensure!(exits.len() == costs.len(), lang.exits_not_won(costs.len() - exits.len()));
    exits.sort_by_key(|&exit| Reverse(exit));
    console.say(lang.exits_won(exits.first().map_or(0, |hardest| hardest.0), BUDGET));
    if !console.flush() {
        return Ok(());
    }

    let games = games.min(exits.len());
    exits[games.div_ceil(2)..].shuffle(&mut seed.random());
    let label = lang.playing("hard", "stubborn");
    let played = Progress::map(label, threads, games, |index| {
        play_to_the_end(exits[index].1, seed.branch(index))
    });
    let moves: Vec<Cost> = played.iter().flatten().flatten().copied().collect();
    let won = played.iter().flatten().count();
    let most = moves.iter().map(|cost| cost.nodes).max().unwrap_or(0);
    console.say(lang.exits_played(
        won,
        games,
        most,
        Timings::of(moves.iter().map(|cost| cost.time)),
    ));
    ensure!(won == games, lang.exits_not_won(games - won));
    Ok(())
}

/// The positions where a game leaves the book, or `None` if the first player can win inside it.
fn exits(book: &Book) -> Option<Vec<Position>> {
    let (mut exits, mut answered) = (Vec::new(), vec![Position::default()]);
    while !answered.is_empty() {
        if answered.iter().any(|position| position.can_win_now()) {
            return None;
        }
        for position in replies(std::mem::take(&mut answered)) {
            match book.winning_move(position) {
                Some(column) => answered.push(position.after(column)),
                None => exits.push(position),
            }
        }
    }
    Some(exits)
}

/// What a move took: the nodes to prove the win again, and the time of the whole decision.
#[derive(Clone, Copy)]
struct Cost {
    nodes: u64,
    time: Duration,
}

/// The machine against a user who always picks the reply that is dearest to refute. `None` if the
/// machine ever fails to prove its win.
fn play_to_the_end(exit: Position, mut seed: Seed) -> Option<Vec<Cost>> {
    let (mut machine, mut prover) = (Machine::default(), Prover::new());
    let mut proof = |position| Some((prover.cost_of_win(position, BUDGET)?, position));
    let (mut nodes, mut position) = proof(exit)?;
    let mut costs = Vec::new();
    loop {
        let start = Instant::now();
        let column = machine.choose(position, Level::Hard, seed.advance())?;
        costs.push(Cost { nodes, time: start.elapsed() });
        if position.wins_with(column) {
            return Some(costs);
        }
        let next = Some(position.after(column)).filter(|next| !next.can_win_now())?;
        let options: Option<Vec<_>> =
            next.columns().map(|reply| proof(next.after(reply))).collect();
        let options = options?;
        let dearest = options.iter().map(|option| option.0).max()?;
        (nodes, position) = options
            .into_iter()
            .filter(|option| option.0 == dearest)
            .choose(&mut seed.advance().random())?;
    }
}

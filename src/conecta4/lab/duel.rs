//! `tapicu duel`: each level against each other one, moving first and moving second.

use std::time::{Duration, Instant};

use crate::conecta4::machine::Machine;
use crate::conecta4::solver::Position;
use crate::console::{Console, Progress};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::random::Seed;
use crate::statistics::Timings;

pub fn duel(console: &mut Console, games: usize, seed: Seed, threads: usize) {
    let lang = console.lang;
    console.say(lang.duel_title(games, seed.0));
    let pairs = Level::ALL.into_iter().flat_map(|first| Level::ALL.map(|second| [first, second]));
    for levels @ [first, second] in pairs.filter(|[first, second]| first != second) {
        if !console.flush() {
            return;
        }
        let label = lang.playing(first.flag(), second.flag());
        let played = Progress::map(label, threads, games, |index| play(levels, seed.branch(index)));
        let count = |outcome| played.iter().filter(|game| game.0 == outcome).count();
        let stronger = usize::from(second > first);
        let times = Timings::of(
            played.iter().flat_map(|game| game.1.iter().copied().skip(stronger).step_by(2)),
        );
        let counts = [Outcome::Win, Outcome::Draw, Outcome::Loss].map(count);
        console.say(lang.duel_row(first.flag(), second.flag(), counts, times));
    }
}

/// The outcome for the first player, and the time of every move.
fn play(levels: [Level; 2], mut seed: Seed) -> (Outcome, Vec<Duration>) {
    let (mut machine, mut position, mut times) =
        (Machine::default(), Position::default(), Vec::new());
    loop {
        let (mover, start) = (times.len() % 2, Instant::now());
        let Some(column) = machine.choose(position, levels[mover], seed.advance()) else {
            return (Outcome::Draw, times);
        };
        times.push(start.elapsed());
        if position.wins_with(column) {
            return ([Outcome::Win, Outcome::Loss][mover], times);
        }
        position = position.after(column);
    }
}

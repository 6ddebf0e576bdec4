//! `tapicu arena`: the machine, seated second, against reference players.

use std::time::{Duration, Instant};

use super::{Rival, play};
use crate::console::{Console, Progress};
use crate::domino::rules::{Seat, Standing};
use crate::level::Level;
use crate::random::Seed;
use crate::statistics::{Mean, Timings};
use crate::text::Lang;

pub struct Arena {
    pub level: Level,
    pub rivals: Vec<Rival>,
    /// A second player for the machine's seat, on the same deals, to measure the difference.
    pub baseline: Option<Rival>,
    /// Whether each game is a match to 100. The baseline is then `HandByHand` unless one is given.
    pub plays_matches: bool,
    pub games: usize,
    pub seed: Seed,
    pub threads: usize,
}

struct Played {
    points: f64,
    decisions: Vec<Duration>,
}

impl Arena {
    pub fn run(&self, console: &mut Console) {
        let lang = console.lang;
        let title = if self.plays_matches { Lang::arena_match_title } else { Lang::arena_title };
        console.say(title(lang, self.level.flag(), self.games, self.seed.0));
        let baseline =
            self.baseline.or(self.plays_matches.then_some(Rival::HandByHand(self.level)));
        for &rival in &self.rivals {
            if !console.flush() {
                return;
            }
            let games = self.series(Rival::Machine(self.level), rival, console);
            let score = Mean::of(games.iter().map(|game| game.points));
            let times = Timings::of(games.iter().flat_map(|game| game.decisions.clone()));
            console.say(lang.arena_row(rival.name(), score, times));
            if let Some(baseline) = baseline {
                let others = self.series(baseline, rival, console);
                let gain = Mean::of(games.iter().zip(&others).map(|(a, b)| a.points - b.points));
                let score = Mean::of(others.iter().map(|game| game.points));
                console.say(lang.arena_baseline(baseline.name(), score, gain));
            }
        }
    }

    fn series(&self, second: Rival, first: Rival, console: &Console) -> Vec<Played> {
        let label = console.lang.playing(second.name(), first.name());
        Progress::map(label, self.threads, self.games, |index| {
            let standing = self.plays_matches.then_some(Standing::START);
            let mut decisions = Vec::new();
            let outcome =
                play(self.seed.branch(index), standing, Seat::Machine, |seat, view, seed| {
                    let start = Instant::now();
                    let choice = [first, second][seat].choose(view, seed.branch(seat as usize));
                    if seat == Seat::Machine && view.moves().is_choice() {
                        decisions.push(start.elapsed());
                    }
                    choice
                });
            Played { points: 50.0 * f64::from(outcome.halves()), decisions }
        })
    }
}

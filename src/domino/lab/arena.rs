//! `tapicu arena`: the machine, seated second, against reference players.
//!
//! So that games can be played side by side, the machine does not learn from those that are
//! measured. Each is played after the rival's latest games of another series, against `normal`.

use std::time::{Duration, Instant};

use super::rival::Rival;
use super::{play, watch};
use crate::console::{Console, Progress};
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::machine::style::learning::{Lesson, MEMORY};
use crate::domino::rules::{Seat, Standing};
use crate::level::Level;
use crate::random::Seed;
use crate::statistics::{Mean, Timings};
use crate::text::Lang;

/// The numbers of the rival's games seen at the inner points of the learning curve.
const CURVE: [usize; 2] = [3, 10];
/// The branch of the seed that gives the rival's earlier games. The others are the games measured.
const EARLIER_GAMES: usize = usize::MAX;

pub struct Arena {
    pub level: Level,
    pub rivals: Vec<Rival>,
    /// A second player for the machine's seat, on the same deals, to measure the difference.
    pub baseline: Option<Rival>,
    /// Whether each game is a match to 100. The baseline is then `HandByHand` unless one is given.
    pub plays_matches: bool,
    /// Whether to play the same deals with more and more to learn from.
    pub shows_curve: bool,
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
            let lessons = self.lessons(rival, console);
            let series = |second, seen| self.series(second, rival, &lessons, seen, console);
            let machine = Rival::Machine(self.level);
            let games = series(machine, MEMORY);
            let times = Timings::of(games.iter().flat_map(|game| game.decisions.clone()));
            let mut lines = vec![lang.arena_row(rival.name(), score(&games), times)];
            if let Some(baseline) = baseline {
                let others = series(baseline, MEMORY);
                let gain = gain(&games, &others);
                lines.push(lang.arena_baseline(baseline.name(), score(&others), gain));
            }
            if self.shows_curve {
                let unseen = series(machine, 0);
                let row = |seen, games: &[Played]| {
                    lang.arena_curve_row(seen, score(games), gain(games, &unseen))
                };
                lines.push(row(0, &unseen));
                lines.extend(CURVE.map(|seen| row(seen, &series(machine, seen))));
                lines.push(row(MEMORY, &games));
            }
            console.say(lines.join("\n"));
        }
    }

    /// The choices of `rival` in as many games as the machine will need to have seen.
    fn lessons(&self, rival: Rival, console: &Console) -> Vec<Lesson> {
        let normal = Rival::Machine(Level::Normal);
        let label = console.lang.playing(normal.name(), rival.name());
        Progress::map(label, self.threads, MEMORY + self.games, |number| {
            let seed = self.seed.branch(EARLIER_GAMES).branch(number);
            watch([rival, normal], Seat::User, number, seed)
        })
    }

    /// `second` plays each game after the `seen` lessons that come before it.
    fn series(
        &self,
        second: Rival,
        first: Rival,
        lessons: &[Lesson],
        seen: usize,
        console: &Console,
    ) -> Vec<Played> {
        let label = console.lang.playing(second.name(), first.name());
        let seen = if second.learns() { seen } else { 0 };
        Progress::map(label, self.threads, self.games, |index| {
            let (number, start) = (MEMORY + index, Instant::now());
            let known =
                [Opponent::stranger(), Opponent::learnt_from(&lessons[number - seen..number])];
            // The time taken to learn is added to the first decision.
            let (mut learning, mut decisions) = (start.elapsed(), Vec::new());
            let standing = self.plays_matches.then_some(Standing::START);
            let outcome = play(self.seed.branch(index), standing, Seat::Machine, |game, seed| {
                let (seat, view) = (game.turn(), &game.view());
                let (start, seed) = (Instant::now(), seed.branch(seat as usize));
                let choice = [first, second][seat].choose(view, &known[seat], number, seed);
                if seat == Seat::Machine && view.moves().is_choice() {
                    decisions.push(start.elapsed() + std::mem::take(&mut learning));
                }
                choice
            });
            Played { points: 50.0 * f64::from(outcome.halves()), decisions }
        })
    }
}

fn score(games: &[Played]) -> Mean {
    Mean::of(games.iter().map(|game| game.points))
}

/// The paired difference between two series on the same deals.
fn gain(games: &[Played], others: &[Played]) -> Mean {
    Mean::of(games.iter().zip(others).map(|(game, other)| game.points - other.points))
}

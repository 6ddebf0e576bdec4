//! `tapicu arena`: the machine, seated second, against reference players.
//!
//! So that games can be played side by side, the machine does not learn from those that are
//! measured. Each is played after the rival's latest games of another series, against `normal`.

use std::time::{Duration, Instant};

use super::rival::{Rival, play, points, watch};
use crate::common::{Course, Level, Mean, Name, Series, Timings};
use crate::domino::advice::Principle;
use crate::domino::machine::style::learning::latest;
use crate::domino::machine::{Example, MEMORY, Opponent};
use crate::domino::record::SavedGame;
use crate::domino::rules::{Seat, Standing};
use crate::domino::screens::habits::studied;
use crate::store::Record;
use crate::ui::Console;

/// The numbers of the rival's games seen at the inner points of the learning curve.
const CURVE: [usize; 2] = [3, 10];
/// The branch of the seed that gives the rival's earlier games. The others are the games measured.
const EARLIER_GAMES: usize = usize::MAX;
const HOUSEMATES_GAMES: usize = usize::MAX - 1;

pub struct Arena {
    pub level: Level,
    /// A second player for the machine's seat, on the same deals, to measure the difference.
    pub baseline: Option<Rival>,
    /// Whether each game is a match to 100. The baseline is then `HandByHand` unless one is given.
    pub plays_matches: bool,
    /// Whether to play the same deals with more and more to learn from.
    pub shows_curve: bool,
    /// Another person, who plays a game on the same folder after each of the rival's.
    pub housemate: Option<Rival>,
    pub series: Series,
}

struct Played {
    points: f64,
    decisions: Vec<Duration>,
}

impl Arena {
    pub fn run(&self, console: &mut Console, rivals: impl Iterator<Item = Rival>) {
        let (lang, Series { length, seed, .. }) = (console.lang, self.series);
        console.say(match self.plays_matches {
            true => lang.arena_match_title(self.level.flag(), &lang.matches(length), seed.0),
            false => lang.arena_title(self.level.flag(), &lang.games(length), seed.0),
        });
        let baseline =
            self.baseline.or(self.plays_matches.then_some(Rival::HandByHand(self.level)));
        for rival in rivals {
            let alone = self.history(rival, EARLIER_GAMES, console);
            // `turns` is how many entries of the history there are for each game of the rival's.
            let series_after = |console: &mut Console, second: Rival, history: &[Record], seen| {
                let turns = history.len() / alone.len().max(1);
                let game = |index| {
                    let examples = studied(&history[..turns * (MEMORY + index)], None);
                    self.play([rival, second], index, latest(&examples, seen))
                };
                console.run(lang.playing(second.name(), rival.name()), self.series, game)
            };
            let mut series = |second: Rival, seen: usize| {
                series_after(console, second, if second.learns() { &alone } else { &[] }, seen)
            };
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
            if let Some(housemate) = self.housemate {
                let others = self.history(housemate, HOUSEMATES_GAMES, console);
                for name in [Some(lang.stand_in(2)), None] {
                    let history = in_turns(&alone, &others, &name);
                    let shared = series_after(console, machine, &history, MEMORY);
                    let row = (score(&shared), gain(&shared, &games));
                    lines.push(lang.arena_shared_row(
                        housemate.name(),
                        name.is_some(),
                        row.0,
                        row.1,
                    ));
                }
            }
            console.say(lines.join("\n"));
        }
    }

    /// The pupil, seated first, after each lesson of the course.
    pub fn teach(&self, console: &mut Console, rivals: impl Iterator<Item = Rival>) {
        let (lang, Series { length, seed, .. }) = (console.lang, self.series);
        for rival in rivals {
            console.say(lang.pupil_title(rival.name(), &lang.games(length), seed.0));
            let mut before = Vec::new();
            for lessons in 0..=Principle::LESSONS.len() {
                let pair = [Rival::Pupil(lessons), rival];
                let game = |index| 100.0 - self.play(pair, index, &[]).points;
                let points = console.run(lang.playing("pupil", rival.name()), self.series, game);
                let last = Principle::LESSONS[..lessons].last().map(|principle| principle.key());
                console.say(lang.pupil_row(last, &points, &before));
                before = points;
            }
        }
    }

    /// As many games of `rival` as the machine needs to have seen, from a `branch` of the seed.
    fn history(&self, rival: Rival, branch: usize, console: &mut Console) -> Vec<Record> {
        let (normal, seed) = (Rival::Machine(Level::Normal), self.series.seed.branch(branch));
        let series = Series { length: MEMORY + self.series.length, ..self.series };
        let game = |number| SavedGame::new(watch([rival, normal], number, seed.branch(number)));
        let label = console.lang.playing(normal.name(), rival.name());
        console.run(label, series, |number| Record::Domino(game(number)))
    }

    /// The game at `index`, which the second player plays after learning from `examples`.
    fn play(&self, players: [Rival; 2], index: usize, examples: &[Example]) -> Played {
        let (number, start) = (MEMORY + index, Instant::now());
        let known = [Opponent::stranger(), Opponent::learnt_from(examples)];
        // The time taken to learn is added to the first decision.
        let (mut learning, mut decisions) = (start.elapsed(), Vec::new());
        let (seed, standing) =
            (self.series.seed.branch(index), self.plays_matches.then_some(Standing::START));
        let game = play(seed, standing, |game, seed| {
            let (seat, view) = (game.turn(), &game.view());
            let (start, seed) = (Instant::now(), seed.branch(seat as usize));
            let choice = players[seat].choose(view, &known[seat], number, seed);
            if seat == Seat::Machine && view.moves().is_choice() {
                decisions.push(start.elapsed() + std::mem::take(&mut learning));
            }
            choice
        });
        Played { points: points(&game, Seat::Machine), decisions }
    }
}

/// The history of two people who take turns, with the second one's games under `name`.
fn in_turns(first: &[Record], second: &[Record], name: &Option<Name>) -> Vec<Record> {
    let named = second.iter().filter_map(Record::as_domino).cloned().map(|mut saved| {
        saved.player.clone_from(name);
        Record::Domino(saved)
    });
    first.iter().cloned().zip(named).flat_map(<[Record; 2]>::from).collect()
}

fn score(games: &[Played]) -> Mean {
    Mean::of(games.iter().map(|game| game.points))
}

/// The paired difference between two series on the same deals.
fn gain(games: &[Played], others: &[Played]) -> Mean {
    Mean::of(games.iter().zip(others).map(|(game, other)| game.points - other.points))
}

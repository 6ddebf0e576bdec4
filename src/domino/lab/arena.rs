//! `tapicu arena`: the machine, seated second, against reference players.
//!
//! So that games can be played side by side, the machine does not learn from those that are
//! measured. Each is played after the rival's latest games of another series, against `normal`.

use std::time::{Duration, Instant};

use super::rival::{Rival, games_or_matches, play, points, watch};
use crate::common::{Level, Mean, Seed, Series, Timings};
use crate::domino::machine::{Example, MEMORY, Opponent};
use crate::domino::record::SavedGame;
use crate::domino::rules::{Seat, Standing};
use crate::domino::screens::LESSONS;
use crate::domino::screens::habits::studied;
use crate::store::Record;
use crate::ui::{self, Console};

/// The branch of the seed that gives the rival's earlier games. The others are the games measured.
const EARLIER_GAMES: usize = usize::MAX;

pub struct Arena {
    pub level: Level,
    /// A second player for the machine's seat, on the same deals, to measure the difference.
    pub baseline: Option<Rival>,
    /// Whether each game is a match to 100. The baseline is then `HandByHand` unless one is given.
    pub plays_matches: bool,
    pub series: Series,
}

struct Played {
    points: f64,
    decisions: Vec<Duration>,
}

impl Arena {
    pub fn run(&self, console: &mut Console, rivals: impl Iterator<Item = Rival>) {
        let (level, Series { length, seed: Seed(seed), .. }) = (self.level.flag(), self.series);
        let games = games_or_matches(length, self.plays_matches);
        console.say(match self.plays_matches {
            true => format!(
                "On {level}; {games} per opponent; seed {seed}.\n\
                 Matches won, with their 95% interval, and ms per decision:"
            ),
            false => format!(
                "On {level}, seated second; {games} per opponent; seed {seed}.\n\
                 Score (a draw is half a win) with its 95% interval, and ms per decision:"
            ),
        });
        let baseline =
            self.baseline.or(self.plays_matches.then_some(Rival::HandByHand(self.level)));
        for rival in rivals {
            let history = &self.history(rival, console);
            let games = self.play_all(console, [rival, Rival::Machine(self.level)], history);
            let times = Timings::of(games.iter().flat_map(|game| game.decisions.clone()));
            console.say(format!("{:<10} {}   {times}", rival.name(), score(&games)));
            if let Some(baseline) = baseline {
                let others = self.play_all(console, [rival, baseline], history);
                let (name, score, gain) = (baseline.name(), score(&others), gain(&games, &others));
                console.say(format!("  {name}, on the same deals: {score}; difference {gain}"));
            }
        }
    }

    /// The pupil, seated first, after each lesson of the course.
    pub fn teach(&self, console: &mut Console, rival: Rival) {
        ui::teach(console, LESSONS, rival.name(), self.series, |pupil, index| {
            100.0 - self.play([Rival::Pupil(pupil), rival], index, &[]).points
        });
    }

    /// As many games of `rival` as the machine needs to have seen.
    fn history(&self, rival: Rival, console: &mut Console) -> Vec<Record> {
        let (normal, seed) =
            (Rival::Machine(Level::Normal), self.series.seed.branch(EARLIER_GAMES));
        let series = Series { length: MEMORY + self.series.length, ..self.series };
        let game = |number| SavedGame::new(watch([rival, normal], number, seed.branch(number)));
        console
            .play([normal, rival].map(Rival::name), series, |number| Record::Domino(game(number)))
    }

    /// The whole series. A second player who learns has seen one more game of `history` each time.
    fn play_all(
        &self,
        console: &mut Console,
        players: [Rival; 2],
        history: &[Record],
    ) -> Vec<Played> {
        console.play(players.map(Rival::name), self.series, |index| {
            let seen = if players[1].learns() { &history[..MEMORY + index] } else { &[] };
            self.play(players, index, &studied(seen, None))
        })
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

fn score(games: &[Played]) -> Mean {
    Mean::of(games.iter().map(|game| game.points))
}

/// The paired difference between two series on the same deals.
fn gain(games: &[Played], others: &[Played]) -> Mean {
    Mean::of(games.iter().zip(others).map(|(game, other)| game.points - other.points))
}

//! `tapicu duel`: games between the levels, along the ladder, or for the hint and the review.

use std::time::{Duration, Instant};

use super::contender::{Contender, SCRIPTS, play, play_in_turn};
use crate::conecta4::advice::hindsight::Review;
use crate::conecta4::advice::hint::hint;
use crate::conecta4::machine::Machine;
use crate::conecta4::rules::{Board, Column, Game, Name, Player, Strength};
use crate::conecta4::solver::Position;
use crate::console::{Console, Progress};
use crate::level::{Level, Rung};
use crate::outcome::Outcome;
use crate::random::{GameId, Seed};
use crate::statistics::{Mean, Timings};

/// The games that a script plays before its results count, which is enough to reach any rung.
const CLIMB: usize = 2 * Rung::COUNT;
/// Hints are counted from this many discs on. `tapicu prove` checks all the earlier ones.
const HINTS_FROM: usize = 7;

pub struct Duel {
    pub games: usize,
    pub seed: Seed,
    pub threads: usize,
}

impl Duel {
    /// Each level against each other one, moving first and moving second.
    pub fn levels(&self, console: &mut Console) {
        let lang = console.lang;
        console.say(lang.duel_title(self.games, self.seed.0));
        let pairs =
            Level::ALL.into_iter().flat_map(|first| Level::ALL.map(|second| [first, second]));
        for levels @ [first, second] in pairs.filter(|[first, second]| first != second) {
            if !console.flush() {
                return;
            }
            let label = lang.playing(first.flag(), second.flag());
            let played =
                self.each_game(label, |index| play(levels.map(at), self.seed.branch(index)));
            let count = |outcome| played.iter().filter(|game| game.outcome == outcome).count();
            let stronger = usize::from(second > first);
            let times = played.iter().flat_map(|game| game.times.iter().skip(stronger).step_by(2));
            let counts = [Outcome::Win, Outcome::Draw, Outcome::Loss].map(count);
            let times = Timings::of(times.copied());
            console.say(lang.duel_row(first.flag(), second.flag(), counts, times));
        }
    }

    /// Each rung against the one below, the two ends against a level, and each script as it climbs.
    pub fn ladder(&self, console: &mut Console) {
        let lang = console.lang;
        console.say(lang.ladder_title(self.games, self.seed.0));
        let level = |level: Level| (level.flag().to_owned(), at(level));
        let steps = Rung::all().map(|rung| match rung {
            Rung::LOWEST => (rung, level(Level::Easy)),
            _ => (rung, (rung.down().number().to_string(), on(rung.down()))),
        });
        for (rung, (name, rival)) in steps.chain([(Rung::TOP, level(Level::Normal))]) {
            if !console.flush() {
                return;
            }
            let label = lang.playing(&rung.number().to_string(), &name);
            let game = |index| play_in_turn(on(rung), rival, index, self.seed);
            console.say(lang.ladder_row(&label, score(self.each_game(label.clone(), game))));
        }
        let climb = |index: usize| self.climb(SCRIPTS[index].1);
        let climbs = Progress::map(lang.climbing(), self.threads, SCRIPTS.len(), climb);
        for ((name, _), games) in SCRIPTS.into_iter().zip(climbs) {
            let rung = Mean::of(games.iter().map(|(rung, _)| rung.number() as f64)).value;
            console.say(lang.climb_row(name, score(games.into_iter().map(|game| game.1)), rung));
        }
    }

    /// The rung and the outcome of each game that counts, for a script that starts at the bottom.
    fn climb(&self, script: Contender) -> Vec<(Rung, Outcome)> {
        let mut rung = Rung::LOWEST;
        let game = |index| {
            let played = (rung, play_in_turn(script, on(rung), index, self.seed));
            rung = rung.after(played.1);
            played
        };
        let mut games: Vec<_> = (0..CLIMB + self.games).map(game).collect();
        games.split_off(CLIMB)
    }

    /// A hint at every turn and a review of each game, in games between neighbouring rungs.
    pub fn advice(&self, console: &mut Console) {
        let lang = console.lang;
        console.say(lang.advice_title(self.games, self.seed.0, HINTS_FROM));
        console.flush();
        let rungs: Vec<Rung> = Rung::all().collect();
        let (hints, reviews): (Vec<_>, Vec<_>) = self
            .each_game(lang.solving(), |index| {
                let rung = rungs[index / 2 % rungs.len()];
                let mut pair = [on(rung), on(rung.down())];
                pair.rotate_left(index % 2);
                let (moves, mut machine) =
                    (play(pair, self.seed.branch(index)).moves, Machine::default());
                let hint =
                    |&(position, _): &_| timed(|| hint(&mut machine, position).0.is_proven());
                let hints: Vec<_> = moves.iter().skip(HINTS_FROM).map(hint).collect();
                let review = || {
                    let review = Review::of(&mut machine, &between_people(&moves));
                    review.lesson(&mut machine);
                    review.unproven.is_none()
                };
                (hints, timed(review))
            })
            .into_iter()
            .unzip();
        for (name, results) in [(lang.hints(), hints.concat()), (lang.reviews(), reviews)] {
            let proven = results.iter().filter(|(is_proven, _)| *is_proven).count();
            let times = Timings::of(results.iter().map(|&(_, time)| time));
            console.say(lang.advice_row(&name, proven, results.len(), times));
        }
    }

    fn each_game<T: Send>(&self, label: String, game: impl Fn(usize) -> T + Sync) -> Vec<T> {
        Progress::map(label, self.threads, self.games, game)
    }
}

/// The game of `moves` as if two people had played it, so that both are judged.
fn between_people(moves: &[(Position, Column)]) -> Game {
    let person = |name| Name::new(name).map_or_else(|_| panic!("{name} is a name"), Player::Person);
    let mut game = Game::new(GameId::fresh(), ["A", "B"].map(person), Board::default());
    for &(_, column) in moves {
        assert_eq!(game.play(game.turn(), column), Ok(()), "a move that was played is refused");
    }
    game
}

fn at(level: Level) -> Contender {
    Contender::Machine(Strength::Level(level))
}

fn on(rung: Rung) -> Contender {
    Contender::Machine(Strength::Ladder(rung))
}

/// In percent, a draw being half a win.
fn score(outcomes: impl IntoIterator<Item = Outcome>) -> Mean {
    Mean::of(outcomes.into_iter().map(|outcome| 50.0 * f64::from(outcome.halves())))
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

//! `tapicu duel`: games between the levels, along the ladder, for the advice or for the course.

use std::time::{Duration, Instant};

use super::contender::{Contender, SCRIPTS, play, play_after, play_in_turn};
use crate::common::{Level, Mean, Name, Outcome, Pupil, Rung, Series, Timings};
use crate::conecta4::advice::{REASON_BUDGET, Review, analyse, reason_for};
use crate::conecta4::machine::Prover;
use crate::conecta4::rules::{Board, Column, Disc, Game, Player, Strength};
use crate::conecta4::screens::{COURSE, LESSONS};
use crate::conecta4::solver::Position;
use crate::ui::{self, Console};

/// The games that a script plays before its results count, which is enough to reach any rung.
const CLIMB: usize = 2 * Rung::COUNT;
/// Hints are counted from this many discs on. `tapicu prove` checks all the earlier ones.
const HINTS_FROM: usize = 7;
/// The pupil's games open with so many random discs, or else the same few would repeat.
const OPENING: usize = 4;
/// The most games of the pupil's climb, which has to play them one after another.
const PUPILS_CLIMB: usize = 1000;

/// Each level against each other one, moving first and moving second.
pub fn levels(console: &mut Console, series @ Series { seed, .. }: Series) {
    announce(console, series, "per pair");
    console.say("First, second, the first's wins-draws-losses, and the stronger one's time");
    let pairs = Level::ALL.into_iter().flat_map(|first| Level::ALL.map(|second| [first, second]));
    for levels in pairs.filter(|[first, second]| first != second) {
        let [first, second] = levels.map(Level::flag);
        let game = |index| play(levels.map(at), seed.branch(index));
        let played = console.play([first, second], series, game);
        let count = |outcome| played.iter().filter(|game| game.outcome == outcome).count();
        let [wins, draws, losses] = [Outcome::Win, Outcome::Draw, Outcome::Loss].map(count);
        let stronger = usize::from(levels[1] > levels[0]);
        let times = played.iter().flat_map(|game| game.times.iter().skip(stronger).step_by(2));
        let times = Timings::of(times.copied());
        console.say(format!("{first:<7} {second:<7} {wins}-{draws}-{losses}   {times}"));
    }
}

/// Each rung against the one below, the two ends against a level, and each script as it climbs.
pub fn ladder(console: &mut Console, series: Series) {
    announce(console, series, "per row, opening in turn");
    console.say("The score of the first named (a draw is half a win) with its 95% interval:");
    let level = |level: Level| (level.flag().to_owned(), at(level));
    let steps = Rung::all().map(|rung| match rung {
        Rung::LOWEST => (rung, level(Level::Easy)),
        _ => (rung, (rung.down().number().to_string(), on(rung.down()))),
    });
    for (rung, (name, rival)) in steps.chain([(Rung::TOP, level(Level::Normal))]) {
        let label = format!("{} against {name}", rung.number());
        let game = |index| play_in_turn(on(rung), rival, index, series.seed);
        let score = score(console.run(&label, series, game));
        console.say(format!("{label:<18} {score}"));
    }
    let each_script = Series { length: SCRIPTS.len(), ..series };
    let climbs =
        console.run("Climbing the ladder", each_script, |index| climb(SCRIPTS[index].1, series));
    SCRIPTS.iter().zip(climbs).for_each(|((name, _), games)| say_climb(console, name, &games));
}

/// The pupil after each lesson, against `normal`, and then on the ladder with the whole course.
pub fn teach(console: &mut Console, series @ Series { length, seed, .. }: Series) {
    ui::teach(console, LESSONS, "normal", series, |pupil, index| {
        let pair = [Contender::Pupil(pupil), at(Level::Normal)];
        points(play_after(OPENING, pair, seed.branch(index)).outcome)
    });
    let series = Series { length: length.min(PUPILS_CLIMB), ..series };
    for (name, is_fallible) in [("pupil", false), ("fallible", true)] {
        let pupil = Pupil { lessons: COURSE.len(), is_fallible };
        say_climb(console, name, &climb(Contender::Pupil(pupil), series));
    }
}

/// Prints how many games there are `per` what, and the seed.
fn announce(console: &mut Console, series: Series, per: &str) {
    console.say(format!("{} {per}; seed {}.", console.lang.games(series.length), series.seed.0));
}

fn say_climb(console: &mut Console, name: &str, games: &[(Rung, Outcome)]) {
    let rung = Mean::of(games.iter().map(|(rung, _)| rung.number() as f64)).value;
    let score = score(games.iter().map(|&(_, outcome)| outcome));
    console.say(format!("{name:<18} {score}   mean rung {rung:.1}"));
}

/// The rung and the outcome of each game that counts, for a script that starts at the bottom.
fn climb(script: Contender, series: Series) -> Vec<(Rung, Outcome)> {
    let mut rung = Rung::LOWEST;
    let game = |index| {
        let played = (rung, play_in_turn(script, on(rung), index, series.seed));
        rung = rung.after(played.1);
        played
    };
    Vec::from_iter((0..CLIMB + series.length).map(game)).split_off(CLIMB)
}

/// A hint at every turn and a review of each game, in games between neighbouring rungs. Then how
/// many of the losses of two beginners have a mistake.
pub fn advice(console: &mut Console, series: Series) {
    let per = format!("between neighbouring rungs; hints from {HINTS_FROM} discs on");
    announce(console, series, &per);
    let game = |index: usize| {
        let rung = Rung::from((1 + index / 2 % Rung::COUNT) as u64);
        let mut pair = [on(rung), on(rung.down())];
        pair.rotate_left(index % 2);
        let (moves, prover) = (play(pair, series.seed.branch(index)).moves, &mut Prover::default());
        let hint = |&(position, _): &_| {
            timed(|| {
                let analysis = analyse(prover, position);
                reason_for(prover, analysis.best(), &analysis.columns, REASON_BUDGET);
                analysis.is_proven()
            })
        };
        let hints: Vec<_> = moves.iter().skip(HINTS_FROM).map(hint).collect();
        let review = || {
            let review = Review::of(prover, &between_people(&moves));
            review.moments.first().map(|first| first.mistake.recommended());
            review.is_complete
        };
        (hints, timed(review))
    };
    let (hints, reviews): (Vec<_>, Vec<_>) =
        console.run("Solving", series, game).into_iter().unzip();
    for (name, results) in [("Hints", hints.concat()), ("Reviews", reviews)] {
        let proven = results.iter().filter(|(is_proven, _)| *is_proven).count();
        let times = Timings::of(results.iter().map(|&(_, time)| time));
        console.say(format!("{name} with no estimate: {proven} of {}   {times}", results.len()));
    }
    for (name, script) in [("child", Contender::Child(100)), ("careful", Contender::Careful)] {
        let games = console.play([name, "normal"], series, |it| loss(script, it, series));
        let losses = Vec::from_iter(games.into_iter().flatten());
        let near = losses.iter().filter(|mistakes| mistakes.contains(&true)).count();
        let any = losses.iter().filter(|mistakes| !mistakes.is_empty()).count();
        console.say(format!(
            "{name:<10} {} losses to normal: {any} with a mistake, {near} with a near one",
            losses.len()
        ));
    }
}

/// If `script` loses this game of the series to `normal`, whether each of its mistakes was near.
fn loss(script: Contender, index: usize, series: Series) -> Option<Vec<bool>> {
    let mut pair = [script, at(Level::Normal)];
    pair.rotate_left(index % 2);
    let game = between_people(&play(pair, series.seed.branch(index)).moves);
    let loser = game.winner().map(Disc::other).filter(|&loser| loser as usize == index % 2)?;
    let moments = Review::of(&mut Prover::default(), &game).moments;
    Some(moments.iter().filter(|it| it.disc == loser).map(|it| it.mistake.reason.is_near).collect())
}

/// The game of `moves` as if two people had played it, so that both are judged.
fn between_people(moves: &[(Position, Column)]) -> Game {
    let person = |name| Name::new(name).map_or_else(|_| panic!("{name} is a name"), Player::Person);
    let columns = Vec::from_iter(moves.iter().map(|&(_, column)| column));
    Game::after(["A", "B"].map(person), Board::default(), &columns)
}

fn at(level: Level) -> Contender {
    Contender::Machine(Strength::Level(level))
}

fn on(rung: Rung) -> Contender {
    Contender::Machine(Strength::Ladder(rung))
}

/// In percent, a draw being half a win.
fn points(outcome: Outcome) -> f64 {
    50.0 * f64::from(outcome.halves())
}

fn score(outcomes: impl IntoIterator<Item = Outcome>) -> Mean {
    Mean::of(outcomes.into_iter().map(points))
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

//! How long the coach makes a player wait, and how often it misleads one. It drives the real binary
//! through its menus, and prints what it measures: `cargo bench`, or `cargo bench -- waits`.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[allow(dead_code, unused_imports)]
#[path = "../play/support/mod.rs"]
mod support;

use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use support::pupil::{Pupil, Table};
use support::{Folder, Screen};

const TABLES: [Table; 2] = [Table::Dominoes, Table::Four];
/// The games of each player and rival that the trend draws on, and how often it draws.
const POOL: u64 = 240;
const RUNS: usize = 400;

fn main() {
    let is_wanted = |part: &str| {
        let mut names = std::env::args().skip(1).filter(|name| !name.starts_with('-')).peekable();
        names.peek().is_none() || names.any(|name| name == part)
    };
    if is_wanted("waits") {
        TABLES.into_iter().for_each(looks);
        TABLES.into_iter().for_each(viewer);
        restored_boards();
        let full = full_history();
        practice_starts(&full);
        everyday(&full);
    }
    if is_wanted("players") {
        [20, 5000].into_iter().for_each(household);
    }
    if is_wanted("puzzles") {
        (1..=18).for_each(puzzles);
    }
    if is_wanted("trend") {
        TABLES.into_iter().for_each(trend);
    }
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    1000.0 * start.elapsed().as_secs_f64()
}

/// The median and the longest.
fn summary(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    format!("{:7.1} ms, at most {:7.1}", times[times.len() / 2], times[times.len() - 1])
}

/// How long a new program takes over `answer`.
fn time_of(folder: &Folder, answer: &str) -> f64 {
    let mut program = folder.start(&[]);
    milliseconds(|| drop(program.say(answer)))
}

/// Domino games against `hard` take the longest to judge.
fn against_hard(seed: u64, care: f64) -> Pupil {
    let mut pupil = Pupil::new(seed, care);
    pupil.level = "hard";
    pupil
}

fn looks(table: Table) {
    let (mut first, mut second) = (Vec::new(), Vec::new());
    for (seed, care) in (0..).zip([0.0, 0.5, 0.9]) {
        let folder = Folder::new();
        against_hard(seed, care).play(&folder, table, 40);
        first.push(time_of(&folder, "progreso"));
        second.push(time_of(&folder, "progreso"));
    }
    println!("{table:?}, first look at 40 games: {}", summary(first));
    println!("{table:?}, second look:            {}", summary(second));
}

/// 500 games of each kind, none of them judged.
fn full_history() -> Folder {
    let folder = Folder::new();
    let mut games = Vec::new();
    for (table, count) in [(Table::Four, 50), (Table::Match, 14), (Table::Dominoes, 50)] {
        let part = Folder::new();
        (0..10).for_each(|seed| Pupil::new(seed, 0.0).play(&part, table, count));
        games.extend(part.json("history.dat")["games"].as_array().unwrap().clone());
    }
    assert_eq!(games.len(), 1500);
    folder.write_history(&games);
    folder
}

/// Gives every game a copy of some judged game's report, so that the file is at its largest.
fn fill_the_notes(full: &Folder) {
    full.run(&[], "progreso");
    full.edit_history(|history| {
        let (games, notes) =
            (history["games"].as_array().unwrap(), history["coach"].as_array().unwrap());
        let is_judged = |game: &Value| notes.iter().any(|it| it["id"] == game["id"]);
        let unjudged = games.iter().map(|it| &it["game"]).filter(|game| !is_judged(game));
        let copies = unjudged.zip(notes.iter().cycle()).map(|(game, notes)| {
            json!({"id": game["id"], "hand": game["standing"]["hand"], "report": notes["report"]})
        });
        history["coach"] = notes.iter().cloned().chain(copies).collect();
    });
    // The program writes the file in its own layout again.
    full.run(&[], "2;1;f");
}

/// Opening each of 30 games, and then every step of it, with and without `H`.
fn viewer(table: Table) {
    let folder = Folder::new();
    against_hard(1, 0.0).play(&folder, table, 30);
    let (mut times, mut program): ([Vec<f64>; 4], _) = (Default::default(), folder.start(&[]));
    for number in 1..=30 {
        times[0].push(milliseconds(|| drop(program.say(&format!("partidas {number}")))));
        while program.screen.ends_with("[+]> ") {
            times[3].push(milliseconds(|| drop(program.say("h"))));
            let time = milliseconds(|| drop(program.say("+")));
            times[1 + usize::from(program.screen.contains("Es un fallo"))].push(time);
        }
    }
    for (step, times) in ["opening a game", "a step", "a mistake", "H"].iter().zip(times) {
        println!("{table:?}, viewer, {step:14}: {}", summary(times));
    }
}

/// After one more game, which is played carelessly, or else without a mistake.
fn practice_starts(full: &Folder) {
    for (table, care) in TABLES.into_iter().flat_map(|table| [(table, 0.0), (table, 1.0)]) {
        let start = |seed| {
            let folder = Folder::new();
            folder.write("history.dat", full.read("history.dat"));
            against_hard(seed, care).play(&folder, table, if care == 1.0 { 5 } else { 1 });
            time_of(&folder, "practicar")
        };
        let times = summary((0..10).map(start).collect());
        println!("{table:?}, care {care}, practice starts with 1,500 unjudged: {times}");
    }
}

/// Each step with no history and with a full one, in turns.
fn everyday(full: &Folder) {
    fill_the_notes(full);
    for answer in ["progreso", "partidas"] {
        let times = summary((0..20).map(|_| time_of(full, answer)).collect());
        println!("{answer} with a full history: {times}");
    }
    let mut times: [[Vec<f64>; 2]; 4] = Default::default();
    for (seed, is_full) in (0..40).flat_map(|seed| [(seed, false), (seed, true)]) {
        let (empty, table) = (Folder::new(), TABLES[seed as usize % 2]);
        empty.run(&[], "3");
        let (folder, mut pupil) = (if is_full { full } else { &empty }, Pupil::new(seed, 0.0));
        let [start_up, turn, ending, score] =
            times.each_mut().map(|step| &mut step[usize::from(is_full)]);
        let (flags, mut program) = (["--level", "easy", "--seed", &seed.to_string()], None);
        start_up.push(milliseconds(|| program = Some(folder.start(&flags))));
        let (mut program, mut has_ended) = (program.unwrap(), false);
        score.push(milliseconds(|| drop(program.say("1"))));
        pupil.open(&mut program, table);
        while !has_ended {
            let time = milliseconds(|| has_ended = pupil.take_turn(&mut program, table));
            if has_ended { ending.push(time) } else { turn.push(time) }
        }
    }
    for (step, [none, full]) in ["start-up", "a move", "a game's end", "Score"].iter().zip(times) {
        println!("{step:13} no history: {}   full: {}", summary(none), summary(full));
    }
}

/// A review and a practice of games from nearly empty boards that the opening book does not have.
/// The games add up, and none is judged yet.
fn restored_boards() {
    let (mut reviews, mut practices, played) = (Vec::new(), Vec::new(), Folder::new());
    for seed in 0..24 {
        let cells = [";x;;;;;x;", "x;;;;;;", ";;o;o;;;;x;", "x;;;o;;x;;;x;"][seed as usize % 4];
        let mut pupil = Pupil::new(seed, 0.0);
        let mut program = played.start(&["--seed", &seed.to_string()]);
        let rival = ["Luis", "máquina;2"][seed as usize / 4 % 2];
        program.say(&format!("2;2;b;{cells};Ana;{rival}"));
        while !pupil.take_turn(&mut program, Table::Four) {}
        program.close();
        for (times, answer) in [(&mut reviews, "repasar"), (&mut practices, "practicar")] {
            let folder = Folder::new();
            folder.write("history.dat", played.read("history.dat"));
            times.push(time_of(&folder, answer));
        }
    }
    println!("From a restored board, a review:   {}", summary(reviews));
    println!("From a restored board, a practice: {}", summary(practices));
}

/// The wait for each of 200 puzzles of a lesson, a third of them at each grade.
fn puzzles(lesson: usize) {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "1"]);
    program.say(&format!("aprender {lesson};s;h"));
    let wait = |index: usize| {
        let latest = json!(vec![true; 3 * (index % 3)]);
        folder.edit_history(|history| history["lessons"][0]["latest"] = latest);
        milliseconds(|| drop(program.say("s")))
    };
    let mut times = Vec::from_iter((0..200).map(wait));
    times.sort_by(f64::total_cmp);
    let most = times[189];
    println!("Lesson {lesson:2}: 95% within {most:6.1} ms, median {}", summary(times));
}

/// Games that are played and judged, each as its entry in the history and the coach's notes on it.
fn pool(table: Table, care: f64, level: &'static str) -> Vec<(Value, Value)> {
    let mut games = Vec::new();
    for seed in 0..POOL / 40 {
        let (folder, mut pupil) =
            (Folder::new(), Pupil::new(1000 * (10.0 * care) as u64 + seed, care));
        pupil.level = level;
        pupil.play(&folder, table, 40);
        folder.run(&[], "progreso");
        let history = folder.json("history.dat");
        let [entries, notes] = ["games", "coach"].map(|key| history[key].as_array().unwrap());
        let notes_on = |entry: &Value| notes.iter().find(|it| it["id"] == entry["game"]["id"]);
        games.extend(entries.iter().map(|it| (it.clone(), notes_on(it).unwrap().clone())));
    }
    games
}

/// What Tu progreso says after 20 games of one pool and 20 others of a second. A pool has a share
/// of best moves and a rival.
fn trend(table: Table) {
    let players = [0.0, 0.5, 0.7].into_iter().flat_map(|care| [(care, "easy"), (care, "hard")]);
    let pools = Vec::from_iter(players.map(|it| (it, pool(table, it.0, it.1))));
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for (before, after) in [(0, 1), (1, 0), (2, 3), (3, 2), (0, 4), (0, 5), (1, 4), (1, 5)] {
        let told = Vec::from_iter((0..RUNS).map(|_| {
            let folder = Folder::new();
            let drawn = [before, after].map(|it| Vec::from_iter(pools[it].1.sample(random, 20)));
            let (games, coach): (Vec<_>, Vec<_>) = drawn.concat().into_iter().cloned().unzip();
            folder.replace("history.dat", json!({"version": 2, "games": games, "coach": coach}));
            folder.start(&[]).say("progreso")
        }));
        let count = |trend: &str| told.iter().filter(|screen| screen.contains(trend)).count();
        let [gains, losses] = ["has mejorado", "has empeorado"].map(count);
        let (before, after) = (pools[before].0, pools[after].0);
        println!("{table:?}, {before:?} then {after:?}: {gains} gains, {losses} losses in {RUNS}");
    }
}

/// A folder of `count` players, each with results, a lesson, and three games waiting.
fn household(count: usize) {
    let one = Folder::new();
    let games = "match;1;v;domino;1;v;cuatro;g;;;;3;v;aprender 8;s;h";
    one.run(&["--level", "easy"], &format!("soy NAME;cuatro;a;;Luis;1;2;1;2;1;2;1;v;{games}"));
    let folder = Folder::new();
    let lists = [
        ("games.dat", "/players"),
        ("history.dat", "/lessons"),
        ("score.dat", "/conecta4/players"),
    ];
    for (file, list) in lists {
        let mut content = one.json(file);
        let model = content.pointer(list).unwrap()[0].to_string();
        let copy = |number: usize| {
            let text = model.replace("NAME", &format!("María {number}"));
            serde_json::from_str::<Value>(
                &text.replace("\"id\":\"", &format!("\"id\":\"{number}-")),
            )
        };
        *content.pointer_mut(list).unwrap() = (0..count).map(|it| copy(it).unwrap()).collect();
        folder.write(file, content.to_string());
    }
    // The program writes the files in its own layout again.
    folder.run(&[], "soy María 0;cuatro;a;;Luis;1;2;1;2;1;2;1;a;;").lacks("Aviso");
    let mut times: [Vec<f64>; 3] = Default::default();
    for number in 1..10 {
        let mut started = None;
        times[0].push(milliseconds(|| started = Some(folder.start(&[]))));
        let mut program = started.unwrap();
        program.say("cuatro;a;;");
        times[1].push(milliseconds(|| drop(program.say("3"))));
        program.say(&format!("v;ajustes;6;María {number};Eva {number}"));
        times[2].push(milliseconds(|| drop(program.say("s"))));
        program.screen.has("Hecho");
    }
    for (step, times) in ["start-up", "a move", "a rename"].iter().zip(times) {
        println!("{count} players, {step:8}: {}", summary(times));
    }
}

//! How long each feature makes a player wait, on a folder that starts empty and on a full one.

use std::time::Instant;

use serde_json::{Value, json};

use crate::support::pupil::{Pupil, Table};
use crate::support::{Folder, Program};

const PLAYERS: u64 = 10;
/// How often each folder is visited. A visit uses every feature.
const VISITS: u64 = 20;
const LESSONS: usize = 18;

/// The seconds that each feature has taken, in the order of first use.
#[derive(Default)]
struct Times(Vec<(String, Vec<f64>)>);

impl Times {
    fn add(&mut self, feature: &str, start: Instant) {
        let seconds = start.elapsed().as_secs_f64();
        match self.0.iter_mut().find(|(name, _)| name == feature) {
            Some((_, times)) => times.push(seconds),
            None => self.0.push((feature.into(), vec![seconds])),
        }
    }

    fn say(&mut self, feature: &str, program: &mut Program, answer: &str) {
        let start = Instant::now();
        assert!(!program.say(answer).contains("No válido"), "{answer}: {}", program.screen);
        self.add(feature, start);
    }

    /// The median and the longest, in milliseconds.
    fn summary(&self, feature: &str) -> String {
        let Some((_, times)) = self.0.iter().find(|(name, _)| name == feature) else {
            return String::new();
        };
        let mut times = Vec::from_iter(times.iter().map(|seconds| 1000.0 * seconds));
        times.sort_by(f64::total_cmp);
        format!("{:7.1} ({:6.1})", times[times.len() / 2], times[times.len() - 1])
    }
}

pub fn measure() {
    let (household, mut empty, mut full) = (household(), Times::default(), Times::default());
    for seed in 0..3 {
        first_look(&mut full, &household, seed);
    }
    judge_everything(&household);
    for seed in 0..VISITS {
        visit(&mut empty, &Folder::new(), seed);
        visit(&mut full, &household, seed);
    }
    println!("{:42} {:16} full", "ms: median (longest)", "empty");
    for (feature, _) in &full.0 {
        println!("{feature:40} {:16} {}", empty.summary(feature), full.summary(feature));
    }
}

/// Ten players, who each have games waiting, and who share 500 unjudged games of each kind.
fn household() -> Folder {
    let (folder, mut games) = (Folder::new(), Vec::new());
    for (table, count) in [(Table::Four, 50), (Table::Match, 14), (Table::Dominoes, 50)] {
        for player in 0..PLAYERS {
            let part = Folder::new();
            part.run(&[], "soy Ana");
            Pupil::new(player, 0.0).play(&part, table, count);
            let own = part.json("history.dat")["games"].to_string();
            let own = own.replace("\"Ana\"", &format!("\"{}\"", name(player)));
            // Games against `hard` take the longest to judge.
            let own: Vec<Value> =
                serde_json::from_str(&own.replace("\"easy\"", "\"hard\"")).unwrap();
            assert!(own.len() >= 50);
            games.extend(own.into_iter().take(50).enumerate());
        }
    }
    // The players have taken turns, at all three kinds of game.
    games.sort_by_key(|&(place, _)| place);
    folder.write_history(&Vec::from_iter(games.into_iter().map(|(_, game)| game)));
    for player in 0..PLAYERS {
        folder.run(&["--level", "easy"], &format!("soy {};match;1;cuatro;g;;;;3", name(player)));
    }
    folder
}

fn name(player: u64) -> String {
    format!("María {player}")
}

/// The screens that have to judge games, on copies of the `household`.
fn first_look(times: &mut Times, household: &Folder, player: u64) {
    for word in ["progreso", "practicar", "aprender"] {
        let folder = Folder::new();
        folder.write("history.dat", household.read("history.dat"));
        let mut program = folder.start(&[]);
        program.say(&format!("soy {}", name(player)));
        times.say(&format!("{word}, with nothing judged"), &mut program, word);
    }
}

/// Judges each player's recent games. Every older game gets a copy of some report, so that the
/// file is at its largest.
fn judge_everything(household: &Folder) {
    for player in 0..PLAYERS {
        household.run(&[], &format!("soy {};progreso", name(player)));
    }
    household.edit_history(|history| {
        let [games, notes] = ["games", "coach"].map(|key| history[key].as_array().unwrap());
        let is_about = |game: &Value, notes: &Value| {
            notes["id"] == game["id"] && notes["hand"] == game["standing"]["hand"]
        };
        let games = games.iter().map(|entry| &entry["game"]);
        let unjudged = games.filter(|game| !notes.iter().any(|each| is_about(game, each)));
        let copies = unjudged.zip(notes.iter().cycle()).map(|(game, notes)| {
            json!({"id": game["id"], "hand": game["standing"]["hand"], "report": notes["report"]})
        });
        history["coach"] = notes.iter().cloned().chain(copies).collect();
    });
    // The program writes the file in its own layout again.
    household.run(&[], "domino;f");
}

fn visit(times: &mut Times, folder: &Folder, seed: u64) {
    let (player, start) = (name(seed % PLAYERS), Instant::now());
    let program = &mut folder.start(&["--level", "hard", "--seed", &seed.to_string()]);
    times.add("start", start);
    times.say("soy", program, &format!("soy {player}"));
    times.say("Score", program, "score");
    for (table, opening) in [(Table::Dominoes, "domino"), (Table::Four, "cuatro;g;;1;3")] {
        times.say(&format!("{table:?}: a new game"), program, opening);
        play(times, program, table, seed);
        study(times, program, table);
    }
    times.say("progress", program, "progreso");
    times.say("the list of lessons", program, "aprender");
    for lesson in 1..=LESSONS {
        times.say("a lesson", program, &format!("aprender {lesson}"));
        program.say("s;h");
    }
    set_the_grade(folder, seed as usize % 3);
    // The miss at a puzzle has the program write the edited file in its own layout again.
    program.say(&format!("s;h;soy {player}"));
    for lesson in 1..=LESSONS {
        program.say(&format!("aprender {lesson}"));
        times.say(&format!("a puzzle of lesson {lesson}"), program, "s");
    }
    times.say("Ajustes", program, "ajustes");
    for (old, new) in [(&*player, "Eva"), ("Eva", &*player)] {
        program.say(&format!("6;{old}"));
        times.say("the plan of a rename", program, new);
        times.say("a rename", program, "s");
    }
}

/// Puzzles get a grade harder with every three right answers.
fn set_the_grade(folder: &Folder, grade: usize) {
    folder.edit_history(|history| {
        for marks in history["lessons"].as_array_mut().unwrap() {
            marks["latest"] = json!(vec![true; 3 * grade]);
        }
    });
}

/// One game of random moves, with a hint before every third.
fn play(times: &mut Times, program: &mut Program, table: Table, seed: u64) {
    let mut pupil = Pupil::new(seed, 0.0);
    for turn in seed.. {
        if turn % 3 == 0 && !program.screen.contains("escribe T") {
            times.say(&format!("{table:?}: a hint"), program, "h");
        }
        let start = Instant::now();
        if pupil.take_turn(program, table) {
            return times.add(&format!("{table:?}: the last move"), start);
        }
        times.add(&format!("{table:?}: a move and its reply"), start);
    }
}

/// The coach and the viewer, on the game that has just ended.
fn study(times: &mut Times, program: &mut Program, table: Table) {
    times.say(&format!("{table:?}: a review"), program, "repasar");
    times.say(&format!("{table:?}: practice"), program, "practicar");
    times.say("the list of games", program, "partidas");
    times.say(&format!("{table:?}: opening a game"), program, "1");
    while program.screen.ends_with("[+]> ") {
        times.say(&format!("{table:?}: a step"), program, "+");
    }
}

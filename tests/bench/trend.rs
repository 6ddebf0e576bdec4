//! How often Tu progreso tells of a change, for players who have changed and who have not.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::support::Folder;
use crate::support::pupil::{Pupil, Table};

/// The games of each player and rival that the trend draws on, and how often it draws.
const POOL: u64 = 240;
const RUNS: usize = 400;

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
pub fn measure(table: Table) {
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

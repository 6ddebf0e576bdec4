//! Scripted players, who play whole games from the main menu.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::{Folder, Program};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Table {
    Dominoes,
    /// Dominoes to 100.
    #[allow(dead_code, reason = "only the benchmark plays it")]
    Match,
    /// As Ana, moving second.
    Four,
}

pub struct Pupil {
    random: Xoshiro256PlusPlus,
    /// The share of the turns in which it plays the best move. In the others it plays any.
    care: f64,
    /// Of the machine that it plays.
    pub level: &'static str,
}

impl Pupil {
    pub fn new(seed: u64, care: f64) -> Self {
        Self { random: Xoshiro256PlusPlus::seed_from_u64(seed), care, level: "easy" }
    }

    /// Adds `count` games to the history. It finds the best move with the hint, and
    /// then erases the hints from the history, so that every move counts as its own.
    pub fn play(&mut self, folder: &Folder, table: Table, count: usize) {
        let seed = self.random.random::<u64>().to_string();
        let mut program = folder.start(&["--level", self.level, "--seed", &seed]);
        for _ in 0..count {
            self.open(&mut program, table);
            while !self.take_turn(&mut program, table) {}
            if table == Table::Four {
                program.say("v");
            }
        }
        program.close();
        folder.edit_history(|history| {
            for entry in history["games"].as_array_mut().unwrap() {
                entry["game"]["hinted"] = json!([]);
                entry["game"]["helped"] = json!(false);
            }
        });
    }

    pub fn open(&self, program: &mut Program, table: Table) {
        program.say(match table {
            Table::Dominoes => "2;1",
            Table::Match => "2;5",
            Table::Four => "2;2;g;Ana;2;",
        });
    }

    /// Gives one move, and returns whether the game or the match has ended.
    pub fn take_turn(&mut self, program: &mut Program, table: Table) -> bool {
        let is_careful = self.random.random_bool(self.care);
        let answer = match table {
            Table::Four if is_careful => between(&program.say("h"), "la columna ", "."),
            Table::Four => self.random.random_range(1..=6).to_string(),
            _ if program.screen.ends_with("[Enter]> ") => String::new(),
            _ if program.screen.contains("escribe T") => "t".into(),
            _ if is_careful => between(&program.say("h"), "%  ", "\n"),
            _ => self.any_tile(&program.screen),
        };
        if program.say(&answer).contains("¿Lado") {
            program.say(["i", "d"].choose(&mut self.random).unwrap());
        }
        program.screen.contains("1. Score") || program.screen.contains("R revancha")
    }

    fn any_tile(&mut self, screen: &str) -> String {
        let hand = screen.rsplit_once("Tus fichas:").unwrap().1;
        let fitting = Vec::from_iter(hand.match_indices("]*").map(|(end, _)| &hand[end - 5..end]));
        fitting.choose(&mut self.random).unwrap().to_string()
    }
}

/// What follows the first `start` in `screen`, up to `end`.
#[track_caller]
pub fn between(screen: &str, start: &str, end: &str) -> String {
    let rest = screen.split_once(start).unwrap_or_else(|| panic!("no {start:?} in:\n{screen}")).1;
    rest.split(end).next().unwrap().to_owned()
}

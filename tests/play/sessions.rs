//! Seeded random sessions: keys, junk, restarts, kills and damaged files.
//!
//! `TAPICU_SESSIONS=1000 cargo test sessions` runs a longer search.

use std::thread::Builder;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::support::{Folder, Program, Screen, tally};

const STEPS: usize = 1200;
const KEYS: &str = "1;2;3;4;5;6;1;2;2;2;a;b;c;d;e;f;g;i;t;p;v;x;o;s;n;<;?;;;cancelar;Ana;Luis;\
                    r;7;9;+;-;fallo;soy Ana;soy Eva;soy;aprender;analizar 3344;partidas;máquina;3 i;6-1;0;-1;99999999999999999999;> ;é;\u{202e};%s;[;.";
/// These make the program think, so they come up less often.
const COACH_KEYS: [&str; 5] =
    ["aprender 9", "reintentar", "reintentar 3", "practicar Ana", "progreso"];

/// The games seen to end.
#[derive(Default)]
struct Seen {
    /// The user's wins, losses and draws.
    domino: [u64; 3],
    /// The user's wins and losses.
    matches: [u64; 2],
    decided: u64,
    drawn: u64,
}

impl Seen {
    fn note(&mut self, before: &str, screen: &str) {
        let endings = ["GANÓ el usuario", "GANÓ la máquina", "EMPATE"];
        let is_scored = screen.contains("Fichas de la máquina:") && !screen.contains("No puntúa");
        let verdict = endings.iter().position(|ending| is_scored && screen.contains(ending));
        if let Some(outcome) = verdict.or(screen.contains("Abandonas la partida").then_some(1)) {
            let is_match = before.contains("Puntos: usuario") || screen.contains("Mano para");
            (if is_match { &mut self.matches[..] } else { &mut self.domino })[outcome] += 1;
        }
        let was_a_move =
            before.ends_with("(1-6)> ") || before.ends_with("Columna (1-6) u opción> ");
        if was_a_move && !screen.contains("No puntúa") {
            self.decided += u64::from(screen.contains("GANÓ"));
            self.drawn += u64::from(screen.contains("EMPATE"));
        }
    }

    fn check(&self, folder: &Folder) {
        let [wins, losses, draws] = self.domino;
        folder.score().has(format!("Dominó\n{}", tally(wins, losses, draws)));
        let matches = &folder.json("score.dat")["matches"];
        assert_eq!(["wins", "losses"].map(|key| matches[key].as_u64().unwrap_or(0)), self.matches);
        let rows = &folder.json("score.dat")["conecta4"];
        let rows = || {
            rows["players"]
                .as_array()
                .unwrap()
                .iter()
                .chain(rows["machine"].as_object().unwrap().values())
        };
        let total = |key: &str| rows().map(|row: &Value| row[key].as_u64().unwrap()).sum::<u64>();
        assert_eq!(
            ["wins", "losses", "draws"].map(total),
            [self.decided, self.decided, 2 * self.drawn]
        );
    }
}

fn step(program: &mut Program, random: &mut Xoshiro256PlusPlus) -> String {
    let before = &program.screen;
    match random.random_range(0..1000) {
        0 => program.say("h"),
        997.. => program.say(COACH_KEYS.choose(random).unwrap()),
        1..10 => program.say_bytes(&random.random::<[u8; 9]>().map(|byte| byte.max(11))),
        10..800 if before.contains("\nFicha (") => program.play_any_tile(),
        10..800 if before.contains("Siguiente mano") => program.say(""),
        10..800 if before.ends_with("Columna (1-6) u opción> ") => {
            program.say(&random.random_range(1..=6).to_string())
        }
        // The review and the hard level think for a second, so they come up less often.
        10..980 if before.contains("3. Repasar") || before.contains("invencible") => {
            program.say(["1", "2", "1", "2", "5"].choose(random).unwrap())
        }
        _ => program.say(KEYS.split(';').collect::<Vec<_>>().choose(random).unwrap()),
    }
}

fn damage(folder: &Folder, random: &mut Xoshiro256PlusPlus) {
    let file = ["score.dat", "games.dat", "history.dat"].choose(random).unwrap();
    if let Ok(mut bytes) = std::fs::read(folder.path(file)) {
        let place = random.random_range(1..bytes.len() - 2);
        match random.random() {
            true => bytes.truncate(place),
            false => bytes[place] = 0,
        }
        folder.write(file, bytes);
    }
}

fn session(seed: u64) -> Seen {
    let (folder, mut seen) = (Folder::new(), Seen::default());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let start = |seed: u64| {
        folder.start(&["--lang", "es", "--level", "normal", "--seed", &seed.to_string()])
    };
    let mut program = start(seed);
    for _ in 0..STEPS {
        let before = program.screen.clone();
        let screen = step(&mut program, &mut random);
        seen.note(&before, &screen);
        assert!(screen.matches("> ").count() <= 1, "{screen}");
        assert!(
            screen.lines().all(|line| folder.is_named_in(line) || line.chars().count() <= 80),
            "{screen}"
        );
        // The screens are read in Spanish, so a change of language also takes a restart.
        if program.has_ended() || screen.contains("V. Back") || random.random_ratio(1, 80) {
            let _ = if program.has_ended() || random.random() {
                program.close()
            } else {
                program.kill()
            };
            if random.random_ratio(1, 3) {
                damage(&folder, &mut random);
            }
            seen.check(&folder);
            program = start(random.random());
        }
    }
    program.close();
    seen.check(&folder);
    seen
}

#[test]
fn score_always_equals_the_games_seen_to_end() {
    let sessions = std::env::var("TAPICU_SESSIONS").map_or(4, |count| count.parse().unwrap());
    let (mut dominoes, mut matches, mut fours) = (0, 0, 0);
    // A failure names its thread, and so its seed.
    let start = |seed| Builder::new().name(format!("session {seed}")).spawn(move || session(seed));
    let in_fours = (0..sessions)
        .step_by(4)
        .flat_map(|first| (first..sessions.min(first + 4)).map(start).collect::<Vec<_>>());
    for thread in in_fours {
        let seen = thread.unwrap().join().unwrap();
        dominoes += seen.domino.iter().sum::<u64>();
        matches += seen.matches.iter().sum::<u64>();
        fours += seen.decided + seen.drawn;
    }
    println!("{dominoes} games of dominoes, {matches} matches and {fours} of four in a row");
    assert!(dominoes >= sessions && matches > 0 && fours >= sessions);
}

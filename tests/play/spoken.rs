//! Play without sight: words in place of drawings.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::stack::{BOTH_DOUBLES, OUT_BY_CAPICUA};
use crate::support::{Folder, Program, Screen, TOUR};

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// The tiles in `text`, each as its two halves in the order said.
fn tiles(text: &str) -> Vec<[usize; 2]> {
    let words = text.split_whitespace().filter(|word| word.contains('-'));
    words.map(|word| numbers(word).try_into().unwrap()).collect()
}

fn words(screen: &str) -> usize {
    screen.split_whitespace().count()
}

/// A program without sight, and its twin with drawings, which gets the same seed and answers.
struct Twins {
    spoken: Program,
    drawn: Program,
    _folders: [Folder; 2],
}

impl Twins {
    fn start(seed: u64, lang: &str) -> Self {
        let (folders, seed) = ([Folder::new(), Folder::new()], seed.to_string());
        let flags = ["--screen-reader", "--level", "easy", "--seed", &seed, "--lang", lang];
        let (spoken, drawn) = (folders[0].start(&flags), folders[1].start(&flags[1..]));
        Self { spoken, drawn, _folders: folders }
    }

    fn say(&mut self, answers: &str) -> String {
        self.drawn.say(answers);
        self.spoken.say(answers)
    }
}

#[test]
fn four_in_a_row_is_followed_by_ear_to_the_true_board() {
    for (seed, lang) in (0..12).zip(["es", "en"].into_iter().cycle()) {
        let mut twins = Twins::start(seed, lang);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut heard = twins.say(["2;2;g;Eva;1;1", "2;2;g;Eva;2;4", "2;2;a;;"][seed as usize % 3]);
        let (mut board, mut discs) = ([["."; 6]; 8], ["x", "o"].into_iter().cycle());
        loop {
            let is_landing = |line: &&str| {
                ["Column", "La máquina juega", "The machine plays"]
                    .iter()
                    .any(|s| line.starts_with(s))
            };
            for landing in heard.lines().filter(is_landing).map(numbers) {
                if let [column, row] = landing[..] {
                    board[row - 1][column - 1] = discs.next().unwrap();
                }
            }
            let rows = (1..=8).rev().map(|row| format!("{row} | {} |\n", board[row - 1].join(" ")));
            twins.drawn.screen.has(rows.collect::<String>());
            if !heard.contains("\nColumn") || heard.contains("\nR re") {
                break;
            }
            let open: Vec<usize> = (1..=6).filter(|column| board[7][column - 1] == ".").collect();
            heard = twins.say(&open[random.random_range(..open.len())].to_string());
            assert!(words(&heard) <= 20 || heard.contains("\nR re"), "{heard}");
        }
        heard.has(if lang == "es" { "GANÓ " } else { "WINNER: " });
    }
}

/// What a listener knows of a hand of dominoes.
#[derive(Default)]
struct Listener {
    board: Vec<[usize; 2]>,
    hand: BTreeSet<[usize; 2]>,
    fitting: Vec<[usize; 2]>,
}

impl Listener {
    fn hear(&mut self, screen: &str) {
        for line in screen.unwrapped().lines() {
            let starts = |words: &[&str]| words.iter().any(|word| line.starts_with(word));
            if starts(&["Mano "]) && line.contains("empieza") {
                *self = Self::default();
            } else if starts(&["Tus fichas:"]) && self.board.is_empty() {
                self.hand = tiles(line).into_iter().collect();
                self.fitting = tiles(line);
            } else if starts(&["Tomas "]) {
                self.hand.extend(tiles(line));
            } else if starts(&["Juegas ", "La máquina juega ", "La máquina hace "]) {
                tiles(line).into_iter().for_each(|tile| self.lay(tile, line));
            } else if starts(&["Extremos:"]) {
                assert_eq!(numbers(line), [self.board[0][0], self.board.last().unwrap()[1]]);
            } else if starts(&["Encaja", "No encaja"]) {
                self.fitting = tiles(line);
            }
        }
    }

    fn lay(&mut self, [low, high]: [usize; 2], line: &str) {
        self.hand.remove(&[low, high]);
        let (Some(&[left, _]), Some(&[_, right])) = (self.board.first(), self.board.last()) else {
            return self.board.push([low, high]);
        };
        if line.contains("izquierda") || (line.contains("tapicú") && low == left) {
            self.board.insert(0, [low + high - left, left]);
        } else {
            self.board.push([right, low + high - right]);
        }
    }

    /// Compares with the last board and hand that `drawn` shows.
    fn check(&self, drawn: &str) {
        let drawn = drawn.rsplit_once("Tablero:").unwrap().1;
        let (board, rest) = drawn.split_once("Tus fichas:").unwrap();
        let hand = rest.split_once("\nFichas de").map_or(rest, |(hand, _)| hand);
        let hand = hand.split("\nPuedes").next().unwrap().split("\nT. ").next().unwrap();
        let shown = |text: &str| -> Vec<[usize; 2]> {
            text.split('[').skip(1).map(|tile| numbers(&tile[..5]).try_into().unwrap()).collect()
        };
        assert_eq!(self.board, shown(board), "{drawn}");
        assert_eq!(Vec::from_iter(self.hand.clone()), shown(hand), "{drawn}");
    }
}

#[test]
fn games_and_matches_of_dominoes_are_followed_by_ear_to_the_true_board() {
    for seed in 0..24 {
        let (mut twins, mut listener) = (Twins::start(seed, "es"), Listener::default());
        let mut heard = twins.say(if seed < 20 { "2;1" } else { "2;5" });
        loop {
            listener.hear(&heard);
            listener.check(&twins.drawn.screen);
            if heard.contains("1. Score") {
                break;
            } else if heard.contains("Siguiente mano") {
                heard = twins.say("");
                continue;
            }
            let tile = listener.fitting.last().map(|[low, high]| format!("{low}-{high}"));
            heard = twins.say(tile.as_deref().unwrap_or("t"));
            if heard.contains("¿Lado") {
                heard = twins.say(if seed.is_multiple_of(2) { "i" } else { "d" });
            }
            // A pass of the user's ends a turn, as a move does.
            let longest = heard.split_inclusive("Cedes el turno.").map(words).max().unwrap();
            assert!(longest <= 45 || !heard.ends_with("Ficha> "), "{heard}");
        }
    }
}

#[test]
fn no_screen_has_a_drawing_a_sign_or_a_colour_in_either_language() {
    for lang in ["es", "en"] {
        let flags = ["--screen-reader", "--lang", lang, "--seed", "1", "--color", "always"];
        let folder = Folder::new();
        OUT_BY_CAPICUA.save(&folder);
        let ending = folder.run(&flags, "2;1;1;i;repasar;practicar;h;c;v;1;2;4");
        let printed = ending + &Folder::new().run(&[&flags[..], &["--level=easy"]].concat(), TOUR);
        for sign in ["[", "]", "(", ")", "|", "*", "\x1b", "\r", "   ", "\n\n"] {
            printed.lacks(sign);
        }
    }
}

#[test]
fn the_table_and_the_hand_are_read_on_request_and_the_options_on_entry() {
    let folder = Folder::new();
    BOTH_DOUBLES.save(&folder);
    let mut program = folder.start(&["--screen-reader", "--level", "easy"]);
    program.say("2;1").has("T. Tomar Ficha\n").says("tapicú …  P.");
    let table = program.say("mesa");
    table.says("tablero … 5-1 … 1-2").says("extremos … 5 … 2").says("máquina … 6 … pozo … 14");
    table.has("\nFicha> ").lacks("Tomar");
    assert_eq!(program.say("mano"), "\nTus fichas: 0-3, 2-2, 2-5, 3-5, 5-5 y 6-6.\nFicha> ");
    assert!(program.say("h").starts_with("\nCon "));
    program.say("0-3").refuses("0-3 no encaja");
    program.say("v").has("1. Score");
}

#[test]
fn lector_and_ajustes_are_remembered_and_the_flag_is_not() {
    let folder = Folder::new();
    let is_spoken = |flags: &[&str]| !folder.run(flags, "2;1").contains("1:[");
    assert!(is_spoken(&["--screen-reader"]) && !is_spoken(&[]));
    folder.run(&[], "lector").has("escribe lector").says("lector …  activado");
    assert!(is_spoken(&[]));
    folder.run(&[], "lector");
    assert!(is_spoken(&[]));
    folder.run(&[], "2;4;4").says("lector … desactivado");
    assert!(!is_spoken(&[]));
    folder.run(&[], "2;4;4");
    assert!(is_spoken(&[]));
}

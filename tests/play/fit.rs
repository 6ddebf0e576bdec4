//! Over random play, each screen and the menu after it fit 24 rows of 80 columns.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{Folder, Program};

const LONG_NAMES: [&str; 2] = ["María de los Ángeles Fernández", "Juan Francisco de la Santísima"];

/// A program whose every screen is checked.
struct Watched {
    program: Program,
    random: Xoshiro256PlusPlus,
    _folder: Folder,
}

impl Watched {
    /// Even seeds play in Spanish, and odd ones in English.
    fn start(seed: u64) -> Self {
        let (folder, lang) = (Folder::new(), if seed.is_multiple_of(2) { "es" } else { "en" });
        let program =
            folder.start(&["--level", "easy", "--lang", lang, "--seed", &seed.to_string()]);
        Self { program, random: Xoshiro256PlusPlus::seed_from_u64(seed), _folder: folder }
    }

    #[track_caller]
    fn say(&mut self, answers: &str) {
        for answer in answers.split(';') {
            let screen = self.program.say(answer);
            // The first line ends the answer. A terminal pauses after each of the user's passes.
            let screens = screen[1..].split("Cedes el turno.").flat_map(|s| s.split("You pass."));
            let rows = screens.map(|part| part.lines().count()).max().unwrap();
            assert!(rows <= 24, "{rows} rows:{screen}");
            assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
        }
    }

    /// Gives `answers` one time in `times`.
    fn sometimes(&mut self, times: u32, answers: &str) {
        if self.random.random_ratio(1, times) {
            self.say(answers);
        }
    }

    fn shows(&self, texts: [&str; 2]) -> bool {
        texts.iter().any(|text| self.program.screen.contains(text))
    }

    fn domino_turn(&mut self) {
        self.sometimes(4, "c");
        self.sometimes(10, "z");
        self.sometimes(60, "h");
        let screen = &self.program.screen;
        let starred = screen.match_indices("]*").map(|(end, _)| screen[end - 5..end].to_owned());
        let last_hand = screen.rfind(" 1:[").unwrap();
        let fitting: Vec<String> =
            starred.skip(screen[..last_hand].matches("]*").count()).collect();
        let tile = fitting.choose(&mut self.random).map_or("t", String::as_str);
        self.say(tile);
        if self.shows(["¿Lado", "Which side"]) {
            let side = ["i", "d"].choose(&mut self.random).unwrap();
            self.say(side);
        }
    }
}

#[test]
fn dominoes_fits() {
    for seed in 10..22 {
        let mut game = Watched::start(seed);
        // The games that are left waiting make Jugar longer.
        game.say("2;2;a;;;1;v;2;1;v;2;5;v;2");
        game.say(if seed < 20 { "1" } else { "5" });
        while !game.program.screen.contains("1. Score") {
            if game.program.screen.ends_with("[Enter]> ") {
                game.sometimes(8, "r");
                game.say("");
            } else {
                game.domino_turn();
            }
        }
        game.sometimes(4, "repasar;2;3;4;v;v");
        game.say("partidas;1;;;fallo;c;ir 3;repasar;final;v;v");
        if seed % 8 == 1 {
            game.say("progreso;2;7;6");
            game.domino_turn();
            game.say("o;s");
        }
    }
}

#[test]
fn four_in_a_row_fits() {
    let [black, white] = LONG_NAMES;
    for seed in 0..8 {
        let mut game = Watched::start(seed);
        game.say("2;1;v;2;5;v;2;2;a;;;1");
        match seed % 4 {
            0 => game.say(&format!("a;{black};{white}")),
            1 => game.say(&format!("g;{black};2;4")),
            2 => game.say(&format!("b;x;x;x;;;;;;;{black};{white}")),
            _ => game.say(&format!("b;3344;máquina;{white};1")),
        }
        while !game.shows(["R revancha", "R rematch"]) {
            game.sometimes(6, "v;2;2");
            game.sometimes(10, "i");
            game.sometimes(10, "f;n");
            game.sometimes(30, "h");
            let column = game.random.random_range(1..=6);
            game.say(&column.to_string());
        }
        game.say("partidas 1;fallo;z;h;fallo;repasar;final;-;h;v;v;2;2");
        game.sometimes(4, "repasar;practicar;h;3;o;s;4;v;2;3;7");
    }
}

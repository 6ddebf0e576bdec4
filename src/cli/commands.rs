//! The game and each command: its flags, and what it does with them.

use anyhow::Result;

use super::arguments::Help::{self, English, Translated};
use super::arguments::{Arguments, Command, Flag, Takes};
use super::out::OutFile;
use crate::common::{Level, Seed, Series, parallel};
use crate::conecta4::lab::{self as conecta4, Query};
use crate::domino::lab::{self as domino, Arena, Calibration, Rival};
use crate::menu;
use crate::store::player::LangCode;
use crate::store::{Store, disk};
use crate::ui::{ColorChoice, Console, Lang, Session};

pub const COMMANDS: &[Command] = &[
    Command { name: "", about: Translated(Lang::about_tapicu), flags: PLAY, run: play },
    Command { name: "solve", about: Translated(Lang::about_solve), flags: SOLVE, run: solve },
    Command { name: "book", about: ABOUT_BOOK, flags: BOOK, run: book },
    Command { name: "prove", about: ABOUT_PROVE, flags: PROVE, run: prove },
    Command { name: "duel", about: ABOUT_DUEL, flags: DUEL, run: duel },
    Command { name: "arena", about: ABOUT_ARENA, flags: ARENA, run: arena },
    Command { name: "calibrate", about: ABOUT_CALIBRATE, flags: CALIBRATE, run: calibrate },
    Command { name: "tune", about: ABOUT_TUNE, flags: TUNE, run: tune },
];

const PLAY: &[Flag] = &[DATA_DIR, SEED, LANG, LEVEL, COLOR, SCREEN_READER, HELP, VERSION];
const DATA_DIR: Flag = Flag::new("data-dir", Takes::Folder, Lang::data_dir_flag);
const SEED: Flag = Flag::new("seed", Takes::Number(0, u64::MAX), Lang::seed_flag);
const LANG: Flag = Flag::new("lang", Takes::OneOf(&["es", "en"]), Lang::lang_flag);
const LEVEL: Flag = Flag::new("level", Takes::OneOf(&Level::FLAGS), Lang::level_flag);
const COLORS: Takes = Takes::OneOf(&["auto", "always", "never"]);
const COLOR: Flag = Flag::new("color", COLORS, Lang::color_flag).by_default(&["auto"]);
const SCREEN_READER: Flag = Flag::new("screen-reader", Takes::Nothing, Lang::screen_reader_flag);
pub const HELP: Flag = Flag::new("help", Takes::Nothing, Lang::help_flag).or_letter('h');
pub const VERSION: Flag = Flag::new("version", Takes::Nothing, Lang::version_flag).or_letter('V');

/// The console, the files and the seeds that the game's flags ask for. Nothing is written yet.
pub fn session(arguments: &Arguments) -> Session {
    let variable = std::env::var_os("TAPICU_DATA_DIR").filter(|path| !path.is_empty());
    let folder = arguments.path(&DATA_DIR).unwrap_or(variable.unwrap_or(".".into()).into());
    let mut store = Store::new(&folder);
    store.recall_player();
    let color = arguments.choice(&COLOR, &ColorChoice::ALL).unwrap_or(ColorChoice::Never);
    let console = Console::standard(Lang::drawn(LangCode::default()), color);
    let seed = arguments.numbers(&SEED).last().map_or_else(Seed::unforeseeable, Seed);
    let mut session = Session::new(console, store, seed, arguments.choice(&LEVEL, &Level::ALL));
    session.flags.lang = arguments.choice(&LANG, &LangCode::ALL);
    session.flags.screen_reader = arguments.has(&SCREEN_READER).then_some(true);
    session.apply_settings();
    if let English(_) = arguments.command.about {
        session.console.lang.code = LangCode::En;
    }
    // Only the game is ever spoken.
    session.console.lang.is_spoken &= arguments.command.name.is_empty() && !arguments.has(&HELP);
    session
}

fn play(_: &Arguments, session: &mut Session) -> Result<bool> {
    menu::run(session);
    Ok(true)
}

/// A measurement repeats unless it is told otherwise. A game does not.
const FIXED_SEED: Flag = SEED.by_default(&["1"]);
const THREADS: Flag = Flag::new("threads", Takes::Number(1, 256), Lang::threads_flag);
const TABLE: Flag = Flag::new("table-mb", Takes::Number(1, 4096), Lang::table_flag);
const GAMES: Flag = Flag::english("games", Takes::Number(1, 1_000_000), "games per opponent");
const OUT: Flag = Flag::english("out", Takes::File, "where to write the result");

fn threads(arguments: &Arguments) -> usize {
    if arguments.has(&THREADS) { arguments.count(&THREADS) } else { parallel::cores() }
}

/// As many games or steps as the flag `length` says.
fn series(arguments: &Arguments, length: &Flag) -> Series {
    let seed = Seed(arguments.numbers(&FIXED_SEED).last().unwrap_or_default());
    Series { length: arguments.count(length), seed, threads: threads(arguments) }
}

fn out_file(arguments: &Arguments, flag: &Flag, lang: Lang) -> Result<OutFile> {
    OutFile::new(arguments.path(flag).unwrap_or_default(), lang)
}

const SOLVE: &[Flag] = &[ANALYZE, WEAK, SOLVE_TABLE, THREADS];
const ANALYZE: Flag = Flag::new("analyze", Takes::Nothing, Lang::analyze_flag).or_letter('a');
const WEAK: Flag = Flag::new("weak", Takes::Nothing, Lang::weak_flag).or_letter('w');
const SOLVE_TABLE: Flag = TABLE.by_default(&["64"]);

fn solve(arguments: &Arguments, Session { console, .. }: &mut Session) -> Result<bool> {
    let solver =
        conecta4::new_solver(arguments.count(&SOLVE_TABLE), threads(arguments), console.lang)?;
    let query = Query { analyze: arguments.has(&ANALYZE), weak: arguments.has(&WEAK) };
    conecta4::solve(&solver, query, console)
}

const ABOUT_BOOK: Help =
    English("Rebuilds the opening book. If stopped, it picks up where it left off.");
const BOOK: &[Flag] = &[BOOK_OUT, BOOK_TABLE, THREADS];
const BOOK_OUT: Flag = OUT.by_default(&["book.bin"]);
const BOOK_TABLE: Flag = TABLE.by_default(&["256"]);

fn book(arguments: &Arguments, Session { console, .. }: &mut Session) -> Result<bool> {
    let out = out_file(arguments, &BOOK_OUT, console.lang)?;
    let draft = OutFile::new(disk::with_suffix(&out.path, ".part"), console.lang)?;
    // The threads share the table, and each solves positions of its own.
    let solver = conecta4::new_solver(arguments.count(&BOOK_TABLE), 1, console.lang)?;
    let save = |bytes: &[u8]| draft.write(bytes);
    let book = conecta4::build_book(console, &solver, threads(arguments), &draft.path, save)?;
    out.deliver(&book, console)?;
    // A draft that stays behind is harmless: it is the finished book.
    let _ = std::fs::remove_file(draft.path);
    Ok(true)
}

const ABOUT_PROVE: Help =
    English("Checks the whole opening book, and that hard still wins once out of it.");
const PROVE: &[Flag] = &[EXITS, FIXED_SEED, THREADS];
const EXITS: Flag = GAMES
    .with_help("exits that are played to the end; 100 are solved for each")
    .by_default(&["200"]);

fn prove(arguments: &Arguments, Session { console, .. }: &mut Session) -> Result<bool> {
    conecta4::prove(console, series(arguments, &EXITS)).map(|()| true)
}

const ABOUT_DUEL: Help = English("Plays the three levels of four in a row against each other.");
const DUEL: &[Flag] = &[LADDER, ADVICE, PUPIL, DUELS, FIXED_SEED, THREADS];
const LADDER: Flag =
    Flag::switch("ladder", "instead, each rung against the one below, and scripted players");
const ADVICE: Flag = Flag::switch(
    "advice",
    "instead, how much the hint and the review prove, and how long they take",
);
const PUPIL: Flag =
    Flag::switch("pupil", "instead, the score of a scripted pupil after each lesson");
const DUEL_LENGTHS: &[(&Flag, &str)] = &[(&LADDER, "400"), (&ADVICE, "48"), (&PUPIL, "20000")];
const DUELS: Flag = Flag {
    default: &["10"],
    default_with: DUEL_LENGTHS,
    help: English("games for each pair, or in all with --advice"),
    ..GAMES
};

fn duel(arguments: &Arguments, Session { console, .. }: &mut Session) -> Result<bool> {
    use conecta4::duel::{advice, ladder, levels, teach};
    let asked = DUEL_LENGTHS.iter().zip([ladder, advice, teach]).filter(|it| arguments.has(it.0.0));
    for (length, measure) in asked.clone() {
        let games = Flag { default_with: std::slice::from_ref(length), ..DUELS };
        measure(console, series(arguments, &games));
    }
    if asked.count() == 0 {
        levels(console, series(arguments, &DUELS));
    }
    Ok(true)
}

const ABOUT_ARENA: Help =
    English("Measures the domino machine, seated second, against each opponent.");
const ARENA: &[Flag] =
    &[ARENA_LEVEL, RIVALS, BASELINE, ARENA_MATCH, PUPIL, ARENA_GAMES, FIXED_SEED, THREADS];
const ARENA_LEVEL: Flag = LEVEL.by_default(&["hard"]);
const RIVALS: Flag =
    Flag { help: English("may be repeated"), default_with: &[(&PUPIL, "heuristic")], ..RIVAL }
        .by_default(&["random", "heaviest", "heuristic"]);
const BASELINE: Flag = Flag::english(
    "baseline",
    Takes::Rival,
    "a player to compare the machine with, on the same deals",
);
const ARENA_MATCH: Flag =
    MATCH.with_help("matches to 100; without --baseline, compared with playing only to win hands");
const DEALS: Flag = GAMES.by_default(&["300"]);
const ARENA_GAMES: Flag = Flag { default_with: &[(&MATCH, "50"), (&PUPIL, "100000")], ..DEALS };

fn arena(arguments: &Arguments, Session { console, .. }: &mut Session) -> Result<bool> {
    let arena = Arena {
        level: Level::ALL[arguments.count(&ARENA_LEVEL)],
        baseline: arguments.choice(&BASELINE, &Rival::all()),
        plays_matches: arguments.has(&MATCH),
        series: series(arguments, &ARENA_GAMES),
    };
    let rivals = arguments.numbers(&RIVALS).map(|index| Rival::all()[index as usize]);
    if arguments.has(&PUPIL) {
        rivals.for_each(|rival| arena.teach(console, rival));
    } else {
        arena.run(console, rivals);
    }
    Ok(true)
}

const ABOUT_CALIBRATE: Help = English("Compares the chances of the domino hint with the results.");
const CALIBRATE: &[Flag] = &[RIVAL, REASONS, MATCH, FIT, FIT_OUT, TRIALS, FIXED_SEED, THREADS];
const RIVAL: Flag = Flag::english("against", Takes::Rival, "the opponent").by_default(&["assumed"]);
const REASONS: Flag = Flag::english(
    "reasons",
    Takes::Rival,
    "judges this player, and counts the costly moves that have a principle",
);
const MATCH: Flag = Flag::switch("match", "matches to 100");
const FIT: Flag =
    Flag::switch("fit", "instead, fits what the hint assumes of each of the three levels");
const FIT_OUT: Flag = OUT.with_help("where --fit writes").by_default(&["levels.in"]);
const TRIALS: Flag = Flag { default_with: &[(&FIT, "3000"), (&MATCH, "50")], ..DEALS };

fn calibrate(arguments: &Arguments, Session { console, .. }: &mut Session) -> Result<bool> {
    let (series, rival) = (series(arguments, &TRIALS), Rival::all()[arguments.count(&RIVAL)]);
    let calibration = Calibration { rival, plays_matches: arguments.has(&MATCH), series };
    if arguments.has(&FIT) {
        let out = out_file(arguments, &FIT_OUT, console.lang)?;
        out.deliver(domino::fit_levels(console, series).as_bytes(), console)?;
    } else if let Some(user) = arguments.choice(&REASONS, &Rival::all()) {
        calibration.reasons(console, user);
    } else {
        calibration.run(console);
    }
    Ok(true)
}

const ABOUT_TUNE: Help = English("Trains the domino machine's network by having it play itself.");
const TUNE: &[Flag] = &[SOLVER, TUNE_OUT, STEPS, FIXED_SEED, THREADS];
const SOLVER: Flag =
    Flag::switch("solver", "instead, fits the order in which the solver tries moves");
const TUNE_OUT: Flag =
    Flag { default: &["policy.bin"], default_with: &[(&SOLVER, "weights.in")], ..OUT };
const ANY_STEPS: Flag = Flag::english("steps", GAMES.takes, "training steps");
/// The defaults gave the weights in the repository.
const STEPS: Flag = Flag { default: &["8000"], default_with: &[(&SOLVER, "600")], ..ANY_STEPS };

fn tune(arguments: &Arguments, Session { console, .. }: &mut Session) -> Result<bool> {
    let (out, steps) = (out_file(arguments, &TUNE_OUT, console.lang)?, series(arguments, &STEPS));
    let weights = match arguments.has(&SOLVER) {
        true => conecta4::tune(steps, console.lang)?.into_bytes(),
        false => domino::tune(steps, console.lang),
    };
    out.deliver(&weights, console).map(|()| true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_flag_takes_its_own_defaults() {
        // Naming `COMMANDS` would compile every command a second time, for this test alone.
        let lists: [_; COMMANDS.len()] = [PLAY, SOLVE, BOOK, PROVE, DUEL, ARENA, CALIBRATE, TUNE];
        let mut checked = 0;
        for flag in lists.into_iter().flatten() {
            for value in flag.default.iter().chain(flag.default_with.iter().map(|with| &with.1)) {
                assert_eq!(
                    flag.refusal(&flag.parse(value.as_ref()), Lang::drawn(LangCode::En)),
                    None
                );
                checked += 1;
            }
        }
        assert!(checked > 20);
    }
}

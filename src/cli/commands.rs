//! The game and each command: its flags, and what it does with them.

use anyhow::Result;

use super::arguments::{Arguments, Command, Flag, Takes};
use super::out::OutFile;
use crate::common::{Level, Seed, Series, parallel};
use crate::conecta4::lab as conecta4;
use crate::conecta4::lab::Query;
use crate::domino::lab as domino;
use crate::domino::lab::{Arena, Calibration, Rival};
use crate::menu;
use crate::store::{Store, disk};
use crate::ui::{ColorChoice, Console, Lang, LangCode, Session};

pub const COMMANDS: &[Command] = &[
    Command { name: "", about: Lang::about_tapicu, flags: PLAY, run: play },
    Command { name: "solve", about: Lang::about_solve, flags: SOLVE, run: solve },
    Command { name: "book", about: Lang::about_book, flags: BOOK, run: book },
    Command { name: "prove", about: Lang::about_prove, flags: PROVE, run: prove },
    Command { name: "duel", about: Lang::about_duel, flags: DUEL, run: duel },
    Command { name: "arena", about: Lang::about_arena, flags: ARENA, run: arena },
    Command { name: "calibrate", about: Lang::about_calibrate, flags: CALIBRATE, run: calibrate },
    Command { name: "tune", about: Lang::about_tune, flags: TUNE, run: tune },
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
const GAMES: Flag = Flag::new("games", Takes::Number(1, 1_000_000), Lang::games_flag);
const OUT: Flag = Flag::new("out", Takes::File, Lang::out_flag);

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

const PROVE: &[Flag] = &[EXITS, FIXED_SEED, THREADS];
const EXITS: Flag = Flag { help: Lang::exits_flag, ..GAMES }.by_default(&["200"]);

fn prove(arguments: &Arguments, Session { console, .. }: &mut Session) -> Result<bool> {
    conecta4::prove(console, series(arguments, &EXITS)).map(|()| true)
}

const DUEL: &[Flag] = &[LADDER, ADVICE, PUPIL, DUELS, FIXED_SEED, THREADS];
const LADDER: Flag = Flag::new("ladder", Takes::Nothing, Lang::ladder_flag);
const ADVICE: Flag = Flag::new("advice", Takes::Nothing, Lang::advice_flag);
const PUPIL: Flag = Flag::new("pupil", Takes::Nothing, Lang::pupil_flag);
const DUEL_LENGTHS: &[(&Flag, &str)] = &[(&LADDER, "400"), (&ADVICE, "48"), (&PUPIL, "20000")];
const DUELS: Flag =
    Flag { default: &["10"], default_with: DUEL_LENGTHS, help: Lang::duel_games_flag, ..GAMES };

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

const ARENA: &[Flag] = &[
    ARENA_LEVEL,
    RIVALS,
    BASELINE,
    ARENA_MATCH,
    CURVE,
    SHARED,
    PUPIL,
    ARENA_GAMES,
    FIXED_SEED,
    THREADS,
];
const ARENA_LEVEL: Flag = LEVEL.by_default(&["hard"]);
const RIVALS: Flag =
    Flag { help: Lang::rivals_flag, default_with: &[(&PUPIL, "heuristic")], ..RIVAL }
        .by_default(&["random", "heaviest", "heuristic"]);
const BASELINE: Flag = Flag::new("baseline", Takes::Rival, Lang::baseline_flag);
const ARENA_MATCH: Flag = Flag { help: Lang::arena_match_flag, ..MATCH };
const CURVE: Flag = Flag::new("curve", Takes::Nothing, Lang::curve_flag);
const SHARED: Flag = Flag::new("shared-with", Takes::Rival, Lang::shared_flag);
const DEALS: Flag = GAMES.by_default(&["300"]);
const ARENA_GAMES: Flag = Flag { default_with: &[(&MATCH, "50"), (&PUPIL, "100000")], ..DEALS };

fn arena(arguments: &Arguments, Session { console, .. }: &mut Session) -> Result<bool> {
    let arena = Arena {
        level: Level::ALL[arguments.count(&ARENA_LEVEL)],
        baseline: arguments.choice(&BASELINE, &Rival::all()),
        plays_matches: arguments.has(&MATCH),
        housemate: arguments.choice(&SHARED, &Rival::all()),
        shows_curve: arguments.has(&CURVE),
        series: series(arguments, &ARENA_GAMES),
    };
    let rivals = arguments.numbers(&RIVALS).map(|index| Rival::all()[index as usize]);
    if arguments.has(&PUPIL) {
        arena.teach(console, rivals)
    } else {
        arena.run(console, rivals)
    }
    Ok(true)
}

const CALIBRATE: &[Flag] = &[RIVAL, REASONS, MATCH, FIT, FIT_OUT, TRIALS, FIXED_SEED, THREADS];
const RIVAL: Flag = Flag::new("against", Takes::Rival, Lang::rival_flag).by_default(&["assumed"]);
const REASONS: Flag = Flag::new("reasons", Takes::Rival, Lang::reasons_flag);
const MATCH: Flag = Flag::new("match", Takes::Nothing, Lang::match_flag);
const FIT: Flag = Flag::new("fit", Takes::Nothing, Lang::fit_flag);
const FIT_OUT: Flag = Flag { help: Lang::fit_out_flag, ..OUT }.by_default(&["levels.in"]);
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

const TUNE: &[Flag] = &[SOLVER, TUNE_OUT, STEPS, FIXED_SEED, THREADS];
const SOLVER: Flag = Flag::new("solver", Takes::Nothing, Lang::solver_flag);
const TUNE_OUT: Flag =
    Flag { default: &["policy.bin"], default_with: &[(&SOLVER, "weights.in")], ..OUT };
const ANY_STEPS: Flag = Flag::new("steps", GAMES.takes, Lang::steps_flag);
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

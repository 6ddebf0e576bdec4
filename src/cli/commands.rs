//! The game and each command: its flags, and what it does with them.

use std::io;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use super::arguments::{Arguments, sure};
use super::flag::{Flag, Takes, Word};
use super::out::OutFile;
use crate::conecta4::lab::{Duel, Query};
use crate::console::{ColorChoice, Console, Progress};
use crate::domino::lab::{Arena, Calibration, Fitting};
use crate::level::Level;
use crate::random::Seed;
use crate::session::Session;
use crate::store::Store;
use crate::text::{Lang, LangCode};
use crate::{conecta4, disk, domino, menu, parallel};

pub struct Command {
    pub name: &'static str,
    pub about: fn(Lang) -> String,
    pub flags: &'static [Flag],
    pub run: fn(&Arguments, Console) -> Result<ExitCode>,
}

pub const PLAY: Command = Command {
    name: "",
    about: Lang::about_tapicu,
    flags: &[DATA_DIR, SEED, LANG, LEVEL, COLOR, SCREEN_READER, HELP, VERSION],
    run: play,
};
pub const COMMANDS: &[Command] = &[SOLVE, BOOK, PROVE, DUEL, ARENA, CALIBRATE, TUNE];

const DATA_DIR: Flag = Flag::new("data-dir", Takes::Folder, Lang::data_dir_flag);
const SEED: Flag = Flag::new("seed", Takes::Number(0, u64::MAX), Lang::seed_flag);
pub const LANG: Flag = Flag::new("lang", Takes::OneOf(LangCode::words), Lang::lang_flag);
const LEVEL: Flag = Flag::new("level", Takes::OneOf(Level::words), Lang::level_flag);
pub const COLOR: Flag =
    Flag::new("color", Takes::OneOf(ColorChoice::words), Lang::color_flag).by_default(&["auto"]);
const SCREEN_READER: Flag = Flag::new("screen-reader", Takes::Nothing, Lang::screen_reader_flag);
pub const HELP: Flag = Flag::new("help", Takes::Nothing, Lang::help_flag).or_letter('h');
pub const VERSION: Flag = Flag::new("version", Takes::Nothing, Lang::version_flag).or_letter('V');

/// A measurement repeats unless it is told otherwise. A game does not.
const FIXED_SEED: Flag = SEED.by_default(&["1"]);
const THREADS: Flag = Flag::new("threads", Takes::Number(1, 256), Lang::threads_flag);
const TABLE: Flag = Flag::new("table-mb", Takes::Number(1, 4096), Lang::table_flag);
const GAMES: Flag = Flag::new("games", Takes::Number(1, 1_000_000), Lang::games_flag);
const OUT: Flag = Flag::new("out", Takes::File, Lang::out_flag);

pub fn store(arguments: &Arguments) -> Store {
    let variable = std::env::var_os("TAPICU_DATA_DIR").filter(|path| !path.is_empty());
    Store::new(&arguments.path(&DATA_DIR).unwrap_or(variable.unwrap_or(".".into()).into()))
}

fn seed_and_threads(arguments: &Arguments) -> (Seed, usize) {
    let threads = arguments.number(&THREADS).unwrap_or_else(parallel::cores);
    (Seed(sure(arguments.number(&FIXED_SEED))), threads)
}

/// Fails if some of the output was lost.
pub fn close(console: Console) -> Result<ExitCode> {
    let lang = console.lang;
    console.close().map_err(|error| anyhow!(lang.cannot_write_output(&lang.io_cause(&error))))?;
    Ok(ExitCode::SUCCESS)
}

fn play(arguments: &Arguments, mut console: Console) -> Result<ExitCode> {
    let store = store(arguments);
    console.lang.is_spoken =
        arguments.has(&SCREEN_READER) || store.settings().screen_reader == Some(true);
    let seed = arguments.number(&SEED).map_or_else(Seed::unforeseeable, Seed);
    let mut session = Session::new(console, store, seed, arguments.word(&LEVEL));
    menu::run(&mut session);
    close(session.console)
}

const SOLVE: Command = Command {
    name: "solve",
    about: Lang::about_solve,
    flags: &[ANALYZE, WEAK, SOLVE_TABLE, THREADS],
    run: solve,
};
const ANALYZE: Flag = Flag::new("analyze", Takes::Nothing, Lang::analyze_flag).or_letter('a');
const WEAK: Flag = Flag::new("weak", Takes::Nothing, Lang::weak_flag).or_letter('w');
const SOLVE_TABLE: Flag = TABLE.by_default(&["64"]);

fn solve(arguments: &Arguments, console: Console) -> Result<ExitCode> {
    let (lang, (_, threads)) = (console.lang, seed_and_threads(arguments));
    let solver = conecta4::lab::solver(sure(arguments.number(&SOLVE_TABLE)), threads, lang)?;
    // The console holds the lock on stdin.
    drop(console);
    let streams = (io::stdin().lock(), io::stdout().lock());
    let query = Query { analyze: arguments.has(&ANALYZE), weak: arguments.has(&WEAK) };
    let all_good = conecta4::lab::solve(&solver, query, streams, lang, super::complain)?;
    Ok(if all_good { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

const BOOK: Command = Command {
    name: "book",
    about: Lang::about_book,
    flags: &[BOOK_OUT, BOOK_TABLE, THREADS],
    run: book,
};
const BOOK_OUT: Flag = OUT.by_default(&["book.bin"]);
const BOOK_TABLE: Flag = TABLE.by_default(&["256"]);

fn book(arguments: &Arguments, mut console: Console) -> Result<ExitCode> {
    let (lang, (_, threads)) = (console.lang, seed_and_threads(arguments));
    let out = OutFile::new(sure(arguments.path(&BOOK_OUT)), lang)?;
    let draft = OutFile::new(disk::with_suffix(&out.path, ".part"), lang)?;
    // The threads share the table, and each solves positions of its own.
    let solver = conecta4::lab::solver(sure(arguments.number(&BOOK_TABLE)), 1, lang)?;
    let save = |bytes: &[u8]| draft.write(bytes);
    let book = conecta4::lab::build_book(&mut console, &solver, threads, &draft.path, save)?;
    out.deliver(&book, &mut console)?;
    // A draft that stays behind is harmless: it is the finished book.
    let _ = std::fs::remove_file(draft.path);
    close(console)
}

const PROVE: Command = Command {
    name: "prove",
    about: Lang::about_prove,
    flags: &[EXITS, FIXED_SEED, THREADS],
    run: prove,
};
const EXITS: Flag = Flag { help: Lang::exits_flag, ..GAMES }.by_default(&["200"]);

fn prove(arguments: &Arguments, mut console: Console) -> Result<ExitCode> {
    let (seed, threads) = seed_and_threads(arguments);
    conecta4::lab::prove(&mut console, sure(arguments.number(&EXITS)), seed, threads)?;
    close(console)
}

const DUEL: Command = Command {
    name: "duel",
    about: Lang::about_duel,
    flags: &[LADDER, ADVICE, DUEL_GAMES, FIXED_SEED, THREADS],
    run: duel,
};
const LADDER: Flag = Flag::new("ladder", Takes::Nothing, Lang::ladder_flag);
const ADVICE: Flag = Flag::new("advice", Takes::Nothing, Lang::advice_flag);
const DUEL_GAMES: Flag = Flag {
    default: &["10"],
    default_with: &[(&LADDER, "400"), (&ADVICE, "48")],
    help: Lang::duel_games_flag,
    ..GAMES
};

fn duel(arguments: &Arguments, mut console: Console) -> Result<ExitCode> {
    let (seed, threads) = seed_and_threads(arguments);
    let duel = |given: &Arguments| Duel { games: sure(given.number(&DUEL_GAMES)), seed, threads };
    if arguments.has(&LADDER) {
        duel(arguments).ladder(&mut console);
    }
    if arguments.has(&ADVICE) {
        duel(&arguments.without(&LADDER)).advice(&mut console);
    } else if !arguments.has(&LADDER) {
        duel(arguments).levels(&mut console);
    }
    close(console)
}

const ARENA: Command = Command {
    name: "arena",
    about: Lang::about_arena,
    flags: &[ARENA_LEVEL, RIVALS, BASELINE, ARENA_MATCH, CURVE, DOMINO_GAMES, FIXED_SEED, THREADS],
    run: arena,
};
const ARENA_LEVEL: Flag = LEVEL.by_default(&["hard"]);
const RIVALS: Flag =
    Flag { help: Lang::rivals_flag, ..RIVAL }.by_default(&["random", "heaviest", "heuristic"]);
const BASELINE: Flag = Flag::new("baseline", Takes::Rival, Lang::baseline_flag);
const ARENA_MATCH: Flag = Flag { help: Lang::arena_match_flag, ..MATCH };
const CURVE: Flag = Flag::new("curve", Takes::Nothing, Lang::curve_flag);
const DOMINO_GAMES: Flag = Flag { default: &["300"], default_with: &[(&MATCH, "50")], ..GAMES };

fn arena(arguments: &Arguments, mut console: Console) -> Result<ExitCode> {
    let (seed, threads) = seed_and_threads(arguments);
    let arena = Arena {
        level: sure(arguments.word(&ARENA_LEVEL)),
        rivals: arguments.words(&RIVALS),
        baseline: arguments.word(&BASELINE),
        plays_matches: arguments.has(&MATCH),
        shows_curve: arguments.has(&CURVE),
        games: sure(arguments.number(&DOMINO_GAMES)),
        seed,
        threads,
    };
    arena.run(&mut console);
    close(console)
}

const CALIBRATE: Command = Command {
    name: "calibrate",
    about: Lang::about_calibrate,
    flags: &[RIVAL, REASONS, MATCH, FIT, FIT_OUT, CALIBRATE_GAMES, FIXED_SEED, THREADS],
    run: calibrate,
};
const RIVAL: Flag = Flag::new("against", Takes::Rival, Lang::rival_flag).by_default(&["assumed"]);
const REASONS: Flag = Flag::new("reasons", Takes::Rival, Lang::reasons_flag);
const MATCH: Flag = Flag::new("match", Takes::Nothing, Lang::match_flag);
const FIT: Flag = Flag::new("fit", Takes::Nothing, Lang::fit_flag);
const FIT_OUT: Flag = Flag { help: Lang::fit_out_flag, ..OUT }.by_default(&["levels.in"]);
const CALIBRATE_GAMES: Flag =
    Flag { default_with: &[(&FIT, "3000"), (&MATCH, "50")], ..DOMINO_GAMES };

fn calibrate(arguments: &Arguments, mut console: Console) -> Result<ExitCode> {
    let (seed, threads) = seed_and_threads(arguments);
    let (rival, games) = (sure(arguments.word(&RIVAL)), sure(arguments.number(&CALIBRATE_GAMES)));
    if arguments.has(&FIT) {
        let lang = console.lang;
        let out = OutFile::new(sure(arguments.path(&FIT_OUT)), lang)?;
        out.deliver(Fitting { games, seed, threads, lang }.run().as_bytes(), &mut console)?;
        return close(console);
    }
    let plays_matches = arguments.has(&MATCH);
    let calibration = Calibration { rival, plays_matches, games, seed, threads };
    match arguments.word(&REASONS) {
        Some(user) => calibration.reasons(&mut console, user),
        None => calibration.run(&mut console),
    }
    close(console)
}

const TUNE: Command = Command {
    name: "tune",
    about: Lang::about_tune,
    flags: &[SOLVER, TUNE_OUT, STEPS, FIXED_SEED, THREADS],
    run: tune,
};
const SOLVER: Flag = Flag::new("solver", Takes::Nothing, Lang::solver_flag);
const TUNE_OUT: Flag =
    Flag { default: &["policy.bin"], default_with: &[(&SOLVER, "weights.in")], ..OUT };
/// The defaults gave the weights in the repository.
const STEPS: Flag = Flag {
    default: &["8000"],
    default_with: &[(&SOLVER, "600")],
    ..Flag::new("steps", Takes::Number(1, 1_000_000), Lang::steps_flag)
};

fn tune(arguments: &Arguments, mut console: Console) -> Result<ExitCode> {
    let (lang, (seed, threads)) = (console.lang, seed_and_threads(arguments));
    let out = OutFile::new(sure(arguments.path(&TUNE_OUT)), lang)?;
    let steps = sure(arguments.number(&STEPS));
    let weights = match arguments.has(&SOLVER) {
        true => conecta4::lab::tune(steps, seed, threads, lang)?.into_bytes(),
        false => domino::lab::tune(steps, seed, threads, &Progress::new(lang.tuning(), steps)),
    };
    out.deliver(&weights, &mut console)?;
    close(console)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_flag_takes_its_own_defaults() {
        let mut checked = 0;
        for flag in COMMANDS.iter().flat_map(|command| command.flags).chain(PLAY.flags) {
            for value in flag.default.iter().chain(flag.default_with.iter().map(|with| &with.1)) {
                assert_eq!(flag.refusal(value.as_ref(), Lang::drawn(LangCode::En)), None);
                checked += 1;
            }
        }
        assert!(checked > 20);
    }
}

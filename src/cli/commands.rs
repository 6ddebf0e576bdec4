//! Runs what the command line asks for, with each command's defaults.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use super::flags::{Command, Flags};
use super::out::OutFile;
use crate::conecta4::lab::{Duel, Query};
use crate::console::{Console, Progress};
use crate::domino::lab::{self, Arena, Calibration, Rival};
use crate::level::Level;
use crate::random::Seed;
use crate::session::Session;
use crate::store::Store;
use crate::text::Lang;
use crate::{conecta4, disk, menu, parallel};

/// The steps that gave the network in the repository.
const TUNING_STEPS: usize = 8000;

pub fn run(flags: &Flags, store: Store, lang: Lang) -> Result<ExitCode> {
    let mut console = Console::standard(lang, flags.color);
    let threads = flags.threads.unwrap_or_else(parallel::cores);
    // A measurement repeats unless it is told otherwise. A game does not.
    let seed = Seed(flags.seed.unwrap_or(1));
    let games = |default: usize| flags.games.unwrap_or(default);
    let table_mb = |default: usize| flags.table_mb.unwrap_or(default);
    let out = |default: &str| {
        OutFile::new(flags.out.clone().unwrap_or_else(|| PathBuf::from(default)), lang)
    };
    match flags.command {
        _ if flags.help => console.say(help(flags.command, lang)),
        _ if flags.version => console.say(concat!("tapicu ", env!("CARGO_PKG_VERSION"))),
        Command::Play => {
            let seed = Seed(flags.seed.unwrap_or_else(rand::random));
            let mut session = Session::new(console, store, seed, flags.level);
            menu::run(&mut session);
            console = session.console;
        }
        Command::Arena => {
            let rivals =
                if flags.against.is_empty() { &Rival::STANDARD[..] } else { &flags.against };
            let arena = Arena {
                level: flags.level.unwrap_or(Level::Hard),
                rivals: rivals.to_vec(),
                baseline: flags.baseline,
                plays_matches: flags.plays_matches,
                shows_curve: flags.shows_curve,
                games: games(if flags.plays_matches { 50 } else { 300 }),
                seed,
                threads,
            };
            arena.run(&mut console);
        }
        Command::Calibrate => {
            let rival = flags.against.last().copied().unwrap_or(Rival::Assumed);
            let plays_matches = flags.plays_matches;
            let games = games(if plays_matches { 50 } else { 300 });
            Calibration { rival, plays_matches, games, seed, threads }.run(&mut console);
        }
        Command::Tune => {
            let out = out("policy.bin")?;
            let steps = flags.steps.unwrap_or(TUNING_STEPS);
            let weights = lab::tune(steps, seed, threads, &Progress::new(lang.tuning(), steps));
            write(&out, &weights, &mut console)?;
        }
        Command::Solve => {
            let solver = conecta4::lab::solver(table_mb(64), threads, lang)?;
            // The console holds the lock on stdin.
            drop(console);
            let streams = (io::stdin().lock(), io::stdout().lock());
            let query = Query { analyze: flags.analyze, weak: flags.weak };
            let all_good = conecta4::lab::solve(&solver, query, streams, lang, super::complain)?;
            return Ok(if all_good { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        Command::Book => {
            // The threads share the table, and each solves positions of its own.
            let solver = conecta4::lab::solver(table_mb(256), 1, lang)?;
            let out = out("book.bin")?;
            let draft = OutFile::new(disk::with_suffix(&out.path, ".part"), lang)?;
            let save = |bytes: &[u8]| draft.write(bytes);
            let book =
                conecta4::lab::build_book(&mut console, &solver, threads, &draft.path, save)?;
            write(&out, &book, &mut console)?;
            // A draft that stays behind is harmless: it is the finished book.
            let _ = std::fs::remove_file(draft.path);
        }
        Command::Prove => conecta4::lab::prove(&mut console, games(200), seed, threads)?,
        Command::Duel => {
            let duel = |default| Duel { games: games(default), seed, threads };
            if flags.ladder {
                duel(400).ladder(&mut console);
            }
            if flags.advice {
                duel(48).advice(&mut console);
            }
            if !flags.ladder && !flags.advice {
                duel(10).levels(&mut console);
            }
        }
    }
    console.close().map_err(|error| anyhow!(lang.cannot_write_output(&lang.io_cause(&error))))?;
    Ok(ExitCode::SUCCESS)
}

fn help(command: Command, lang: Lang) -> String {
    let own = match command {
        Command::Play => return lang.usage(),
        Command::Solve => lang.solve_usage(),
        Command::Book => lang.book_usage(),
        Command::Prove => lang.prove_usage(),
        Command::Duel => lang.duel_usage(),
        Command::Arena => lang.arena_usage(&lang.rivals_usage()),
        Command::Calibrate => lang.calibrate_usage(&lang.rivals_usage()),
        Command::Tune => lang.tune_usage(),
    };
    format!("{own}\n{}", lang.threads_usage())
}

fn write(out: &OutFile, bytes: &[u8], console: &mut Console) -> Result<()> {
    out.write(bytes)?;
    console.say_whole(&console.lang.file_written(out.path.as_path().into(), bytes.len()));
    Ok(())
}

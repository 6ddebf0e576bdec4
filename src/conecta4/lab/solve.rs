//! `tapicu solve`: a position a line in, its score out.

use std::io;
use std::io::BufRead;

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs::{Encoding, UTF_8};

use crate::conecta4::rules::{Column, Disc, Ending};
use crate::conecta4::screens::read_columns;
use crate::conecta4::solver::{Bounds, Position, Solver, StopRule};
use crate::ui::{Console, Lang, complain, read_line};

const FULL_COLUMN: i32 = -1000;

/// What is asked about each position.
#[derive(Clone, Copy)]
pub struct Query {
    /// A score for each column.
    pub analyze: bool,
    /// Only the sign of a score.
    pub weak: bool,
}

pub fn new_solver(table_mb: usize, threads: usize, lang: Lang) -> Result<Solver> {
    Solver::new(table_mb, threads).with_context(|| lang.no_memory(table_mb))
}

/// Returns whether every line was good, and complains of each that was not.
pub fn solve(solver: &Solver, query: Query, console: &mut Console) -> Result<bool> {
    let (lang, mut input) = (console.lang, io::stdin().lock());
    let cannot_read = |error| anyhow!(lang.cannot_read_input(&lang.io_cause(&error)));
    let by_bom = Encoding::for_bom(input.fill_buf().map_err(cannot_read)?);
    if by_bom.is_some_and(|(encoding, _)| encoding != UTF_8) {
        bail!(lang.input_is_utf16());
    }
    let mut all_good = true;
    for number in 1_u64.. {
        let Some(line) = read_line(&mut input, lang).map_err(cannot_read)? else { break };
        match line.and_then(|moves| Ok((scores(solver, replay(&moves, lang)?, query), moves))) {
            Ok((scores, moves)) => console.say_whole(&format!("{moves} {scores}")),
            Err(cause) => {
                all_good = false;
                complain(&lang.bad_line(number, &cause));
            }
        }
        if !console.flush() {
            break;
        }
    }
    Ok(all_good)
}

fn scores(solver: &Solver, position: Position, Query { analyze, weak }: Query) -> String {
    let enough: StopRule = if weak { Bounds::has_outcome } else { Bounds::is_exact };
    let score = |bounds: Bounds| if weak { bounds.lower.signum() } else { bounds.lower };
    let of_column = |column| match position.can_play(column) {
        true => score(solver.solve_column(position, column, enough)).to_string(),
        false => FULL_COLUMN.to_string(),
    };
    match analyze {
        true => Column::ALL.map(of_column).join(" "),
        false => score(solver.solve(position, enough)).to_string(),
    }
}

/// Names the slips that would otherwise be blamed on one of the moves.
fn check_form(line: &str, lang: Lang) -> Result<(), String> {
    let words: Vec<&str> =
        line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect();
    let are_scores = |words: &[&str]| words.iter().all(|word| word.parse::<i32>().is_ok());
    match words[..] {
        _ if line.contains('\r') => Err(lang.lines_end_in_cr()),
        [_, _, ..] if words.iter().all(|word| matches!(word.as_bytes(), [b'1'..=b'6'])) => {
            Err(lang.moves_are_apart())
        }
        [_, ref rest @ ..] if !rest.is_empty() && are_scores(rest) => Err(lang.line_has_a_score()),
        _ if line.contains(['[', '(']) || line.contains(". ") => Err(lang.moves_are_apart()),
        // The empty board's line starts with its score.
        [only] if only.starts_with('-') && are_scores(&words) => Err(lang.line_has_a_score()),
        _ => Ok(()),
    }
}

fn replay(moves: &str, lang: Lang) -> Result<Position, String> {
    check_form(moves, lang)?;
    let (columns, board) = read_columns(moves, lang)?;
    match board.ending() {
        None | Some(Ending::Draw) => Ok(Position::new(board, Disc::BOTH[columns.len() % 2])),
        Some(_) => Err(lang.already_won(moves.len())),
    }
}

//! `tapicu solve`: a position a line in, its exact score out.

use std::io::{BufRead, ErrorKind, Write};

use anyhow::{Result, anyhow, bail};

use crate::conecta4::rules::{Board, Column, Disc, Ending};
use crate::conecta4::solver::{Position, Solver};
use crate::console::read_line;
use crate::text::Lang;

const FULL_COLUMN: i32 = -1000;

/// Returns whether every line was good. `complain` gets a message for each that was not.
pub fn solve(
    solver: &Solver,
    analyze: bool,
    (mut input, mut output): (impl BufRead, impl Write),
    lang: Lang,
    complain: impl Fn(&str),
) -> Result<bool> {
    let mut all_good = true;
    for number in 1_u64.. {
        let line = read_line(&mut input)
            .map_err(|error| anyhow!(lang.cannot_read_input(&lang.io_cause(&error))))?;
        let Some(line) = line else { break };
        let parsed = line
            .map_err(|bad| bad.cause(lang))
            .and_then(|moves| Ok((replay(&moves, lang)?, moves)));
        let (position, moves) = match parsed {
            Ok(parsed) => parsed,
            Err(cause) => {
                all_good = false;
                complain(&lang.bad_line(number, &cause));
                continue;
            }
        };
        let scores = scores(solver, position, analyze);
        match writeln!(output, "{moves} {scores}").and_then(|()| output.flush()) {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            Err(error) => bail!(lang.cannot_write_output(&lang.io_cause(&error))),
        }
    }
    Ok(all_good)
}

fn scores(solver: &Solver, position: Position, analyze: bool) -> String {
    let score = |column| match position.can_play(column) {
        true => solver.solve_column(position, column).to_string(),
        false => FULL_COLUMN.to_string(),
    };
    if analyze { Column::ALL.map(score).join(" ") } else { solver.solve(position).to_string() }
}

fn replay(moves: &str, lang: Lang) -> Result<Position, String> {
    let (mut board, mut disc) = (Board::default(), Disc::Black);
    for (digit, number) in moves.chars().zip(1..) {
        let column = Column::from_digit(digit).ok_or_else(|| lang.move_is_no_column(number))?;
        if board.ending().is_some() {
            return Err(lang.move_after_the_end(number));
        }
        board = board
            .with(disc, column)
            .ok_or_else(|| lang.move_in_full_column(number, column.number()))?;
        disc = disc.other();
    }
    match board.ending() {
        None | Some(Ending::Draw) => Ok(Position::new(board, disc)),
        Some(_) => Err(lang.already_won(moves.len())),
    }
}

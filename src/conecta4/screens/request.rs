//! Understands what was typed at the menu, and refuses what cannot be done now.

use super::questions::turn;
use crate::conecta4::rules::{Column, Disc, ROWS, Shelf};
use crate::console::Answer;
use crate::text::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    TwoPeople,
    Restore,
    Versus,
    Rematch,
    Show,
    Move,
    Check,
    Finish,
    Hint,
    Undo,
    Review,
    /// A column typed at the menu, already found legal.
    Drop(Disc, Column),
    ReadColumn(Column),
    /// Rows count from 0.
    ReadRow(usize),
}

const OPTIONS: &[(Request, &[&str])] = &[
    (Request::TwoPeople, &["a", "crear", "nueva", "crear una partida nueva"]),
    (Request::TwoPeople, &["new", "start", "start a new game"]),
    (Request::Restore, &["b", "recuperar", "recuperar una partida anterior"]),
    (Request::Restore, &["restore", "restore an earlier game"]),
    (Request::Show, &["c", "mostrar", "tablero", "show", "board", "show the board"]),
    (Request::Move, &["d", "solicitar", "mover", "colocar", "ask", "move"]),
    (Request::Check, &["e", "comprobar", "check"]),
    (Request::Finish, &["f", "finalizar", "finalizar el juego", "end", "end the game"]),
    (Request::Versus, &["g", "jugar", "maquina", "contra la maquina", "jugar contra la maquina"]),
    (Request::Versus, &["play", "machine", "against the machine", "play against the machine"]),
    (Request::Hint, &["h", "pista", "hint"]),
    (Request::Undo, &["i", "deshacer", "undo"]),
    (Request::Rematch, &["r", "revancha", "rematch"]),
    (Request::Review, &["repasar", "repasar la ultima partida", "review", "review the last game"]),
];

pub fn read(answer: &Answer, shelf: &Shelf, lang: Lang) -> Result<Request, String> {
    let game = shelf.current.as_ref().ok_or_else(|| lang.no_game());
    let is_over = game.as_ref().is_ok_and(|game| game.is_over());
    let unfinished = if is_over { Err(lang.start_another()) } else { game.clone() };
    if let Some(query) = read_query(answer, lang) {
        return game.and(query);
    }
    match answer.pick(OPTIONS) {
        Some(Request::Undo) if !shelf.replaced.is_empty() => Ok(Request::Undo),
        Some(Request::Undo) if !unfinished.clone()?.can_undo() => Err(lang.nothing_to_undo()),
        Some(request @ (Request::Show | Request::Check)) => game.map(|_| request),
        Some(request @ (Request::Move | Request::Hint)) => unfinished.map(|_| request),
        Some(request @ (Request::Rematch | Request::Review)) => match game? {
            game if !game.is_over() => Err(lang.finish_it_first()),
            game if game.moves().is_empty() && request == Request::Review => Err(lang.no_moves()),
            _ => Ok(request),
        },
        Some(request) => Ok(request),
        None if answer.is_number() => {
            let game = unfinished?;
            Ok(Request::Drop(game.turn(), turn::read_column(answer, game, game.turn(), lang)?))
        }
        None if unfinished.is_ok() => Err(lang.not_among(&[&lang.a_column(), &lang.a_letter()])),
        None => Err(lang.not_among(&[&lang.a_letter()])),
    }
}

/// `columna 3` or `fila 1`, if the answer has that form.
fn read_query(answer: &Answer, lang: Lang) -> Option<Result<Request, String>> {
    let number_after = |words: [&str; 2]| {
        words.into_iter().find_map(|word| answer.key().strip_prefix(word)).map(str::trim_start)
    };
    if let Some(number) = number_after(["columna", "column"]) {
        return Some(turn::read_number(number, lang).map(Request::ReadColumn));
    }
    let row = number_after(["fila", "row"])?.parse().ok().filter(|row| (1..=ROWS).contains(row));
    Some(row.map(|row| Request::ReadRow(row - 1)).ok_or_else(|| lang.no_such_row()))
}

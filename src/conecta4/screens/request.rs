//! Understands what was typed at the menu, and refuses what cannot be done now.

use super::questions::turn;
use crate::conecta4::rules::{Column, Disc, Shelf};
use crate::ui::{Answer, Frame, HINT, Lang};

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
    /// With the column that the player asks about, already found legal.
    Hint(Option<Column>),
    Undo,
    Review,
    /// A column typed at the menu, already found legal.
    Drop(Disc, Column),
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
    (Request::Finish, &["end and quit", "end the game and quit the program"]),
    (Request::Versus, &["g", "jugar", "maquina", "contra la maquina", "jugar contra la maquina"]),
    (Request::Versus, &["play", "machine", "against the machine", "play against the machine"]),
    (Request::Hint(None), HINT),
    (Request::Undo, &["i", "deshacer", "undo"]),
    (Request::Rematch, &["r", "revancha", "rematch"]),
    (Request::Review, &["repasar", "repasar la ultima partida", "review", "review the last game"]),
];

pub fn read(answer: &Answer, shelf: &Shelf, frame: &Frame, lang: Lang) -> Result<Request, String> {
    let game = shelf.current.as_ref().ok_or_else(|| lang.no_game());
    let is_over = game.as_ref().is_ok_and(|game| game.is_over());
    let has_rematch = game.as_ref().is_ok_and(|game| game.allows_a_rematch());
    let too_late =
        if frame.starts_no_game { lang.game_is_over() } else { lang.start_another(has_rematch) };
    let unfinished = if is_over { Err(too_late) } else { game.clone() };
    if let Some(asked) = answer.asks_why_not() {
        let game = unfinished?;
        return Ok(Request::Hint(Some(turn::read_column(&asked, game, game.turn(), lang)?)));
    }
    let option = answer.pick(OPTIONS);
    if let Some(refusal) = &frame.step_refusal
        && !(answer.is_number() || matches!(option, Some(Request::Show | Request::Hint(_))))
    {
        return Err(refusal.clone());
    }
    match option {
        Some(Request::TwoPeople | Request::Restore | Request::Versus | Request::Rematch)
            if frame.starts_no_game =>
        {
            Err(lang.no_game_starts_here())
        }
        Some(Request::Rematch) if is_over && !has_rematch => Err(lang.no_rematch()),
        Some(Request::Undo) if frame.is_puzzle => Err(lang.no_undo_in_a_puzzle()),
        Some(Request::Undo) if !shelf.replaced.is_empty() => Ok(Request::Undo),
        Some(Request::Undo) if !unfinished.clone()?.can_undo() => Err(lang.nothing_to_undo()),
        Some(request @ (Request::Show | Request::Check)) => game.map(|_| request),
        Some(request @ (Request::Move | Request::Hint(_))) => unfinished.map(|_| request),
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

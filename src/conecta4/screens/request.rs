//! Understands what was typed at the menu, and refuses what cannot be done now.

use super::turn;
use crate::conecta4::rules::{Column, Disc, Shelf};
use crate::console::Answer;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    New,
    Restore,
    Show,
    Move,
    Check,
    Finish,
    Versus,
    Hint,
    Undo,
    Back,
    /// A column typed at the menu, already found legal.
    Drop(Disc, Column),
}

const OPTIONS: &[(Request, &[&str])] = &[
    (Request::New, &["a", "crear", "nueva", "crear una partida nueva", "new", "start"]),
    (Request::Restore, &["b", "recuperar", "recuperar una partida anterior", "restore"]),
    (Request::Show, &["c", "mostrar", "tablero", "show", "board"]),
    (Request::Move, &["d", "solicitar", "mover", "colocar", "ask", "move"]),
    (Request::Check, &["e", "comprobar", "check"]),
    (Request::Finish, &["f", "finalizar", "finalizar el juego", "end", "end the game"]),
    (Request::Versus, &["g", "jugar", "maquina", "jugar contra la maquina", "play", "machine"]),
    (Request::Hint, &["h", "pista", "hint"]),
    (Request::Undo, &["i", "deshacer", "undo"]),
];

pub fn read(answer: &Answer, shelf: &Shelf, lang: Lang) -> Result<Request, String> {
    let game = shelf.current.as_ref().ok_or_else(|| lang.no_game());
    let unfinished = game.clone().and_then(|game| match game.is_over() {
        true => Err(lang.start_another()),
        false => Ok(game),
    });
    match answer.pick(OPTIONS) {
        Some(Request::Undo) if !shelf.replaced.is_empty() => Ok(Request::Undo),
        Some(Request::Undo) => {
            unfinished?.can_undo().then_some(Request::Undo).ok_or_else(|| lang.nothing_to_undo())
        }
        Some(request @ (Request::Show | Request::Check)) => game.map(|_| request),
        Some(request @ (Request::Move | Request::Hint)) => unfinished.map(|_| request),
        Some(request) => Ok(request),
        None if answer.goes_back() => Ok(Request::Back),
        None if answer.is_number() => {
            let game = unfinished?;
            Ok(Request::Drop(game.turn(), turn::read_column(answer, game, game.turn(), lang)?))
        }
        None if unfinished.is_ok() => Err(lang.no_such_option(&lang.column_or_letter())),
        None => Err(lang.no_such_option(&lang.a_letter())),
    }
}

/// The menu in short, with the hint and undo only while they work.
pub fn key_bar(shelf: &Shelf, lang: Lang) -> String {
    let keys = [("h", lang.hint_key()), ("i", lang.undo_key())].into_iter();
    let working = keys.filter(|(key, _)| read(&Answer::new(key), shelf, lang).is_ok());
    lang.key_bar(&working.map(|(_, label)| label).collect::<String>())
}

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
    Rematch,
    Review,
    Retry,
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
    (Request::Rematch, &["r", "revancha", "rematch"]),
    (Request::Review, &["repasar", "repasar la ultima partida", "review", "review the last game"]),
    (
        Request::Retry,
        &["reintentar", "reintentar la ultima partida", "retry", "retry the last game"],
    ),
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
        Some(request @ (Request::Rematch | Request::Review | Request::Retry)) => match game? {
            game if !game.is_over() => Err(lang.finish_it_first()),
            game if game.moves().is_empty() && request != Request::Rematch => Err(lang.no_moves()),
            _ => Ok(request),
        },
        Some(request) => Ok(request),
        None if answer.goes_back() => Ok(Request::Back),
        None if answer.is_number() => {
            let game = unfinished?;
            Ok(Request::Drop(game.turn(), turn::read_column(answer, game, game.turn(), lang)?))
        }
        None if unfinished.is_ok() => Err(lang.no_such_option(&lang.column_or_letter())),
        None if game.is_ok() => Err(lang.no_such_option(&lang.a_letter_or_rematch())),
        None => Err(lang.no_such_option(&lang.a_letter())),
    }
}

/// The menu. What a finished game offers shares a line, so that its board still fits the screen.
pub fn full_menu(shelf: &Shelf, lang: Lang) -> String {
    let more = working(after_a_game(lang), shelf, lang);
    lang.conecta4_menu(format!("   {more}").trim_end())
}

/// The menu in short, with the program's own keys only while they work.
pub fn key_bar(shelf: &Shelf, lang: Lang) -> String {
    let during_a_game = [("h", lang.hint_key()), ("i", lang.undo_key())];
    lang.key_bar(&working(during_a_game.into_iter().chain(after_a_game(lang)), shelf, lang))
}

fn after_a_game(lang: Lang) -> [(&'static str, String); 3] {
    [("r", lang.rematch_key()), ("repasar", lang.review_key()), ("reintentar", lang.retry_key())]
}

/// The labels of those `keys` that would not be refused.
fn working<'a>(
    keys: impl IntoIterator<Item = (&'a str, String)>,
    shelf: &Shelf,
    lang: Lang,
) -> String {
    let works = |(key, _): &(&str, String)| read(&Answer::new(key), shelf, lang).is_ok();
    keys.into_iter().filter(works).map(|(_, label)| label).collect()
}

//! The game's menu: the keys that it offers, and what an answer asks for or why it is refused.

use super::moves;
use crate::conecta4::record::SavedGames;
use crate::conecta4::rules::{Column, Disc, Game};
use crate::ui::{Answer, Frame, GAP, HINT, Lang, Mode};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    TwoPeople,
    Restore,
    Versus,
    Rematch,
    /// A game against the machine that asks only for the level, if the current one has the seats.
    AnotherLevel,
    Show,
    Move,
    Check,
    Finish,
    /// With the column that the player asks about, already found legal.
    Hint(Option<Column>),
    Undo,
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
];

pub fn read(
    answer: &Answer,
    saved: &SavedGames,
    frame: &Frame,
    lang: Lang,
) -> Result<Request, String> {
    let game = saved.current.as_ref().ok_or_else(|| lang.no_game());
    let is_over = game.as_ref().is_ok_and(|game| game.is_over());
    let has_rematch = game.as_ref().is_ok_and(|game| game.allows_a_rematch());
    let too_late = if frame.can_start_a_game() {
        lang.start_another(has_rematch)
    } else {
        lang.game_is_over()
    };
    let unfinished = if is_over { Err(too_late) } else { game.clone() };
    if let Some(asked) = answer.asks_why_not() {
        let game = unfinished?;
        return Ok(Request::Hint(Some(moves::read_column(&asked, game, game.turn(), lang)?)));
    }
    let option = answer.pick(OPTIONS);
    let works_at_a_step =
        answer.is_number() || matches!(option, Some(Request::Show | Request::Hint(_)));
    if frame.mode == Mode::Step && !works_at_a_step {
        return Err(lang.not_at_a_step());
    }
    match option {
        Some(Request::TwoPeople | Request::Restore | Request::Versus | Request::Rematch)
            if !frame.can_start_a_game() =>
        {
            Err(lang.no_game_starts_here())
        }
        Some(Request::Rematch) if is_over && !has_rematch => Err(lang.no_rematch()),
        Some(Request::Undo) if matches!(frame.mode, Mode::Puzzle { .. }) => {
            Err(lang.no_undo_in_a_puzzle())
        }
        Some(Request::Undo) if !saved.replaced.is_empty() => Ok(Request::Undo),
        Some(Request::Undo) if !unfinished.clone()?.can_undo() => Err(lang.nothing_to_undo()),
        Some(request @ (Request::Show | Request::Check)) => game.map(|_| request),
        Some(request @ (Request::Move | Request::Hint(_))) => unfinished.map(|_| request),
        Some(Request::Rematch) if !game.clone()?.is_over() => Err(lang.finish_it_first()),
        Some(request) => Ok(request),
        None if answer.is_number() => {
            let game = unfinished?;
            Ok(Request::Drop(game.turn(), moves::read_column(answer, game, game.turn(), lang)?))
        }
        None if unfinished.is_ok() => Err(lang.not_among(&[&lang.a_column(), &lang.a_letter()])),
        None => Err(lang.not_among(&[&lang.a_letter()])),
    }
}

/// The lines of the menu. Apart from the rules' own options, it offers only keys that work.
pub fn full_menu(saved: &SavedGames, frame: &Frame, lang: Lang) -> Vec<String> {
    let mut lines = vec![
        lang.create_option(),
        lang.restore_option(),
        lang.show_option(),
        lang.move_option(),
        lang.check_option(),
        lang.finish_option(),
        lang.machine_option(),
    ];
    if saved.current.is_none() {
        lines.extend([lang.hint_for_later(), lang.undo_for_later()]);
    } else {
        // The keys share a line, so that the board still fits the screen.
        lines.push(working(saved, frame, lang, |key, word| format!("{key}. {word}")));
    }
    lines.extend([lang.main_menu_option(), lang.which_option()]);
    lines
}

/// The menu in short. A listener hears its keys only after a game, and in practice.
pub fn key_bar(saved: &SavedGames, frame: &Frame, lang: Lang) -> String {
    let game = saved.current.as_ref();
    let working = working(saved, frame, lang, |key, word| format!("{key} {}", word.to_lowercase()));
    let (rules, last) = (lang.rules_keys(), lang.last_keys());
    let whole = match game {
        _ if !frame.is_scored() => [working.clone(), last].join(GAP),
        Some(game) if game.has_machine() => [working.clone(), lang.new_game_key(), last].join(GAP),
        Some(_) => format!("{rules}\n{}", [lang.machine_key(), working.clone(), last].join(GAP)),
        None => format!("{rules}\n{}", [lang.machine_key(), last].join(GAP)),
    };
    let is_new = game.is_some_and(Game::is_over) || !frame.is_scored();
    lang.update(whole, if is_new { working } else { String::new() })
}

/// The program's own keys that would not be refused. `label` joins a letter to its word.
fn working(
    saved: &SavedGames,
    frame: &Frame,
    lang: Lang,
    label: fn(&str, &str) -> String,
) -> String {
    let works = |key: &str| read(&Answer::new(key), saved, frame, lang).is_ok();
    let own = [("H", lang.hint_word()), ("I", lang.undo_word()), ("R", lang.rematch_word())];
    let letters = frame.keys.iter().cloned().chain(own.into_iter().filter(|(key, _)| works(key)));
    let mut labels = Vec::from_iter(letters.map(|(key, word)| label(key, &word)));
    let has_ended = saved.current.as_ref().is_some_and(|it| it.is_over() && !it.moves().is_empty());
    if frame.is_scored() && has_ended {
        labels.extend([lang.review_word(), lang.practice_word()]);
    }
    labels.join(GAP)
}

//! The menu and the key bar. Apart from the rules' own options, they offer only keys that work.

use super::request;
use crate::conecta4::rules::{Game, Shelf};
use crate::ui::{Answer, Frame, GAP, Lang};

pub fn full_menu(shelf: &Shelf, frame: &Frame, lang: Lang) -> String {
    if shelf.current.is_none() {
        return lang.conecta4_menu(&lang.keys_for_later());
    }
    // The keys share a line, so that the board still fits the screen.
    lang.conecta4_menu(&working(shelf, frame, lang, |key, word| format!("{key}. {word}")))
}

/// The menu in short. A listener hears its keys only after a game, and in practice.
pub fn key_bar(shelf: &Shelf, frame: &Frame, lang: Lang) -> String {
    let game = shelf.current.as_ref();
    let working = working(shelf, frame, lang, |key, word| format!("{key} {}", word.to_lowercase()));
    let (rules, last) = (lang.rules_keys(), lang.last_keys());
    let whole = match game {
        _ if !frame.is_scored => [working.clone(), last].join(GAP),
        Some(game) if game.has_machine() => [working.clone(), lang.new_game_key(), last].join(GAP),
        Some(_) => format!("{rules}\n{}", [lang.machine_key(), working.clone(), last].join(GAP)),
        None => format!("{rules}\n{}", [lang.machine_key(), last].join(GAP)),
    };
    let is_new = game.is_some_and(Game::is_over) || !frame.is_scored;
    lang.update(whole, if is_new { working } else { String::new() })
}

/// The program's own keys that would not be refused. `label` joins a letter to its word.
fn working(shelf: &Shelf, frame: &Frame, lang: Lang, label: fn(&str, &str) -> String) -> String {
    let works = |key: &str| request::read(&Answer::new(key), shelf, frame, lang).is_ok();
    let own = [("H", lang.hint_word()), ("I", lang.undo_word()), ("R", lang.rematch_word())];
    let letters = frame.keys.iter().cloned().chain(own.into_iter().filter(|(key, _)| works(key)));
    let mut labels = Vec::from_iter(letters.map(|(key, word)| label(key, &word)));
    if frame.is_scored && works(&lang.review_word()) {
        labels.extend([lang.review_word(), lang.practice_word()]);
    }
    labels.join(GAP)
}

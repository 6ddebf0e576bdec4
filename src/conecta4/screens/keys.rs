//! The menu and the key bar. Apart from the rules' own options, they offer only keys that work.

use super::request;
use crate::coach::Mode;
use crate::conecta4::rules::{Game, Shelf};
use crate::console::{Answer, GAP};
use crate::text::Lang;

pub fn full_menu(shelf: &Shelf, mode: &Mode, lang: Lang) -> String {
    if shelf.current.is_none() {
        return lang.conecta4_menu(&lang.keys_for_later());
    }
    // They share a line, so that the board still fits the screen.
    lang.conecta4_menu(&working(shelf, mode, lang, |key, word| format!("{key}. {word}")))
}

/// The menu in short. What is new in it is what a game offers once it is over, and in practice all.
pub fn key_bar(shelf: &Shelf, mode: &Mode, lang: Lang) -> String {
    let game = shelf.current.as_ref();
    let working = working(shelf, mode, lang, |key, word| format!("{key} {}", word.to_lowercase()));
    let whole = match game {
        _ if !mode.counts() => [&*working, &lang.last_keys()].join(GAP),
        Some(game) if game.has_machine() => {
            [&*working, &lang.new_game_key(), &lang.last_keys()].join(GAP)
        }
        Some(_) => format!(
            "{}\n{}",
            lang.rules_keys(),
            [&lang.machine_key(), &*working, &lang.last_keys()].join(GAP)
        ),
        None => format!("{}\n{}{GAP}{}", lang.rules_keys(), lang.machine_key(), lang.last_keys()),
    };
    let is_new = game.is_some_and(Game::is_over) || !mode.counts();
    lang.update(whole, if is_new { working } else { String::new() })
}

/// Those of the program's own keys that would not be refused. `label` joins a letter to its word.
fn working(shelf: &Shelf, mode: &Mode, lang: Lang, label: fn(&str, &str) -> String) -> String {
    let works = |key: &str| request::read(&Answer::new(key), shelf, lang).is_ok();
    let own = [("H", lang.hint_word()), ("I", lang.undo_word()), ("R", lang.rematch_word())];
    let letters = mode.keys(lang).into_iter().chain(own.into_iter().filter(|(key, _)| works(key)));
    let mut labels = Vec::from_iter(letters.map(|(key, word)| label(key, &word)));
    if mode.counts() && works(&lang.review_word()) {
        labels.extend([lang.review_word(), lang.practice_word()]);
    }
    labels.join(GAP)
}

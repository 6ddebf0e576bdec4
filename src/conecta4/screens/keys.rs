//! The menu and the key bar. Apart from the rules' own options, they offer only keys that work.

use super::request;
use crate::conecta4::rules::{Game, Shelf};
use crate::console::{Answer, GAP};
use crate::text::Lang;

pub fn full_menu(shelf: &Shelf, lang: Lang) -> String {
    if shelf.current.is_none() {
        return lang.conecta4_menu(&lang.keys_for_later());
    }
    // They share a line, so that the board still fits the screen.
    lang.conecta4_menu(&working(shelf, lang, |key, word| format!("{key}. {word}")))
}

/// The menu in short. What is new in it is what a game offers once it is over.
pub fn key_bar(shelf: &Shelf, lang: Lang) -> String {
    let game = shelf.current.as_ref();
    let working = working(shelf, lang, |key, word| format!("{key} {}", word.to_lowercase()));
    let whole = match game {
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
    lang.update(whole, if game.is_some_and(Game::is_over) { working } else { String::new() })
}

/// Those of the program's own keys that would not be refused. `label` joins a letter to its word.
fn working(shelf: &Shelf, lang: Lang, label: fn(&str, &str) -> String) -> String {
    let letters = [("H", lang.hint_word()), ("I", lang.undo_word()), ("R", lang.rematch_word())];
    let letters = letters.map(|(key, word)| (key.to_owned(), label(key, &word)));
    let words = [lang.review_word(), lang.practice_word()].map(|word| (word.clone(), word));
    let works = |(key, _): &(String, String)| request::read(&Answer::new(key), shelf, lang).is_ok();
    let labels = letters.into_iter().chain(words).filter(works).map(|(_, label)| label);
    labels.collect::<Vec<_>>().join(GAP)
}

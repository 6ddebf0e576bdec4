//! The Ajustes menu.

use super::menu;
use crate::console::{Console, Flow, LEVELS, Question};
use crate::level::Level;
use crate::session::Session;
use crate::text::Lang;

#[derive(Clone, Copy)]
enum Setting {
    Level,
    Lang,
}

const SETTINGS: &[(Setting, &[&str])] = &[
    (Setting::Level, &["1", "nivel", "nivel del domino", "level", "domino level"]),
    (Setting::Lang, &["2", "idioma", "language"]),
];

pub const LANGUAGES: &[(Lang, &[&str])] = &[
    (Lang::Es, &["1", "es", "espanol", "spanish"]),
    (Lang::En, &["2", "en", "english", "ingles"]),
];

pub fn run(session: &mut Session) -> Flow {
    loop {
        let (lang, level) = (session.console.lang, session.domino_level());
        let options = lang.settings_menu(&lang.level(level));
        let question = menu(options, lang.option_prompt(), lang.settings_help(session.is_saving()));
        match choose(&mut session.console, &question, SETTINGS)? {
            Some(Setting::Level) => change_level(session, level)?,
            Some(Setting::Lang) => change_lang(session)?,
            None => return Ok(()),
        }
    }
}

fn change_level(session: &mut Session, current: Level) -> Flow {
    let lang = session.console.lang;
    let question = Question {
        default: Some(current.number().to_string()),
        ..menu(lang.levels(), lang.level_prompt(), lang.domino_levels_help())
    };
    if let Some(level) = choose(&mut session.console, &question, LEVELS)? {
        session.domino_level = None;
        session.store(|saves| saves.set_domino_level(level));
    }
    Ok(())
}

fn change_lang(session: &mut Session) -> Flow {
    let lang = session.console.lang;
    let question = Question {
        default: Some((lang as u8 + 1).to_string()),
        ..menu(lang.languages(), lang.language_prompt(), lang.language_help())
    };
    if let Some(lang) = choose(&mut session.console, &question, LANGUAGES)? {
        set_lang(session, lang);
    }
    Ok(())
}

pub fn set_lang(session: &mut Session, lang: Lang) {
    session.console.lang = lang;
    session.store(|saves| saves.set_lang(lang));
}

/// One of `options`, whose first words are their keys, or `None` to go back.
fn choose<T: Copy>(
    console: &mut Console,
    question: &Question,
    options: &[(T, &[&str])],
) -> Flow<Option<T>> {
    let lang = console.lang;
    let keys: Vec<&str> = options.iter().map(|(_, words)| words[0]).chain(["V"]).collect();
    console.ask(question, |answer| match answer.pick(options) {
        None if !answer.goes_back() && !answer.cancels() => Err(lang.not_among(&keys)),
        choice => Ok(choice),
    })
}

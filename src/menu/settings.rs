//! The Ajustes menu.

use super::menu;
use crate::console::{Answer, Flow, LEVELS, Question};
use crate::domino;
use crate::level::Level;
use crate::session::Session;
use crate::store::Store;
use crate::text::{Lang, LangCode, join_lines};

#[derive(Clone, Copy)]
enum Setting {
    Level,
    Lang,
    Forget,
    ScreenReader,
}

const SETTINGS: &[(Setting, &[&str])] = &[
    (Setting::Level, &["1", "nivel", "nivel del domino", "level", "domino level"]),
    (Setting::Lang, &["2", "idioma", "language"]),
    (Setting::Forget, &["3", "olvidar", "forget"]),
    (Setting::ScreenReader, SCREEN_READER),
];

pub const SCREEN_READER: &[&str] =
    &["4", "lector", "lector de pantalla", "reader", "screen reader"];

pub const LANGUAGES: &[(LangCode, &[&str])] = &[
    (LangCode::Es, &["1", "es", "espanol", "spanish"]),
    (LangCode::En, &["2", "en", "english", "ingles"]),
];

pub fn run(session: &mut Session) -> Flow {
    loop {
        let (lang, level) = (session.console.lang, session.domino_level());
        let noticed = domino::noticed(&session.store(Store::history).games, lang);
        let remembers_nothing = noticed.is_none();
        let mut offered = SETTINGS.to_vec();
        offered.retain(|&(setting, _)| !(matches!(setting, Setting::Forget) && remembers_nothing));
        let options = join_lines(&[
            lang.settings_menu(&lang.level(level)),
            if remembers_nothing { String::new() } else { lang.forget_option() },
            lang.screen_reader_option(),
            lang.go_back(),
        ]);
        let screen =
            format!("\n{}\n\n{options}", noticed.unwrap_or_else(|| lang.noticed_nothing()));
        let question = menu(screen, lang.option_prompt(), lang.settings_help(session.is_saving()));
        let choice = session.console.ask(&question, |answer| match answer.pick(SETTINGS) {
            Some(Setting::Forget) if remembers_nothing => Err(lang.nothing_to_forget()),
            _ => read_choice(answer, &offered, lang),
        })?;
        match choice {
            Some(Setting::Level) => change_level(session, level)?,
            Some(Setting::Lang) => change_lang(session)?,
            Some(Setting::Forget) => {
                session.store(Store::forget);
                session.console.say(lang.forgotten());
            }
            Some(Setting::ScreenReader) => set_screen_reader(session, !lang.is_spoken),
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
    if let Some(level) =
        session.console.ask(&question, |answer| read_choice(answer, LEVELS, lang))?
    {
        session.domino_level = None;
        session
            .store(|store| store.change_settings(|settings| settings.domino_level = Some(level)));
    }
    Ok(())
}

fn change_lang(session: &mut Session) -> Flow {
    let lang = session.console.lang;
    let question = Question {
        default: Some((lang.code as u8 + 1).to_string()),
        ..menu(lang.languages(), lang.language_prompt(), lang.language_help())
    };
    if let Some(new) =
        session.console.ask(&question, |answer| read_choice(answer, LANGUAGES, lang))?
    {
        set_lang(session, new);
    }
    Ok(())
}

pub fn set_lang(session: &mut Session, code: LangCode) {
    session.console.lang.code = code;
    session.store(|store| store.change_settings(|settings| settings.lang = Some(code)));
}

pub fn set_screen_reader(session: &mut Session, is_on: bool) {
    session.console.lang.is_spoken = is_on;
    session.store(|store| store.change_settings(|settings| settings.screen_reader = Some(is_on)));
    session.console.say(session.console.lang.screen_reader_is_set());
}

/// One of `options`, whose first words are their keys, or `None` to go back.
fn read_choice<T: Copy>(
    answer: &Answer,
    options: &[(T, &[&str])],
    lang: Lang,
) -> Result<Option<T>, String> {
    let keys: Vec<&str> = options.iter().map(|(_, words)| words[0]).chain(["V"]).collect();
    match answer.pick(options) {
        None if !answer.goes_back() && !answer.cancels() => Err(lang.not_among(&keys)),
        choice => Ok(choice),
    }
}

//! The Ajustes menu.

use super::screen::Screen;
use super::{players, renaming};
use crate::domino::screens::noticed;
use crate::store::Store;
use crate::ui::{LEVELS, LangCode, Question, Session, join_lines};

const LEVEL: &[&str] = &["1", "nivel", "nivel del domino", "level", "domino level"];
const LANGUAGE: &[&str] = &["2", "idioma", "language"];
const FORGET: &[&str] = &["3", "olvidar", "forget"];
pub const READER: &[&str] = &["4", "lector", "lector de pantalla", "reader", "screen reader"];
const WHO: &[&str] = &["5", "quien", "quien juega", "who", "who is playing"];
const RENAME: &[&str] =
    &["6", "cambiar", "cambiar un nombre", "renombrar", "unir", "rename", "join"];
const ERASE: &[&str] = &["7", "borrar", "borrar a un jugador", "erase", "erase a player", "delete"];

pub const LANGUAGES: &[(LangCode, &[&str])] = &[
    (LangCode::Es, &["1", "es", "espanol", "spanish"]),
    (LangCode::En, &["2", "en", "english", "ingles"]),
];

pub fn show(session: &mut Session, mut back: Box<Screen>) -> Screen {
    let (lang, level) = (session.console.lang, session.domino_level());
    let history = session.store(Store::history);
    let noticed = noticed(&history.games, session.player(), lang);
    let forget = noticed.as_ref().map(|_| lang.forget_option()).unwrap_or_default();
    let is_empty = session.store(Store::roster).is_empty();
    let options = join_lines(&[
        lang.settings_menu(&lang.level(level)),
        forget.clone(),
        lang.screen_reader_option(),
        lang.who_option(&lang.person(session.player())),
        if is_empty { String::new() } else { lang.roster_options() },
        lang.go_back(),
    ]);
    let keys = Vec::from_iter(options.lines().map(|option| &option[..1]));
    let screen = format!("\n{}\n\n{options}", noticed.unwrap_or_else(|| lang.noticed_nothing()));
    let question = Question::new(lang.option_prompt(), lang.settings_help(session.is_saving()));
    let player = session.player().cloned();
    let goes_back = session.ask(&question.with_options(screen), |session, answer| {
        match answer {
            _ if answer.is(LEVEL) => change_level(session),
            _ if answer.is(LANGUAGE) => change_lang(session),
            _ if answer.is(FORGET) && forget.is_empty() => return Err(lang.nothing_to_forget()),
            _ if answer.is(FORGET) => {
                session.store(Store::forget);
                session.say(lang.forgotten());
            }
            _ if answer.is(READER) => set_screen_reader(session, !lang.is_spoken),
            _ if answer.is(WHO) => players::ask_who(session),
            _ if is_empty && (answer.is(RENAME) || answer.is(ERASE)) => {
                return Err(lang.nobody_is_stored());
            }
            _ if answer.is(RENAME) || answer.is(ERASE) => {
                let change = if answer.is(RENAME) { renaming::rename } else { renaming::erase };
                renaming::check(session)?;
                back.forget_practice();
                if change(session).is_none() && !session.console.has_ended() {
                    session.say(lang.cancelled());
                }
            }
            _ if answer.goes_back() || answer.cancels() => return Ok(true),
            _ => players::serve_i_am(session, answer)
                .unwrap_or_else(|| Err(lang.not_among(&keys)))?,
        }
        if session.player() != player.as_ref() {
            back.forget_practice();
        }
        Ok(false)
    });
    goes_back
        .map_or(Screen::Quit, |goes_back| if goes_back { *back } else { Screen::Settings(back) })
}

fn change_level(session: &mut Session) {
    let (lang, current) = (session.console.lang, session.domino_level().number());
    let question = Question::new(lang.level_prompt(), lang.domino_levels_help());
    let question = question.with_options(lang.levels()).with_default(current);
    if let Some(level) = choose(session, &question, LEVELS) {
        session.flags.domino_level = None;
        session.store(|store| store.change_settings(|it| it.domino_level = Some(level)));
    }
}

fn change_lang(session: &mut Session) {
    let lang = session.console.lang;
    let question = Question::new(lang.language_prompt(), lang.language_help());
    let question = question.with_options(lang.languages()).with_default(lang.code as u8 + 1);
    if let Some(code) = choose(session, &question, LANGUAGES) {
        set_lang(session, code);
    }
}

pub fn set_lang(session: &mut Session, code: LangCode) {
    (session.console.lang.code, session.flags.lang) = (code, None);
    session.store(|store| store.change_settings(|settings| settings.lang = Some(code)));
}

pub fn set_screen_reader(session: &mut Session, is_on: bool) {
    (session.console.lang.is_spoken, session.flags.screen_reader) = (is_on, None);
    session.store(|store| store.change_settings(|settings| settings.screen_reader = Some(is_on)));
    session.say(session.console.lang.screen_reader_is_set());
}

/// One of `options`, whose first words are their keys, unless the player goes back.
fn choose<T: Copy>(session: &mut Session, asked: &Question, options: &[(T, &[&str])]) -> Option<T> {
    let keys: Vec<&str> = options.iter().map(|(_, words)| words[0]).chain(["V"]).collect();
    let lang = session.console.lang;
    session.ask_or_cancel(asked, |answer| match answer.pick(options) {
        None if !answer.goes_back() => Err(lang.not_among(&keys)),
        choice => Ok(choice),
    })?
}

//! The Ajustes menu.

use super::screen::Screen;
use super::{command, players, renaming};
use crate::domino::screens::habits::noticed;
use crate::store::Store;
use crate::store::player::LangCode;
use crate::ui::{LEVELS, Question, Session, Style};

#[derive(Clone, Copy)]
enum Setting {
    Level,
    Language,
    /// Makes the machine forget the player's style or, if it knows none, tells what it would learn.
    Memory,
    Reader,
    Who,
    Rename,
    Erase,
}

/// The answers that choose each setting. The first is its key.
const SETTINGS: &[(Setting, &[&str])] = &[
    (Setting::Level, &["1"]),
    (Setting::Language, &["2", "idioma", "language"]),
    (Setting::Memory, &["3", "olvidar", "forget"]),
    (Setting::Reader, READER),
    (Setting::Who, &["5", "quien", "quien juega", "who", "who is playing"]),
    (
        Setting::Rename,
        &["6", "cambiar", "cambiar un nombre", "renombrar", "unir", "rename", "join"],
    ),
    (Setting::Erase, &["7", "borrar", "borrar a un jugador", "erase", "erase a player", "delete"]),
];
pub const READER: &[&str] = &["4", "lector", "lector de pantalla", "reader", "screen reader"];

pub const LANGUAGES: &[(LangCode, &[&str])] = &[
    (LangCode::Es, &["1", "es", "espanol", "spanish"]),
    (LangCode::En, &["2", "en", "english", "ingles"]),
];

pub fn show(session: &mut Session, mut back: Box<Screen>) -> Screen {
    let (lang, player) = (session.console.lang, session.player().cloned());
    let noticed = noticed(&session.store(Store::history).games, player.as_ref(), lang);
    let has_players = !session.store(Store::roster).is_empty();
    let (keys, lines) = options(session, noticed.as_deref(), has_players);
    let title = session.console.paint(Style::Strong, lang.sentence(lang.settings_option()));
    let question = Question::new(lang.option_prompt(), lang.settings_help(session.is_saving()));
    let question = question.with_options(format!("\n{title}\n{lines}"));
    // A screen cannot be copied, so `back` is put into this one only once there is an answer.
    let (here, mut goes_back) = (|| Screen::Settings(Box::new(Screen::Quit)), false);
    let next = command::ask(session, question, &here, &mut |session, answer| {
        match answer.pick(SETTINGS) {
            Some(Setting::Level) => change_level(session),
            Some(Setting::Language) => change_lang(session),
            Some(Setting::Memory) if noticed.is_none() => session.say(lang.nothing_learnt()),
            Some(Setting::Memory) => {
                session.store(Store::forget);
                session.say(lang.forgotten());
            }
            Some(Setting::Reader) => set_screen_reader(session, !lang.is_spoken),
            Some(Setting::Who) => players::ask_who(session),
            Some(Setting::Rename | Setting::Erase) if !has_players => {
                return Err(lang.nobody_is_stored());
            }
            Some(Setting::Rename) => change_a_player(session, &mut back, renaming::rename)?,
            Some(Setting::Erase) => change_a_player(session, &mut back, renaming::erase)?,
            None if answer.goes_back() || answer.cancels() => goes_back = true,
            None => return Err(lang.not_among(&keys)),
        }
        Ok(here())
    });
    if session.player() != player.as_ref() {
        back.forget_the_player();
    }
    match next {
        Screen::Settings(_) if goes_back => *back,
        Screen::Settings(_) => Screen::Settings(back),
        elsewhere => elsewhere,
    }
}

/// The keys and the lines of the options that have anything to work on. What the machine has
/// `noticed` stands under the option that makes it forget.
fn options(
    session: &Session,
    noticed: Option<&str>,
    has_players: bool,
) -> (Vec<&'static str>, String) {
    let lang = session.console.lang;
    let label = |setting| match setting {
        Setting::Level => Some(lang.level_option(&lang.level(session.domino_level()))),
        Setting::Language => Some(lang.language_option()),
        Setting::Memory => Some(match noticed {
            Some(noticed) => format!("{}\n{noticed}", lang.forget_option()).replace('\n', "\n   "),
            None => lang.learning_option(),
        }),
        Setting::Reader => Some(lang.screen_reader_option()),
        Setting::Who => Some(lang.who_option(&lang.person(session.player()))),
        Setting::Rename => has_players.then(|| lang.rename_option()),
        Setting::Erase => has_players.then(|| lang.erase_option()),
    };
    let option = |&(setting, words): &(Setting, &[&'static str])| {
        Some((words[0], format!("{}. {}", words[0], label(setting)?)))
    };
    let (keys, lines): (_, Vec<_>) =
        SETTINGS.iter().filter_map(option).chain([("V", lang.go_back())]).unzip();
    (keys, lines.join("\n"))
}

/// Renames or erases a player. `change` returns `None` if it is cancelled.
fn change_a_player(
    session: &mut Session,
    back: &mut Screen,
    change: fn(&mut Session) -> Option<()>,
) -> Result<(), String> {
    renaming::prepare(session)?;
    back.forget_the_player();
    if change(session).is_none() && !session.console.has_ended() {
        session.say(session.console.lang.cancelled());
    }
    Ok(())
}

pub fn change_level(session: &mut Session) {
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
    // The missed puzzles are worded in the old language.
    session.backlog.missed.clear();
    session.store(|store| store.change_settings(|settings| settings.lang = Some(code)));
}

pub fn set_screen_reader(session: &mut Session, is_on: bool) {
    (session.console.lang.is_spoken, session.flags.screen_reader) = (is_on, None);
    session.store(|store| store.change_settings(|settings| settings.screen_reader = Some(is_on)));
    session.say(session.console.lang.screen_reader_is_set());
}

/// Asks for one of `options`, or gives `None` if the player goes back. Each one's first word is its
/// key.
fn choose<T: Copy>(session: &mut Session, asked: &Question, options: &[(T, &[&str])]) -> Option<T> {
    let keys: Vec<&str> = options.iter().map(|(_, words)| words[0]).chain(["V"]).collect();
    let lang = session.console.lang;
    session.ask_or_cancel(asked, |answer| match answer.pick(options) {
        None if !answer.goes_back() => Err(lang.not_among(&keys)),
        choice => Ok(choice),
    })?
}

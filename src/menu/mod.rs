//! The main menu and the Jugar menu, which lead to everything else.
//!
//! - `score`: the Score screen.
//! - `settings`: the Ajustes menu.

mod score;
mod settings;

use crate::console::{Answer, Flow, GAP, Question};
use crate::session::Session;
use crate::store::{Kind, Record, Store};
use crate::text::{LangCode, join_lines};
use crate::{conecta4, domino};

#[derive(Clone, Copy)]
enum Main {
    Score,
    Play,
    Quit,
    /// An option of Jugar, by its word.
    Shortcut(Play),
    Language(LangCode),
    ScreenReader,
}

/// The words for `Quit` work at every prompt.
const MAIN: &[(Main, &[&str])] =
    &[(Main::Score, &["1", "score"]), (Main::Play, &["2", "jugar", "play"]), (Main::Quit, &["3"])];

#[derive(Clone, Copy)]
enum Play {
    Domino,
    Conecta4,
    Review,
    Settings,
    Match,
    Retry,
}

const PLAY: &[(Play, &[&str])] = &[
    (Play::Domino, &["1", "domino", "dominoes"]),
    (Play::Conecta4, &["2", "cuatro", "cuatro en raya", "conecta4", "four", "four in a row"]),
    (
        Play::Review,
        &["3", "repasar", "repasar la ultima partida", "review", "review the last game"],
    ),
    (Play::Settings, &["4", "ajustes", "settings"]),
    (
        Play::Match,
        &[
            "5",
            "domino a 100 puntos",
            "domino a 100",
            "a 100",
            "dominoes to 100 points",
            "dominoes to 100",
            "match",
        ],
    ),
    (
        Play::Retry,
        &["6", "practicar", "practicar tus fallos", "reintentar", "reintentar la ultima partida"],
    ),
    (
        Play::Retry,
        &["practise", "practice", "practise your mistakes", "retry", "retry the last game"],
    ),
];

/// Runs the program until the player leaves or the input ends.
pub fn run(session: &mut Session) {
    session.console.say(session.console.lang.welcome());
    // Creates, checks and mends the files now, so that trouble is known before a game is played.
    session.store(Store::score);
    if main_menu(session).is_ok() {
        session.console.say(session.console.lang.goodbye());
    }
    session.store(Store::close);
}

fn main_menu(session: &mut Session) -> Flow {
    loop {
        let lang = session.console.lang;
        let question =
            menu(lang.main_menu(), lang.option_prompt(), lang.main_help(session.is_saving()));
        let choice = session.console.ask(&question, |answer| {
            read_main(answer).ok_or_else(|| lang.not_among(&["1", "2", "3"]))
        })?;
        match choice {
            Main::Score => {
                let (score, path) = session.store(Store::score_to_show);
                score::show(&mut session.console, &score, &path);
            }
            Main::Play => play_menu(session)?,
            Main::Quit => return Ok(()),
            Main::Shortcut(choice) => open(session, choice)?,
            Main::Language(code) => {
                settings::set_lang(session, code);
                session.console.say(session.console.lang.welcome());
            }
            // Someone who types this at every start must not lose it, so only Ajustes turns it off.
            Main::ScreenReader => settings::set_screen_reader(session, true),
        }
    }
}

fn read_main(answer: &Answer) -> Option<Main> {
    let by_word = answer.pick(PLAY).map(Main::Shortcut);
    let by_word = by_word.or(answer.pick(settings::LANGUAGES).map(Main::Language));
    let by_word = by_word.or(answer.is(settings::SCREEN_READER).then_some(Main::ScreenReader));
    answer.pick(MAIN).or(by_word.filter(|_| !answer.is_number()))
}

/// A game ends at the main menu. The review and the settings come back here.
fn play_menu(session: &mut Session) -> Flow {
    loop {
        let lang = session.console.lang;
        let question = menu(play_options(session), lang.option_prompt(), lang.play_help());
        let choice = session.console.ask(&question, |answer| match answer.pick(PLAY) {
            None if !answer.goes_back() => {
                Err(lang.not_among(&["1", "2", "3", "4", "5", "6", "V"]))
            }
            choice => Ok(choice),
        })?;
        match choice {
            Some(game @ (Play::Domino | Play::Conecta4 | Play::Match)) => {
                return open(session, game);
            }
            Some(Play::Retry) => {
                if retry(session)? {
                    return Ok(());
                }
            }
            Some(other) => open(session, other)?,
            None => return Ok(()),
        }
    }
}

/// Jugar's options, with a line under each game that is waiting. After a review that leaves no room
/// for that, those lines go, and if it is not enough the options stand side by side.
fn play_options(session: &mut Session) -> String {
    let (lang, games) = (session.console.lang, session.store(|store| store.games()));
    let waits = |is_saved: bool| if is_saved { lang.game_waits() } else { String::new() };
    let four = games.conecta4.current.filter(|game| !game.is_over());
    let four = four.map(|game| lang.game_waits_for(&conecta4::whose(&game, lang)));
    let options = [
        (lang.play_domino(), waits(games.domino.is_some())),
        (lang.play_conecta4(), four.unwrap_or_default()),
        (lang.play_review(), String::new()),
        (lang.play_settings(), String::new()),
        (lang.play_match(), waits(games.hand.is_some())),
        (lang.play_practice(), String::new()),
        (lang.go_back(), String::new()),
    ];
    let list = options.each_ref().map(|(option, note)| join_lines(&[option, note]));
    let bare = options.map(|(option, _)| option);
    let lists = [format!("\n{}", list.join("\n")), bare.join("\n")];
    let fitting = lists.into_iter().find(|list| session.console.has_room_for(list));
    fitting.unwrap_or_else(|| format!("\n{}", bare.join(GAP)))
}

fn open(session: &mut Session, choice: Play) -> Flow {
    match choice {
        Play::Domino => domino::play(session, Kind::Domino)?,
        Play::Match => domino::play(session, Kind::Match)?,
        Play::Conecta4 => conecta4::play(session)?,
        Play::Review => review(session),
        Play::Settings => settings::run(session)?,
        Play::Retry => drop(retry(session)?),
    }
    Ok(())
}

fn review(session: &mut Session) {
    match session.store(Store::history).pop() {
        Some(Record::Domino(saved)) => domino::review(session, &saved),
        Some(Record::Conecta4(game)) => conecta4::review(session, &game),
        None => session.console.say(session.console.lang.nothing_to_review()),
    }
}

/// Returns whether there was a game to play.
fn retry(session: &mut Session) -> Flow<bool> {
    match session.store(Store::history).pop() {
        Some(Record::Domino(saved)) => domino::retry(session, &saved)?,
        // A game that was typed in already over has no move to play again.
        Some(Record::Conecta4(game)) if !game.moves().is_empty() => conecta4::retry(session, game)?,
        _ => {
            session.console.say(session.console.lang.nothing_to_retry());
            return Ok(false);
        }
    }
    Ok(true)
}

fn menu(options: String, prompt: String, help: String) -> Question {
    Question { options, prompt, help, default: None }
}

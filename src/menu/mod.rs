//! The main menu and the Jugar menu, which lead to everything else.
//!
//! - `score`: the Score screen.
//! - `settings`: the Ajustes menu.

mod score;
mod settings;

use crate::coach::{self, Exit, Mode};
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
    Practice,
    Progress,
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
    // The words for this one are the coach's, and work in the games too.
    (Play::Practice, &["6"]),
    (Play::Progress, &["7", "progreso", "tu progreso", "progress", "your progress"]),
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
    let mut mode = Mode::Play;
    loop {
        match ask_main(session, &mode) {
            Ok(Main::Quit) => return Ok(()),
            Ok(_) => {}
            Err(exit) => mode = exit.follow(session)?,
        }
    }
}

/// Asks for an option, does it and returns it.
fn ask_main(session: &mut Session, mode: &Mode) -> Result<Main, Exit> {
    let lang = session.console.lang;
    let question =
        menu(lang.main_menu(), lang.option_prompt(), lang.main_help(session.is_saving()));
    let choice = mode.ask(session, &question, None, |answer| {
        read_main(answer).ok_or_else(|| lang.not_among(&["1", "2", "3"]))
    })?;
    match choice {
        Main::Score => {
            let (score, path) = session.store(Store::score_to_show);
            score::show(&mut session.console, &score, &path);
        }
        Main::Play => play_menu(session)?,
        Main::Quit => {}
        Main::Shortcut(choice) => open(session, choice)?,
        Main::Language(code) => {
            settings::set_lang(session, code);
            session.console.say(session.console.lang.welcome());
        }
        // Someone who types this at every start must not lose it, so only Ajustes turns it off.
        Main::ScreenReader => settings::set_screen_reader(session, true),
    }
    Ok(choice)
}

fn read_main(answer: &Answer) -> Option<Main> {
    let by_word = answer.pick(PLAY).map(Main::Shortcut);
    let by_word = by_word.or(answer.pick(settings::LANGUAGES).map(Main::Language));
    let by_word = by_word.or(answer.is(settings::SCREEN_READER).then_some(Main::ScreenReader));
    answer.pick(MAIN).or(by_word.filter(|_| !answer.is_number()))
}

/// A game and a practice end at the main menu. The other options come back here.
fn play_menu(session: &mut Session) -> Result<(), Exit> {
    loop {
        let lang = session.console.lang;
        let question = menu(play_options(session), lang.option_prompt(), lang.play_help());
        let read = |answer: &Answer| match answer.pick(PLAY) {
            None if !answer.goes_back() => {
                Err(lang.not_among(&["1", "2", "3", "4", "5", "6", "7", "V"]))
            }
            choice => Ok(choice),
        };
        match Mode::Play.ask(session, &question, None, read)? {
            Some(choice) => open(session, choice)?,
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
        (lang.play_progress(), String::new()),
        (lang.go_back(), String::new()),
    ];
    let list = options.each_ref().map(|(option, note)| join_lines(&[option, note]));
    let bare = options.map(|(option, _)| option);
    let lists = [format!("\n{}", list.join("\n")), bare.join("\n")];
    let fitting = lists.into_iter().find(|list| session.console.has_room_for(list));
    fitting.unwrap_or_else(|| format!("\n{}", bare.join(GAP)))
}

fn open(session: &mut Session, choice: Play) -> Result<(), Exit> {
    match choice {
        Play::Domino => return Err(domino::play(session, Kind::Domino)),
        Play::Match => return Err(domino::play(session, Kind::Match)),
        Play::Conecta4 => return Err(conecta4::play(session)),
        Play::Review => review(session),
        Play::Settings => settings::run(session)?,
        Play::Practice => Mode::begin(session, None, &Answer::new(""))?,
        Play::Progress => coach::show_progress(session),
    }
    Ok(())
}

fn review(session: &mut Session) {
    match session.store(Store::history).games.pop() {
        Some(Record::Domino(saved)) => domino::review(session, &saved),
        Some(Record::Conecta4(game)) => conecta4::review(session, &game),
        None => session.console.say(session.console.lang.nothing_to_review()),
    }
}

fn menu(options: String, prompt: String, help: String) -> Question {
    Question { options, prompt, help, default: None }
}

//! The main menu, Jugar, and the choice after a puzzle.

use super::coach::review::{self, Place};
use super::coach::{filter, practice, progress};
use super::command::Command;
use super::screen::{Practice, Screen};
use super::{games, score, settings, table};
use crate::conecta4::screens::{query, whose};
use crate::store::{Games, Kind};
use crate::ui::{Answer, GAP, Lang, Layout, Question, Session, join_lines};

/// An option of Jugar.
#[derive(Clone, Copy)]
enum Play {
    Game(Kind),
    Review,
    Settings,
    Practice,
    Progress,
    Lessons,
    List,
}

type Label = fn(Lang) -> String;

/// Jugar's options, each with its key.
const PLAY: [(&str, Play, Label); 9] = [
    ("1", Play::Game(Kind::Domino), Lang::domino_title),
    ("2", Play::Game(Kind::Conecta4), Lang::conecta4_title),
    ("3", Play::Review, Lang::review_option),
    ("4", Play::Settings, Lang::settings_option),
    ("5", Play::Game(Kind::Match), Lang::match_option),
    ("6", Play::Practice, Lang::practice_option),
    ("7", Play::Progress, Lang::progress_option),
    ("8", Play::Lessons, Lang::learn_option),
    ("9", Play::List, Lang::list_option),
];
/// On a screen that is nearly tall enough, this many of the last options share a line.
const SHARING_A_LINE: usize = 3;

/// The words for Jugar's options. `command` has those for 6, 8 and 9, which work at a table too.
const WORDS: &[(Play, &[&str])] = &[
    (Play::Game(Kind::Domino), filter::DOMINOES),
    (Play::Game(Kind::Conecta4), filter::FOUR),
    (Play::Review, &["repasar", "repasar la ultima partida", "review", "review the last game"]),
    (Play::Settings, &["ajustes", "settings"]),
    (Play::Game(Kind::Match), &["domino a 100 puntos", "domino a 100", "a 100"]),
    (Play::Game(Kind::Match), &["dominoes to 100 points", "dominoes to 100", "match"]),
    (Play::Progress, &["progreso", "tu progreso", "progress", "your progress"]),
];

pub fn main_menu(session: &mut Session, practice: Option<Practice>) -> Screen {
    let lang = session.console.lang;
    let question = Question::new(lang.option_prompt(), lang.main_help(session.is_saving()));
    let last_game = practice.as_ref().and_then(Practice::run).map(|run| &run.first_game);
    let accept = |session: &mut Session, answer: &Answer| {
        let here = Screen::Main(practice.clone());
        if let Some(command) = Command::read(answer, practice.as_ref()) {
            return Ok(command.serve(session, last_game)?.or(here));
        }
        if answers_a_query(session, answer)? {
            return Ok(here);
        }
        match answer.key() {
            "1" | "score" => score::show(session),
            "2" | "jugar" | "play" => return Ok(Screen::PlayMenu(practice.clone())),
            // The console serves the word `salir`, as it does at every prompt.
            "3" => {
                session.say(lang.goodbye());
                return Ok(Screen::Quit);
            }
            _ => return by_word(session, answer, here),
        }
        Ok(here)
    };
    session.ask(&question.with_options(lang.main_menu()), accept).unwrap_or(Screen::Quit)
}

/// The main menu takes the words of Jugar's options and of two settings, but not their numbers.
fn by_word(session: &mut Session, answer: &Answer, here: Screen) -> Result<Screen, String> {
    let refusal = session.console.lang.not_among(&["1", "2", "3"]);
    if answer.is_number() {
        return Err(refusal);
    } else if let Some(code) = answer.pick(settings::LANGUAGES) {
        settings::set_lang(session, code);
        session.say(session.console.lang.welcome());
    } else if answer.is(settings::READER) {
        // Someone may type `lector` at every start, so here it only turns the mode on.
        settings::set_screen_reader(session, true);
    } else {
        return open(session, answer.pick(WORDS).ok_or(refusal)?, here);
    }
    Ok(here)
}

pub fn play_menu(session: &mut Session, practice: Option<Practice>) -> Screen {
    let (lang, options) = (session.console.lang, play_options(session));
    let question = Question::new(lang.option_prompt(), lang.play_help()).with_options(options);
    let keys = Vec::from_iter(PLAY.iter().map(|&(key, ..)| key).chain(["V"]));
    let accept = |session: &mut Session, answer: &Answer| {
        let (here, player) = (Screen::PlayMenu(practice.clone()), session.player().cloned());
        if let Some(command) = Command::read(answer, None) {
            let mut next = command.serve(session, None)?.or(here);
            if session.player() != player.as_ref() {
                next.forget_practice();
            }
            return Ok(next);
        }
        let by_key = PLAY.iter().find(|(key, ..)| answer.is(&[key])).map(|&(_, option, _)| option);
        match by_key.or(answer.pick(WORDS)) {
            Some(option) => open(session, option, here),
            None if answers_a_query(session, answer)? => Ok(here),
            None if answer.goes_back() => Ok(Screen::Main(practice.clone())),
            None => Err(lang.not_among(&keys)),
        }
    };
    session.ask(&question, accept).unwrap_or(Screen::Quit)
}

pub fn after_practice(session: &mut Session, practice: Practice, default: String) -> Screen {
    let (lang, frame) = (session.console.lang, practice.frame(session));
    let keys = Vec::from_iter(frame.keys.iter().map(|&(key, _)| key).chain(["V"]));
    let options = [frame.options(), lang.go_back()].join(GAP);
    let question = Question::new(lang.option_prompt(), frame.help).with_options(options);
    let accept = |session: &mut Session, answer: &Answer| {
        let here = Screen::AfterPractice(practice.clone(), default.clone());
        match Command::read(answer, Some(&practice)) {
            Some(command) => Ok(command.serve(session, None)?.or(here)),
            None if answers_a_query(session, answer)? => Ok(here),
            None if answer.goes_back() => Ok(practice.back()),
            None if practice.puzzle().is_some() && answer.is(&["jugar", "play"]) => {
                Ok(table::open_first_challenge(session, practice.position().0.kind()))
            }
            None => Err(lang.not_among(&keys)),
        }
    };
    session.ask(&question.with_default(&default), accept).unwrap_or(Screen::Quit)
}

/// Serves a query such as `fila 1`, and returns whether `answer` was one. A review or a lesson of
/// four in a row ends at these menus, so they too can read out its board.
fn answers_a_query(session: &mut Session, answer: &Answer) -> Result<bool, String> {
    let Some(shown) = &session.last_shown else { return Ok(false) };
    let Some(reply) = query(answer, Some(shown), session.console.lang)? else { return Ok(false) };
    session.say(reply);
    Ok(true)
}

/// Opens an option of Jugar. Ajustes comes back `here`, and so does one that only prints.
fn open(session: &mut Session, option: Play, here: Screen) -> Result<Screen, String> {
    let no_words = &Answer::new("");
    Ok(match option {
        Play::Game(kind) => Screen::Play(kind),
        Play::Settings => Screen::Settings(Box::new(here)),
        Play::Practice => practice::begin(session, None, no_words)?.or(here),
        Play::Lessons => Screen::Lessons,
        Play::List => games::open(session, no_words)?.or(here),
        Play::Review => {
            let place =
                if matches!(here, Screen::PlayMenu(_)) { Place::PlayMenu } else { Place::Menu };
            review::of_the_last(session, no_words, place)?;
            here
        }
        Play::Progress => {
            progress::show(session);
            here
        }
    })
}

/// Jugar's options, with a note under each game that is waiting. If a review leaves no room for
/// that, the notes go, then the last options share a line, and then all of them do.
fn play_options(session: &mut Session) -> String {
    let (lang, games) = (session.console.lang, session.store(|store| store.games()));
    let labels = PLAY.map(|(key, _, label)| format!("{key}. {}", label(lang)));
    let notes = PLAY.map(|(_, option, _)| waiting_note(option, &games, lang).unwrap_or_default());
    let noted = Vec::from_iter(labels.iter().zip(&notes).flat_map(<[&String; 2]>::from));
    let (first, last) = labels.split_at(labels.len() - SHARING_A_LINE);
    let back = lang.go_back();
    let texts = [
        format!("\n{}\n{back}", join_lines(&noted)),
        join_lines(&[&labels.join("\n"), &back]),
        join_lines(&[&first.join("\n"), &last.join(GAP), &back]),
        format!("\n{}{GAP}{back}", labels.join(GAP)),
    ];
    session.console.fit(texts.map(|text| Layout { text, rows_below: 0 }))
}

fn waiting_note(option: Play, games: &Games, lang: Lang) -> Option<String> {
    match option {
        Play::Game(Kind::Domino) => games.domino.as_ref().map(|_| lang.game_waits()),
        Play::Game(Kind::Match) => games.hand.as_ref().map(|_| lang.game_waits()),
        Play::Game(Kind::Conecta4) => {
            let game = games.conecta4.current.as_ref().filter(|game| !game.is_over())?;
            Some(lang.game_waits_for(&whose(game, lang)))
        }
        _ => None,
    }
}

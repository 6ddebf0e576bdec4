//! The main menu, Jugar, and the choice between two puzzles.

use super::coach::review::{self, Place};
use super::coach::{filter, practice, progress};
use super::screen::{Practice, Screen};
use super::{command, games, score, settings};
use crate::conecta4::screens::{query, whose};
use crate::store::Kind;
use crate::ui::{Answer, GAP, Question, Session};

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

const PLAY: &[(Play, &[&str])] = &[
    (Play::Game(Kind::Domino), &["1"]),
    (Play::Game(Kind::Domino), filter::DOMINOES),
    (Play::Game(Kind::Conecta4), &["2"]),
    (Play::Game(Kind::Conecta4), filter::FOUR),
    (Play::Review, &["3", "repasar", "repasar la ultima partida"]),
    (Play::Review, &["review", "review the last game"]),
    (Play::Settings, &["4", "ajustes", "settings"]),
    (Play::Game(Kind::Match), &["5", "domino a 100 puntos", "domino a 100", "a 100"]),
    (Play::Game(Kind::Match), &["dominoes to 100 points", "dominoes to 100", "match"]),
    // `command` has the words for this option and for 8 and 9, which work in the games too.
    (Play::Practice, &["6"]),
    (Play::Progress, &["7", "progreso", "tu progreso", "progress", "your progress"]),
    (Play::Lessons, &["8"]),
    (Play::List, &["9"]),
];

pub fn main_menu(session: &mut Session, practice: Option<Practice>) -> Screen {
    let lang = session.console.lang;
    let question = Question::new(lang.option_prompt(), lang.main_help(session.is_saving()));
    let accept = |session: &mut Session, answer: &Answer| {
        let here = Screen::Main(practice.clone());
        let last = practice.as_ref().and_then(|practice| Some(&practice.visit.as_ref()?.last));
        if let Some(next) = command::run(session, answer, practice.as_ref(), last) {
            return Ok(next?.unwrap_or(here));
        }
        if answers_a_query(session, answer)? {
            return Ok(here);
        }
        match answer.key() {
            "1" | "score" => score::show(session),
            "2" | "jugar" | "play" => return Ok(Screen::Games(practice.clone())),
            // The words for leaving work at every prompt.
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
        // Someone who types this at every start must not lose it, so only Ajustes turns it off.
        settings::set_screen_reader(session, true);
    } else {
        return open(session, answer.pick(PLAY).ok_or(refusal)?, here);
    }
    Ok(here)
}

pub fn games_menu(session: &mut Session, practice: Option<Practice>) -> Screen {
    let (lang, options) = (session.console.lang, play_options(session));
    let question = Question::new(lang.option_prompt(), lang.play_help()).with_options(options);
    let accept = |session: &mut Session, answer: &Answer| {
        let (here, player) = (Screen::Games(practice.clone()), session.player().cloned());
        match (command::run(session, answer, None, None), answer.pick(PLAY)) {
            _ if session.player() != player.as_ref() => Ok(Screen::Games(None)),
            (Some(next), _) => Ok(next?.unwrap_or(here)),
            (None, Some(choice)) => open(session, choice, here),
            _ if answers_a_query(session, answer)? => Ok(here),
            _ if answer.goes_back() => Ok(Screen::Main(practice.clone())),
            _ => Err(lang.not_among(&["1", "2", "3", "4", "5", "6", "7", "8", "9", "V"])),
        }
    };
    session.ask(&question, accept).unwrap_or(Screen::Quit)
}

pub fn between_puzzles(session: &mut Session, practice: Practice, default: String) -> Screen {
    let (lang, frame) = (session.console.lang, practice.frame(session));
    let keys = Vec::from_iter(frame.keys.iter().map(|&(key, _)| key).chain(["V"]));
    let options = [frame.options(), lang.go_back()].join(GAP);
    let question = Question::new(lang.option_prompt(), frame.help).with_options(options);
    let accept = |session: &mut Session, answer: &Answer| {
        let here = Screen::BetweenPuzzles(practice.clone(), default.clone());
        match command::run(session, answer, Some(&practice), None) {
            Some(next) => Ok(next?.unwrap_or(here)),
            None if answers_a_query(session, answer)? => Ok(here),
            None if answer.goes_back() => Ok(practice.back()),
            None => Err(lang.not_among(&keys)),
        }
    };
    session.ask(&question.with_default(&default), accept).unwrap_or(Screen::Quit)
}

/// A review or a lesson of four in a row ends at these menus, so they too can read out its board.
fn answers_a_query(session: &mut Session, answer: &Answer) -> Result<bool, String> {
    let shown = session.last_shown.as_ref();
    let reply = shown.and_then(|_| query(answer, shown, session.console.lang)).transpose()?;
    Ok(reply.map(|reply| session.say(reply)).is_some())
}

/// A game, a practice and a lesson end at the main menu. The other options come `back`.
fn open(session: &mut Session, choice: Play, back: Screen) -> Result<Screen, String> {
    match choice {
        Play::Game(kind) => return Ok(Screen::Play(kind)),
        Play::Settings => return Ok(Screen::Settings(Box::new(back))),
        Play::Practice => {
            return Ok(
                practice::begin(session, None, &Answer::new(""))?.map_or(back, Screen::Practise)
            );
        }
        Play::Lessons => return Ok(Screen::Lessons),
        Play::List => return Ok(games::open(session, &Answer::new(""))?.unwrap_or(back)),
        Play::Review => {
            let place = if matches!(back, Screen::Games(_)) { Place::Games } else { Place::Menu };
            review::of_the_last(session, &Answer::new(""), place)?;
        }
        Play::Progress => progress::show(session),
    }
    Ok(back)
}

/// Jugar's options, with a line under each game that is waiting. After a review that leaves no room
/// for that, those lines go, and then the options stand side by side, the newest first.
fn play_options(session: &mut Session) -> String {
    let (lang, games) = (session.console.lang, session.store(|store| store.games()));
    let four = games.conecta4.current.filter(|game| !game.is_over());
    let note = |option: &str| match &option[..1] {
        "1" => games.domino.as_ref().map(|_| lang.game_waits()),
        "2" => four.as_ref().map(|game| lang.game_waits_for(&whose(game, lang))),
        "5" => games.hand.as_ref().map(|_| lang.game_waits()),
        _ => None,
    };
    let bare = lang.play_menu();
    let noted = bare.lines().flat_map(|option| [Some(option.to_owned()), note(option)]).flatten();
    let packed = bare.replace("\n8", &format!("{GAP}8")).replace("\n9", &format!("{GAP}9"));
    let lists = [format!("\n{}", Vec::from_iter(noted).join("\n")), bare.clone(), packed];
    let fitting = lists.into_iter().find(|list| session.console.has_room_for(list));
    fitting.unwrap_or_else(|| format!("\n{}", bare.replace('\n', GAP)))
}

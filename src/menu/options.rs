//! The main menu, Jugar, and the choice after a puzzle.

use super::command::{self, Command};
use super::screen::{Practice, Screen};
use super::settings;
use super::words::{self, Word};
use crate::conecta4::screens::{query, whose};
use crate::store::{Games, Kind};
use crate::ui::{Answer, GAP, Lang, Layout, Question, Session, join_lines};

type Label = fn(Lang) -> String;

/// Jugar's options, each with its key.
const PLAY: [(&str, Word, Label); 9] = [
    ("1", Word::Play(Kind::Domino), Lang::domino_title),
    ("2", Word::Play(Kind::Conecta4), Lang::conecta4_title),
    ("3", Word::Review, Lang::review_option),
    ("4", Word::Settings, Lang::settings_option),
    ("5", Word::Play(Kind::Match), Lang::match_option),
    ("6", Word::Practise, Lang::practice_option),
    ("7", Word::Progress, Lang::progress_option),
    ("8", Word::Learn, Lang::learn_option),
    ("9", Word::Games, Lang::list_option),
];
/// On a screen that is nearly tall enough, this many of the last options share a line.
const SHARING_A_LINE: usize = 3;

pub fn main_menu(session: &mut Session, practice: Option<Practice>) -> Screen {
    let (lang, here) = (session.console.lang, || Screen::Main(practice.clone()));
    let help = [lang.main_help(session.is_saving()), words::explained(|_| true, lang)];
    let question = Question::new(lang.option_prompt(), join_lines(&help));
    let refusal = lang.not_among(&["1", "2", "3"]);
    command::ask(session, question.with_options(lang.main_menu()), &here, &mut |session, answer| {
        match (answer.key(), answer.pick(settings::LANGUAGES)) {
            ("1", _) => return open(session, Word::Score, &here),
            ("2" | "jugar" | "play", _) => return Ok(Screen::PlayMenu(practice.clone())),
            // The console serves the word `salir`, as it does at every prompt.
            ("3", _) => {
                session.say(lang.goodbye());
                return Ok(Screen::Quit);
            }
            _ if answer.is_number() => return Err(refusal.clone()),
            (_, Some(code)) => {
                settings::set_lang(session, code);
                session.say(session.console.lang.welcome());
            }
            // Someone may type `lector` at every start, so here it only turns the mode on.
            _ if answer.is(settings::READER) => {
                settings::set_screen_reader(session, true);
            }
            _ if answers_a_query(session, answer)? => {}
            _ => return Err(refusal.clone()),
        }
        Ok(here())
    })
}

pub fn play_menu(session: &mut Session, practice: Option<Practice>) -> Screen {
    let (lang, options) = (session.console.lang, play_options(session));
    let help = words::explained(|word| PLAY.iter().any(|option| option.1 == word), lang);
    let question = Question::new(lang.option_prompt(), help).with_options(options);
    let keys = Vec::from_iter(PLAY.iter().map(|&(key, ..)| key).chain(["V"]));
    let here = || Screen::PlayMenu(practice.clone());
    command::ask(session, question, &here, &mut |session, answer| {
        let option = PLAY.iter().find(|(key, ..)| answer.is(&[key]));
        match option {
            Some(&(_, word, _)) => open(session, word, &here),
            None if answers_a_query(session, answer)? => Ok(here()),
            None if answer.goes_back() => Ok(Screen::Main(practice.clone())),
            None => Err(lang.not_among(&keys)),
        }
    })
}

pub fn after_practice(session: &mut Session, practice: Practice, default: String) -> Screen {
    let (lang, frame) = (session.console.lang, practice.frame(session));
    let keys = Vec::from_iter(frame.keys.iter().map(|&(key, _)| key).chain(["V"]));
    let options = [frame.options(), lang.go_back()].join(GAP);
    let question = Question::new(lang.option_prompt(), frame.help).with_options(options);
    let here = || Screen::AfterPractice(practice.clone(), default.clone());
    command::ask(session, question.with_default(&default), &here, &mut |session, answer| {
        if answers_a_query(session, answer)? {
            Ok(here())
        } else if answer.goes_back() {
            Ok(practice.back())
        } else if practice.puzzle().is_some() && answer.is(&["jugar", "play"]) {
            Ok(Screen::Challenge(practice.position().0.kind()))
        } else {
            Err(lang.not_among(&keys))
        }
    })
}

/// Serves a query such as `fila 1`, and returns whether `answer` was one. A review or a lesson of
/// four in a row ends at these menus, so they too can read out its board.
fn answers_a_query(session: &mut Session, answer: &Answer) -> Result<bool, String> {
    let Some(shown) = &session.last_shown else { return Ok(false) };
    let Some(reply) = query(answer, Some(shown), session.console.lang)? else { return Ok(false) };
    session.say(reply);
    Ok(true)
}

/// Opens an option by its key, just as its `word` would.
fn open(session: &mut Session, word: Word, here: &dyn Fn() -> Screen) -> Result<Screen, String> {
    Ok(Command::Word(word, Answer::new("")).serve(session, here(), None)?.or(here()))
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

/// Names the words that lead to the player's unfinished games, if there are any.
pub fn tell_of_waiting_games(session: &mut Session) {
    let (lang, games) = (session.console.lang, session.store(|store| store.games()));
    let mut waiting = Vec::from(PLAY.map(|(_, word, _)| word));
    waiting.retain(|&word| waiting_note(word, &games, lang).is_some());
    if !waiting.is_empty() {
        let words = lang.series(waiting.iter().map(|&word| words::shown(word, lang)), Lang::or);
        session.say(lang.to_resume(&words));
    }
}

fn waiting_note(option: Word, games: &Games, lang: Lang) -> Option<String> {
    match option {
        Word::Play(Kind::Domino) => games.domino.as_ref().map(|_| lang.game_waits()),
        Word::Play(Kind::Match) => games.hand.as_ref().map(|_| lang.game_waits()),
        Word::Play(Kind::Conecta4) => {
            let game = games.conecta4.current.as_ref().filter(|game| !game.is_over())?;
            Some(lang.game_waits_for(&whose(game, lang)))
        }
        _ => None,
    }
}

//! Serves the words that work everywhere, and the keys O and S of a practice.

use super::coach::filter::REST_OF_LABEL;
use super::coach::review::{self, Place};
use super::coach::{PracticeRun, lessons, practice, progress, puzzle};
use super::screen::{Next, Practice, Puzzle, Screen};
use super::words::{self, Word};
use super::{games, players, score, settings};
use crate::store::{Kind, Record};
use crate::ui::{Answer, Question, Session, join_lines};

const AGAIN: &[&str] = &["o", "otra vez", "again"];
/// The rest of the option's label may follow these words.
const NEXT: &[&str] = &["s", "siguiente", "empezar", "next", "begin"];

pub enum Command<'a> {
    /// A word, and what was typed after it.
    Word(Word, Answer),
    Again(&'a Practice),
    NextMistake(&'a PracticeRun),
    NextPuzzle(&'a Puzzle),
}

/// Asks the `question` of a menu or a list, which is the screen `here`. Any answer that is no
/// command goes to `accept`.
pub fn ask(
    session: &mut Session,
    mut question: Question,
    here: &dyn Fn() -> Screen,
    accept: &mut dyn FnMut(&mut Session, &Answer) -> Result<Screen, String>,
) -> Screen {
    let (lang, screen) = (session.console.lang, here());
    // The help of the two menus explains the words already.
    if !screen.is_a_menu() {
        question.help = join_lines(&[question.help, words::listed(lang)]);
    }
    let serve =
        |session: &mut Session, answer: &Answer| match Command::read(answer, screen.practice()) {
            Some(command) => Ok(command.serve(session, here(), None)?.or(here())),
            None => accept(session, answer),
        };
    session.ask(&question, serve).unwrap_or(Screen::Quit)
}

impl<'a> Command<'a> {
    /// The command in `answer`, if it is one. O and S are commands only with a `practice`.
    pub fn read(answer: &Answer, practice: Option<&'a Practice>) -> Option<Self> {
        if let Some((word, rest)) = words::read(answer) {
            return Some(Self::Word(word, rest));
        }
        let practice = practice?;
        if answer.is(AGAIN) {
            return Some(Self::Again(practice));
        }
        answer.after(NEXT)?;
        practice.run().map(Self::NextMistake).or(practice.puzzle().map(Self::NextPuzzle))
    }

    /// Serves the command, or gives the cause of its refusal. `here` leads back to where it was
    /// typed. At a table whose game is over, `ended` is that game.
    pub fn serve(
        self,
        session: &mut Session,
        here: Screen,
        ended: Option<&Record>,
    ) -> Result<Next, String> {
        Ok(Next::Go(match self {
            Self::Word(word, rest) => return serve_word(session, word, &rest, here, ended),
            Self::Again(practice) => Screen::Again(practice.clone()),
            Self::NextMistake(run) => Screen::Practise(practice::go_on(session, run.clone())),
            Self::NextPuzzle(last) => Screen::Again(Practice::Lesson(puzzle::after(session, last))),
        }))
    }
}

fn serve_word(
    session: &mut Session,
    word: Word,
    rest: &Answer,
    here: Screen,
    ended: Option<&Record>,
) -> Result<Next, String> {
    Ok(match word {
        Word::Play(kind) => Next::Go(Screen::Play(kind)),
        Word::Learn => Next::Go(lessons::open(session, rest)?),
        Word::Games => games::open(session, rest)?,
        Word::Analyse => Next::Go(games::analyse(session, rest)?),
        Word::Practise => practice::begin(session, here.game_to_practise(ended), rest)?,
        Word::Review => review(session, rest, &here, ended)?,
        Word::IAm => change_player(session, rest, here)?,
        Word::Level => change_level(session, here),
        Word::Settings if matches!(here, Screen::Settings(_)) => Next::Stay,
        Word::Settings => Next::Go(Screen::Settings(Box::new(here))),
        Word::Score => {
            score::show(session);
            to_a_menu(session, &here, ended)
        }
        Word::Progress => {
            progress::show(session);
            to_a_menu(session, &here, ended)
        }
    })
}

/// Reviews the game that `request` names, or else the one that the screen is about, or else the
/// player's last.
fn review(
    session: &mut Session,
    request: &Answer,
    here: &Screen,
    ended: Option<&Record>,
) -> Result<Next, String> {
    if !request.is(REST_OF_LABEL) {
        review::of_the_last(session, request)?;
        let is_tall = matches!(here, Screen::Lessons | Screen::Settings(_));
        return Ok(if is_tall { to_a_menu(session, here, ended) } else { Next::Stay });
    }
    let place = match here {
        Screen::PlayMenu(_) => Place::PlayMenu,
        Screen::Browse(_) => Place::Viewer,
        Screen::AfterPractice(..) if here.game().is_some() => Place::Table,
        _ if ended.is_some() => Place::Table,
        _ => Place::Menu,
    };
    let own = here.game().filter(|_| !here.is_a_menu()).or(ended).cloned();
    match own.or_else(|| review::last_game(session)) {
        Some(Record::Conecta4(game)) if game.moves().is_empty() => {
            return Err(session.console.lang.no_moves());
        }
        Some(game) => review::show(session, &game, place),
        None => {
            session.say(session.console.lang.nothing_to_review());
            return Ok(Next::Stay);
        }
    }
    Ok(if place == Place::Menu { to_a_menu(session, here, ended) } else { Next::Stay })
}

/// Score, progress and a review leave no room for a board or a list, so the main menu follows them.
/// A player who was at a game is told how to go back to it.
fn to_a_menu(session: &mut Session, here: &Screen, ended: Option<&Record>) -> Next {
    let lang = session.console.lang;
    match here {
        Screen::Main(_) | Screen::PlayMenu(_) => return Next::Stay,
        Screen::Play(kind) if !ended.is_some_and(Record::has_ended) => {
            session.say(lang.to_go_back(words::shown(Word::Play(*kind), lang)));
        }
        Screen::Again(_) | Screen::AfterPractice(..) => session.say(lang.to_set_it_up_again()),
        Screen::Browse(viewer) => {
            let words = games::words_for(session, viewer);
            session.say(lang.to_open_the_game(&words));
        }
        _ => {}
    }
    Next::Go(Screen::Main(here.practice().cloned()))
}

/// Four in a row has no level to change: each game gets its own as it starts.
fn change_level(session: &mut Session, here: Screen) -> Next {
    let lang = session.console.lang;
    if matches!(here, Screen::Play(Kind::Conecta4)) {
        session.say(lang.level_comes_with_a_game());
        return Next::Go(Screen::AnotherLevel);
    }
    session.say(lang.level_is_for_dominoes());
    settings::change_level(session);
    match here {
        _ if session.console.has_ended() => {}
        // A domino table is opened again, so that it takes up the new level and names it.
        Screen::Play(_) => return Next::Go(here),
        Screen::Settings(_) => {}
        _ => session.say(lang.level_option(&lang.level(session.domino_level())) + "."),
    }
    Next::Stay
}

/// After `soy`, a table opens the new player's own game of that kind, and a practice ends.
fn change_player(session: &mut Session, name: &Answer, mut here: Screen) -> Result<Next, String> {
    let before = session.player().cloned();
    players::switch_to(session, name)?;
    if session.player() == before.as_ref() || matches!(here, Screen::Browse(_)) {
        return Ok(Next::Stay);
    }
    here.forget_the_player();
    Ok(Next::Go(here))
}

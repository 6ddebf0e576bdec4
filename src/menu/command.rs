//! The words and keys that work at the menus and the tables alike.

use super::coach::filter::REST_OF_LABEL;
use super::coach::review::{self, Place};
use super::coach::{PracticeRun, lessons, practice, puzzle};
use super::screen::{Next, Practice, Puzzle, Screen};
use super::{games, players};
use crate::store::Record;
use crate::ui::{Answer, Session};

const AGAIN: &[&str] = &["o", "otra vez", "again"];
/// The rest of the option's label may follow these words.
const NEXT: &[&str] = &["s", "siguiente", "empezar", "next", "begin"];
/// The number of a move may follow these words, or whose mistakes to practise.
const PRACTISE: &[&str] = &["practicar", "reintentar", "practise", "practice", "retry"];

/// A command. Each `Answer` is what was typed after the command's word.
pub enum Command<'a> {
    Learn(Answer),
    Games(Answer),
    Analyse(Answer),
    Review(Answer),
    Practise(Answer),
    IAm { name: Answer, is_practising: bool },
    Again(&'a Practice),
    NextMistake(&'a PracticeRun),
    NextPuzzle(&'a Puzzle),
}

impl<'a> Command<'a> {
    /// The command in `answer`, if it is one. O and S are commands only with a `practice`.
    pub fn read(answer: &Answer, practice: Option<&'a Practice>) -> Option<Self> {
        // A bare `repasar` is left to the screen, which knows what game it means there.
        let review = answer.after(review::REVIEW).filter(|rest| !rest.is(REST_OF_LABEL));
        let i_am = |name| Self::IAm { name, is_practising: practice.is_some() };
        (answer.after(lessons::LEARN).map(Self::Learn))
            .or(answer.after(games::GAMES).map(Self::Games))
            .or(answer.after(games::ANALYSE).map(Self::Analyse))
            .or(review.map(Self::Review))
            .or(answer.after(PRACTISE).map(Self::Practise))
            .or(players::after_i_am(answer).map(i_am))
            .or_else(|| Self::read_practice_key(answer, practice?))
    }

    fn read_practice_key(answer: &Answer, practice: &'a Practice) -> Option<Self> {
        if answer.is(AGAIN) {
            return Some(Self::Again(practice));
        }
        answer.after(NEXT)?;
        practice.run().map(Self::NextMistake).or(practice.puzzle().map(Self::NextPuzzle))
    }

    /// Serves the command, or gives the cause of its refusal. A bare `practicar` means
    /// `last_game`, if the screen has one.
    pub fn serve(self, session: &mut Session, last_game: Option<&Record>) -> Result<Next, String> {
        let go_practise = |practice| Ok(Next::Go(Screen::Practise(practice)));
        match self {
            Self::Learn(request) => lessons::open(session, &request).map(Next::Go),
            Self::Games(request) => games::open(session, &request),
            Self::Analyse(line) => games::analyse(session, &line).map(Next::Go),
            Self::Review(request) => {
                review::of_the_last(session, &request, Place::Anywhere).map(|()| Next::Stay)
            }
            Self::Practise(request) => practice::begin(session, last_game, &request),
            Self::IAm { name, is_practising } => change_player(session, &name, is_practising),
            Self::Again(practice) => {
                session.say(practice.heading(&session.console));
                go_practise(practice.clone())
            }
            Self::NextMistake(run) => go_practise(practice::go_on(session, run.clone())),
            Self::NextPuzzle(last) => {
                let next = Practice::Lesson(puzzle::after(session, last));
                session.say(next.heading(&session.console));
                go_practise(next)
            }
        }
    }
}

/// After `soy`, a table opens the new player's own game of that kind, and a practice ends.
fn change_player(
    session: &mut Session,
    name: &Answer,
    is_practising: bool,
) -> Result<Next, String> {
    let before = session.player().cloned();
    players::switch_to(session, name)?;
    Ok(match session.store(|store| store.open_kind()) {
        _ if session.player() == before.as_ref() => Next::Stay,
        Some(kind) => Next::Go(Screen::Play(kind)),
        None if is_practising => Next::Go(Screen::Main(None)),
        None => Next::Stay,
    })
}

//! The words and keys that work at the menus and the tables alike.

use super::coach::filter::REST_OF_LABEL;
use super::coach::review::{self, Place};
use super::coach::{lessons, logbook, practice, puzzle};
use super::screen::{Practice, Screen};
use super::{games, players};
use crate::store::Record;
use crate::ui::{Answer, Session};

const AGAIN: &[&str] = &["o", "otra vez", "again"];
/// The rest of the option's label may follow these words.
const NEXT: &[&str] = &["s", "siguiente", "empezar", "next", "begin"];
/// The number of a move may follow these words, or whose mistakes to practise.
const PRACTISE: &[&str] = &["practicar", "reintentar", "practise", "practice", "retry"];

/// The screen that `answer` leads to, or the cause of its refusal. `None` if it is none of these
/// keys, and `Ok(None)` to stay on the same screen. Practice begins from `last`, if given.
pub fn run(
    session: &mut Session,
    answer: &Answer,
    current: Option<&Practice>,
    last: Option<&Record>,
) -> Option<Result<Option<Screen>, String>> {
    if let Some(request) = answer.after(lessons::LEARN) {
        return Some(lessons::open(session, &request).map(Some));
    }
    if let Some(request) = answer.after(games::GAMES) {
        return Some(games::open(session, &request));
    }
    if let Some(line) = answer.after(games::ANALYSE) {
        return Some(games::analyse(session, &line).map(Some));
    }
    // The word alone is each screen's own.
    if let Some(request) = answer.after(review::REVIEW).filter(|it| !it.is(REST_OF_LABEL)) {
        return Some(review::of_the_last(session, &request, Place::Anywhere).map(|()| None));
    }
    let player = session.player().cloned();
    if let Some(claimed) = players::serve_i_am(session, answer) {
        // A table or a practice was for the player before.
        let table = session.store(|store| store.open_kind()).map(Screen::Play);
        let next = table.or(current.map(|_| Screen::Main(None)));
        let has_changed = session.player() != player.as_ref();
        return Some(claimed.map(|()| next.filter(|_| has_changed)));
    }
    let practice = match current {
        Some(current) if answer.is(AGAIN) => {
            session.say(current.heading(&session.console));
            Ok(Some(Practice { awaits_try: true, ..current.clone() }))
        }
        Some(Practice { visit: Some(visit), .. }) if answer.after(NEXT).is_some() => {
            let book = logbook::open_logbook(session, Some(&visit.last));
            Ok(Some(practice::set_next(session, visit.clone(), book)))
        }
        Some(Practice { puzzle: Some(last), exercise, .. }) if answer.after(NEXT).is_some() => {
            let next = puzzle::fresh(session, last.lesson, &exercise.learner, last.number + 1);
            session.say(next.heading(&session.console));
            Ok(Some(next))
        }
        _ => practice::begin(session, last, &answer.after(PRACTISE)?),
    };
    Some(practice.map(|practice| practice.map(Screen::Practise)))
}

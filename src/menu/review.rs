//! Repasar: which mistakes are listed, how the screen is laid out, and the offer of practice.

use super::coaching::{self, MENU};
use crate::coach::{Learner, Queue};
use crate::conecta4::screens as conecta4;
use crate::domino::screens as domino;
use crate::session::Session;
use crate::store::{Record, Report, Store};
use crate::text::{Lang, join_lines};

const MOST_LISTED: usize = 5;

/// Shows the review of `game`, or else of the newest, and keeps its report. Fewer mistakes are
/// listed if that makes the review and its menu fit the screen.
pub fn show(session: &mut Session, game: Option<Record>) {
    let game = game.or_else(|| session.store(Store::history).games.pop());
    let (lang, console) = (session.console.lang, &mut session.console);
    let Some(game) = game else { return console.say(lang.nothing_to_review()) };
    let review = match &game {
        Record::Domino(saved) => domino::review(console, saved),
        Record::Conecta4(game) => conecta4::review(console, game),
    };
    let offer = offer(session, &game, review.report);
    let listing = |count: usize| {
        let mut listed = Vec::from_iter(review.mistakes.iter().take(count));
        listed.sort();
        let lines = listed.into_iter().map(|(_, line)| line).chain(&review.notes);
        let body = lang.conclude(&join_lines(&Vec::from_iter(lines)), &review.explanation);
        join_lines(&[&review.title, &body, &offer, &review.footer])
    };
    let fits = |text: &String| session.console.has_room_for(&format!("{text}\n{MENU}"));
    let fitting = (1..=MOST_LISTED).rev().map(listing).find(fits);
    session.say(fitting.unwrap_or_else(|| listing(MOST_LISTED)));
}

/// How many mistakes wait for the people of `game`, and how to practise them.
fn offer(session: &mut Session, game: &Record, report: Report) -> String {
    let (lang, learners) = (session.console.lang, Learner::all_in(game));
    if learners.is_empty() {
        return String::new();
    }
    let mut book = coaching::open_logbook(session, Some(game));
    coaching::keep(session, &mut book.entries[0], report);
    let waiting = Vec::from_iter(learners.chunks(1).filter_map(|alone| {
        let size = coaching::size(&Queue::of(&book, alone), lang)?;
        let name = coaching::word(&alone[0], lang);
        Some(if learners.len() > 1 { lang.whose(&size, &name) } else { size })
    }));
    match waiting.is_empty() {
        true if Queue::of(&book, &learners).0.is_empty() => lang.offer_to_replay(),
        true => lang.offer_of_earlier_games(),
        false => lang.offer_to_practise(&lang.series(waiting, Lang::and)),
    }
}

//! Repasar: which mistakes are listed, how the screen is laid out, and the offer of practice.

use super::coaching::{self, MENU};
use crate::coach::{Learner, Lesson, Queue};
use crate::conecta4::screens as conecta4;
use crate::console::GAP;
use crate::domino::screens as domino;
use crate::session::Session;
use crate::store::{Record, Store};
use crate::table::WordedReview;
use crate::text::{Lang, join_lines};

const MOST_LISTED: usize = 5;

/// Shows the review of `game`, or else of the newest, and keeps its report. The mistakes stand side
/// by side, or fewer are listed, if that makes the review and its menu fit the screen.
pub fn show(session: &mut Session, game: Option<Record>) {
    // Only a table names the game, and its keys take two lines.
    let menu = if game.is_some() { "1\n2" } else { MENU };
    let game = game.or_else(|| session.store(Store::history).games.pop());
    let lang = session.console.lang;
    let Some(game) = game else { return session.say(lang.nothing_to_review()) };
    session.last_shown = None;
    let review = match &game {
        Record::Domino(saved) => domino::review(&mut session.console, saved),
        Record::Conecta4(game) => conecta4::review(session, game),
    };
    session.answered.extend(review.mistakes.first().map(|&(ply, _)| game.position_before(ply)));
    let offer = offer(session, &game, &review);
    // The explanation names an only mistake.
    let mistakes = if review.mistakes.len() > 1 { &review.mistakes[..] } else { &[] };
    let listing = |(count, gap): (usize, &str)| {
        let (listed, others) = mistakes.split_at(count.min(mistakes.len()));
        let mut listed = listed.to_vec();
        listed.sort();
        let more = (!others.is_empty()).then(|| lang.more_mistakes(others.len()));
        let list = Vec::from_iter(listed.into_iter().map(|(_, line)| line).chain(more)).join(gap);
        let body =
            lang.conclude(&join_lines(&[list, join_lines(&review.notes)]), &review.explanation);
        join_lines(&[&review.title, &body, &offer, &review.footer])
    };
    let layouts = (1..=MOST_LISTED).rev().flat_map(|count| [(count, "\n"), (count, GAP)]);
    let fits = |text: &String| session.console.has_room_for(&format!("{text}\n{menu}"));
    let fitting = layouts.map(listing).find(fits);
    session.say(fitting.unwrap_or_else(|| listing((MOST_LISTED, GAP))));
}

/// How many mistakes wait for the people of `game`, how to practise them, and the lesson.
fn offer(session: &mut Session, game: &Record, review: &WordedReview) -> String {
    let (lang, learners) = (session.console.lang, Learner::all_in(game));
    if learners.is_empty() {
        return String::new();
    }
    let mut book = coaching::open_logbook(session, Some(game));
    coaching::keep(session, &mut book.entries[0], review.report.clone());
    let waiting = Vec::from_iter(learners.chunks(1).filter_map(|alone| {
        let size = lang.so_many_mistakes(Queue::of(&book, alone).waiting.filter(|&it| it > 0)?);
        let name = coaching::word(&alone[0], lang);
        Some(if learners.len() > 1 { lang.whose(&size, &name) } else { size })
    }));
    let how = lang.type_this(&lang.practice_word());
    let practice = match waiting.is_empty() {
        true if Queue::of(&book, &learners).items.is_empty() => lang.offer_to_replay(),
        true => lang.offer_without_a_count(),
        false => lang.waiting(&lang.series(waiting, Lang::and)) + " " + &how,
    };
    match review.principle.and_then(Lesson::on) {
        Some(lesson) => practice + " " + &lang.for_the_lesson(&lang.learn(lesson.number())),
        None => practice,
    }
}

//! What the reviews of both games share: which mistakes are listed, how the screen is laid out, and
//! the offer of practice.

use super::logbook::Logbook;
use super::queue::Queue;
use crate::ply::Ply;
use crate::session::Session;
use crate::store::{Record, Report};
use crate::text::{Lang, join_lines};

const MOST_LISTED: usize = 5;
/// As tall as the main menu, which is the tallest that has to follow a review.
pub const MENU: &str = "\n1\n2\n3";

/// A review, already in words.
pub struct ReviewScreen {
    /// How the game ended.
    pub title: String,
    /// The number of each mistake's move and its line, the worst first.
    pub mistakes: Vec<(Ply, String)>,
    /// What stands under the list, such as the moves that were not judged.
    pub notes: Vec<String>,
    /// The worst mistake, or why the game went as it did without one.
    pub lesson: String,
    pub footer: String,
}

impl ReviewScreen {
    /// Shows the review of `game`, and keeps its `report`. It lists fewer mistakes if that makes the
    /// review and its menu fit the screen.
    pub fn show(&self, session: &mut Session, game: &Record, report: Report) {
        let (offer, console) = (offer(session, game, report), &mut session.console);
        let listing = |count: usize| {
            let mut listed = Vec::from_iter(self.mistakes.iter().take(count));
            listed.sort();
            let lines = listed.into_iter().map(|(_, line)| line).chain(&self.notes);
            let body = console.lang.conclude(&join_lines(&Vec::from_iter(lines)), &self.lesson);
            join_lines(&[&self.title, &body, &offer, &self.footer])
        };
        let fits = |text: &String| console.has_room_for(&format!("{text}\n{MENU}"));
        let fitting = (1..=MOST_LISTED).rev().map(listing).find(fits);
        let text = fitting.unwrap_or_else(|| listing(MOST_LISTED));
        console.say(text);
    }
}

/// How many mistakes wait for the people of `game`, and how to practise them.
fn offer(session: &mut Session, game: &Record, report: Report) -> String {
    let (lang, learners) = (session.console.lang, &game.coached().learners());
    if learners.is_empty() {
        return String::new();
    }
    let mut book = Logbook::open(session, Some(game));
    book.entries[0].keep(session, report);
    let waiting = Vec::from_iter(learners.chunks(1).filter_map(|alone| {
        let size = Queue::of(&book, alone).size(lang)?;
        Some(if learners.len() > 1 { lang.whose(&size, &alone[0].word(lang)) } else { size })
    }));
    match waiting.is_empty() {
        true if Queue::of(&book, learners).0.is_empty() => lang.offer_to_replay(),
        true => lang.offer_of_earlier_games(),
        false => lang.offer_to_practise(&lang.series(waiting, Lang::and)),
    }
}

//! The order in which mistakes are practised, and when one is retired.

use super::game::Learner;
use super::logbook::{Entry, FEW_GAMES, Logbook};
use crate::ply::Ply;
use crate::session::Session;
use crate::store::Try;
use crate::text::Lang;

/// A mistake is retired once it is answered well on this many visits.
const GOOD_TRIES: usize = 2;

/// How the first tries at one mistake have gone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Waiting,
    /// The latest try was not good.
    Missed,
    Retired,
}

impl Status {
    pub fn of(number: Ply, tries: &[Try]) -> Self {
        let tries = Vec::from_iter(tries.iter().filter(|each| each.ply == number));
        match tries.last() {
            Some(last) if !last.good => Self::Missed,
            _ if tries.iter().filter(|each| each.good).count() >= GOOD_TRIES => Self::Retired,
            _ => Self::Waiting,
        }
    }
}

/// The mistakes that wait, in the order of practice.
pub struct Queue(pub Vec<Item>);

#[derive(Clone, Copy)]
pub struct Item {
    /// Of its game in the logbook.
    pub place: usize,
    /// `None` stands for whatever mistakes a game has that is not judged yet.
    pub number: Option<Ply>,
}

impl Queue {
    /// The mistakes that were missed come first. Otherwise the newer games do, and of each game the
    /// worst mistake.
    pub fn of(book: &Logbook, learners: &[Learner]) -> Self {
        let mut items = Vec::new();
        for (place, entry) in book.games_of(learners) {
            let numbers = waiting_in(entry, learners).into_iter().map(Some);
            let unjudged = entry.report.is_none().then_some(None);
            items.extend(numbers.chain(unjudged).map(|number| Item { place, number }));
        }
        let is_missed = |Item { place, number }: Item| {
            number.is_some_and(|it| Status::of(it, &book.entries[place].tries) == Status::Missed)
        };
        items.sort_by_key(|&item| !is_missed(item));
        Self(items)
    }

    /// The queue that `make` gives, once the few games at its head are judged. So the wait is short
    /// however many are unjudged. If there are only a few in all, it judges those.
    pub fn ready(
        session: &mut Session,
        book: &mut Logbook,
        make: impl Fn(&Logbook) -> Self,
    ) -> Self {
        loop {
            let queue = make(book);
            let is_unjudged = |item: &&Item| item.number.is_none();
            let mut unjudged = Vec::from_iter(queue.0.iter().filter(is_unjudged));
            if unjudged.len() > FEW_GAMES {
                unjudged = queue.0.iter().take_while(is_unjudged).take(FEW_GAMES).collect();
            }
            let places = Vec::from_iter(unjudged.iter().map(|item| item.place));
            book.judge(session, places.clone());
            // A game with nothing to judge, such as one of hints alone, takes no time.
            let was_empty = |&place: &usize| {
                book.entries[place].report.as_ref().is_some_and(|report| report.turns.is_empty())
            };
            if places.is_empty() || !places.iter().all(was_empty) {
                return make(book);
            }
        }
    }

    /// The mistakes that are known, each with the place of its game.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, Ply)> {
        self.0.iter().filter_map(|item| Some((item.place, item.number?)))
    }

    /// "3 mistakes", with "at least" if some games are not judged. `None` if no mistake is known.
    pub fn size(&self, lang: Lang) -> Option<String> {
        let count = self.mistakes().count();
        (count > 0).then(|| lang.so_many_mistakes(count, count < self.0.len()))
    }
}

fn waiting_in(entry: &Entry, learners: &[Learner]) -> Vec<Ply> {
    let numbers = entry.report.iter().flat_map(|report| &report.mistakes).map(|each| each.ply);
    let is_theirs = |&number: &Ply| entry.mover(number).is_some_and(|it| learners.contains(it));
    let waits = |&number: &Ply| Status::of(number, &entry.tries) != Status::Retired;
    numbers.filter(is_theirs).filter(waits).collect()
}

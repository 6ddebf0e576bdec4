//! The order in which mistakes are practised, and when one is retired.

use std::collections::HashSet;

use super::learner::Learner;
use super::logbook::{Entry, FEW_GAMES, Logbook, RECENT_GAMES};
use crate::common::{Ply, sort};
use crate::store::{Record, Try};
use crate::ui::Lesson;

/// A mistake is retired by this many good tries: one at its position, and one at a fresh puzzle.
const GOOD_TRIES: usize = 2;

/// How the tries that counted at one mistake have gone.
pub enum Status {
    Waiting,
    /// The latest try was not good. The number counts all the tries.
    Missed(usize),
    Retired,
}

impl Status {
    pub fn of(ply: Ply, tries: &[Try]) -> Self {
        let tries = Vec::from_iter(tries.iter().filter(|each| each.ply == ply));
        match tries.last() {
            Some(last) if !last.good => Self::Missed(tries.len()),
            _ if tries.iter().filter(|each| each.good).count() >= GOOD_TRIES => Self::Retired,
            _ => Self::Waiting,
        }
    }
}

pub struct Queue {
    /// In the order of practice.
    pub items: Vec<Item>,
    /// How many mistakes wait. `None` until all the recent games are judged.
    pub waiting: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Item {
    /// The game's place in the logbook.
    pub game_index: usize,
    /// The mistake. `None` holds the place of a game that is not judged yet.
    pub ply: Option<Ply>,
}

impl Queue {
    /// Newer games come first. A position that came up in several games waits only in the newest.
    /// A mistake whose last try failed goes to the front, or one place back for each earlier try.
    pub fn of(book: &Logbook, learners: &[Learner]) -> Self {
        let (mut missed, mut others, mut positions) = (Vec::new(), Vec::new(), HashSet::new());
        for (game_index, entry) in book.games_of(learners) {
            others.extend(entry.report.is_none().then_some(Item { game_index, ply: None }));
            for ply in entry.mistakes_of(learners).map(|mistake| mistake.ply) {
                let item = Item { game_index, ply: Some(ply) };
                let is_repeated = !positions.insert(entry.game.position_before(ply));
                match Status::of(ply, &entry.tries) {
                    _ if is_repeated => {}
                    Status::Missed(tries) => missed.push((tries - 1, item)),
                    Status::Waiting => others.push(item),
                    Status::Retired => {}
                }
            }
        }
        let items = in_order(missed, others);
        let count = items.iter().filter(|item| item.ply.is_some()).count();
        let mut recent = book.games_of(learners).take(RECENT_GAMES);
        let are_all_judged = recent.all(|(_, entry)| entry.report.is_some());
        Self { items, waiting: are_all_judged.then_some(count) }
    }

    /// The games to judge before the next mistake is taken. If many are unjudged, these are only
    /// the few at the head of the queue, so that the wait is always short.
    pub fn games_to_judge(&self) -> Vec<usize> {
        let is_unjudged = |item: &&Item| item.ply.is_none();
        let mut unjudged = Vec::from_iter(self.items.iter().filter(is_unjudged));
        if unjudged.len() > FEW_GAMES {
            unjudged = self.items.iter().take_while(is_unjudged).take(FEW_GAMES).collect();
        }
        unjudged.iter().map(|item| item.game_index).collect()
    }

    /// The items of the games that are judged.
    pub fn mistakes(&self) -> impl Iterator<Item = Item> {
        self.items.iter().copied().filter(|item| item.ply.is_some())
    }
}

/// Puts each `missed` item among the `others`, at the place that it comes with.
fn in_order(mut missed: Vec<(usize, Item)>, others: Vec<Item>) -> Vec<Item> {
    sort::by_key(&mut missed, |&(place, _)| place);
    // Mistakes that have had equally many tries take turns to come first.
    for equals in missed.chunk_by_mut(|a, b| a.0 == b.0) {
        let (place, _) = equals[0];
        equals.rotate_left(place % equals.len());
    }
    let mut placed = [missed, others.into_iter().enumerate().collect()].concat();
    sort::by_key(&mut placed, |&(place, _)| place);
    placed.into_iter().map(|(_, item)| item).collect()
}

/// One stay in Practicar, from exercise to exercise.
#[derive(Clone)]
pub struct PracticeRun {
    /// The game from which the run began.
    pub first_game: Record,
    /// True if that game had no tries when the run began. Its mistakes then go before missed ones.
    is_first_game_new: bool,
    /// Whose mistakes are practised. Of two people, only the maker of the first mistake stays.
    pub learners: Vec<Learner>,
    /// The exercises that have been set at a move.
    pub seen: Vec<Exercise>,
    /// True if the queue had anything left after the latest exercise was taken.
    pub has_more: bool,
}

impl PracticeRun {
    pub fn new(first: &Entry, learners: Vec<Learner>) -> Self {
        let (first_game, is_first_game_new) = (first.game.clone(), first.tries.is_empty());
        Self { first_game, is_first_game_new, learners, seen: Vec::new(), has_more: false }
    }

    /// The queue, without what the run has seen. `book` has to begin with `first_game`.
    pub fn queue(&self, book: &Logbook) -> Queue {
        let is_seen = |item: &Item| {
            let game = book.entries[item.game_index].game.identity();
            self.seen.iter().any(|seen| seen.game.identity() == game && seen.ply == item.ply)
        };
        let mut queue = Queue::of(book, &self.learners);
        queue.items.retain(|item| !is_seen(item));
        if self.is_first_game_new {
            sort::by_key(&mut queue.items, |item| item.game_index > 0);
        }
        queue
    }

    /// Takes the exercise at `item` out of the queue, and gives it with the queue that is left. An
    /// item with no move gives the game's start.
    pub fn take(&mut self, book: &Logbook, Item { game_index, ply }: Item) -> (Exercise, Queue) {
        let entry = &book.entries[game_index];
        if let Some(mover) = ply.and_then(|ply| Learner::who_made(ply, &entry.game)) {
            self.learners = vec![mover];
        }
        let mistake = entry.mistakes_of(&self.learners).find(|it| Some(it.ply) == ply);
        let lesson = mistake.and_then(|mistake| Lesson::with_key(&mistake.principle));
        // At dominoes only the owner's try counts. Four in a row asks for names at the table, so
        // its learner may be at the keyboard under any player.
        let counts = entry.game.as_domino().is_none() || entry.game.is_of(book.player.as_ref());
        let source = if mistake.is_some() && counts {
            Source::Mistake(entry.tries.clone())
        } else {
            Source::Position
        };
        let exercise = Exercise { game: entry.game.clone(), ply, source, lesson };
        self.seen.extend(ply.map(|_| exercise.clone()));
        let left = self.queue(book);
        self.has_more = !left.items.is_empty();
        (exercise, left)
    }
}

/// A position of a finished game, to play again.
#[derive(Clone)]
pub struct Exercise {
    pub game: Record,
    /// The move to make, or `None` to play from the start.
    pub ply: Option<Ply>,
    pub source: Source,
    /// The lesson on the principle that the move broke, if it was a mistake.
    pub lesson: Option<Lesson>,
}

#[derive(Clone)]
pub enum Source {
    /// A mistake that a try can help to retire, with the tries at its game so far.
    Mistake(Vec<Try>),
    /// Any other position, at which no try is stored.
    Position,
}

impl Exercise {
    /// True for a mistake that has had a good try. From then on, only a puzzle can retire it.
    pub fn is_mended(&self) -> bool {
        let is_good = |each: &Try| each.good && Some(each.ply) == self.ply;
        matches!(&self.source, Source::Mistake(tries) if tries.iter().any(is_good))
    }
}

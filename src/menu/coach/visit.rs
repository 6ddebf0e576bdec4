//! One stay in Practicar, from exercise to exercise.

use super::exercise::{Exercise, Source};
use super::learner::Learner;
use super::logbook::{Entry, Logbook};
use super::queue::{Item, Queue};
use crate::store::Record;

#[derive(Clone)]
pub struct Visit {
    /// The game from which the visit began.
    pub last: Record,
    /// True if `last` had no tries when the visit began. Its mistakes then go before missed ones.
    is_last_new: bool,
    /// Whose mistakes are practised. Two people narrow to one at the first mistake.
    pub learners: Vec<Learner>,
    /// The exercises that have been set at a move.
    pub seen: Vec<Exercise>,
}

impl Visit {
    pub fn new(last: &Entry, learners: Vec<Learner>) -> Self {
        let is_last_new = last.tries.is_empty();
        Self { last: last.game.clone(), is_last_new, learners, seen: Vec::new() }
    }

    /// The queue, without what the visit has seen. The first game of `book` must be `last`.
    pub fn queue(&self, book: &Logbook) -> Queue {
        let is_seen = |item: &Item| {
            let game = book.entries[item.game_index].game.identity();
            self.seen.iter().any(|seen| seen.game.identity() == game && seen.ply == item.ply)
        };
        let mut queue = Queue::of(book, &self.learners);
        queue.items.retain(|item| !is_seen(item));
        if self.is_last_new {
            queue.items.sort_by_key(|item| item.game_index > 0);
        }
        queue
    }

    /// The exercise at `item`, which the visit has then seen. With no move, it is the game's start.
    pub fn take(&mut self, book: &Logbook, Item { game_index, ply }: Item) -> Exercise {
        let entry = &book.entries[game_index];
        if let Some(mover) = ply.and_then(|ply| Learner::who_made(ply, &entry.game)) {
            self.learners = vec![mover];
        }
        let is_mistake = entry.mistakes_of(&self.learners).any(|it| Some(it.ply) == ply);
        // A domino game is its player's, so nobody else's try retires a mistake in it.
        let counts = entry.game.as_domino().is_none() || entry.game.is_of(book.player.as_ref());
        let source = if is_mistake && counts {
            Source::Mistake(entry.tries.clone())
        } else {
            Source::Position
        };
        let learner = self.learners[0].clone();
        let exercise = Exercise { game: entry.game.clone(), ply, learner, source };
        self.seen.extend(ply.map(|_| exercise.clone()));
        exercise
    }
}

//! The order in which mistakes are practised, and when one is retired.

use super::learner::Learner;
use super::logbook::Logbook;
use crate::ply::Ply;
use crate::store::Try;

/// Judging more games than this takes long enough to be announced.
pub const FEW_GAMES: usize = 3;
/// A mistake is retired once it is answered well on this many visits.
const GOOD_TRIES: usize = 2;

/// How the first tries at one mistake have gone.
pub enum Status {
    Waiting,
    /// The latest try was not good.
    Missed,
    Retired,
}

impl Status {
    pub fn of(ply: Ply, tries: &[Try]) -> Self {
        let tries = Vec::from_iter(tries.iter().filter(|each| each.ply == ply));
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
    pub game_index: usize,
    /// `None` stands for whatever mistakes a game has that is not judged yet.
    pub ply: Option<Ply>,
}

impl Queue {
    /// The mistakes that were missed come first. Otherwise the newer games do, and of each game the
    /// worst mistake.
    pub fn of(book: &Logbook, learners: &[Learner]) -> Self {
        let (mut missed, mut others) = (Vec::new(), Vec::new());
        for (game_index, entry) in book.games_of(learners) {
            others.extend(entry.report.is_none().then_some(Item { game_index, ply: None }));
            for mistake in entry.mistakes_of(learners) {
                let item = Item { game_index, ply: Some(mistake.ply) };
                match Status::of(mistake.ply, &entry.tries) {
                    Status::Missed => missed.push(item),
                    Status::Waiting => others.push(item),
                    Status::Retired => {}
                }
            }
        }
        Self([missed, others].concat())
    }

    /// The games to judge before a mistake is taken: all the unjudged ones if they are few, and
    /// otherwise a few from the head of the queue. So the wait is short however many there are.
    pub fn games_to_judge(&self) -> Vec<usize> {
        let is_unjudged = |item: &&Item| item.ply.is_none();
        let mut unjudged = Vec::from_iter(self.0.iter().filter(is_unjudged));
        if unjudged.len() > FEW_GAMES {
            unjudged = self.0.iter().take_while(is_unjudged).take(FEW_GAMES).collect();
        }
        unjudged.iter().map(|item| item.game_index).collect()
    }

    /// The items of the games that are judged.
    pub fn mistakes(&self) -> impl Iterator<Item = Item> {
        self.0.iter().copied().filter(|item| item.ply.is_some())
    }
}

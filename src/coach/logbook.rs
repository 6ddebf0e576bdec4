//! The finished games, each judged when the coach first needs it.

use super::game::Learner;
use crate::parallel;
use crate::ply::Ply;
use crate::session::Session;
use crate::store::{Finding, History, Notes, Record, Report, Store, Try};

/// Judging more games than this takes long enough to be announced.
pub const FEW_GAMES: usize = 3;

pub struct Entry {
    pub game: Record,
    pub learners: Vec<Learner>,
    /// `None` until the current judge has seen the game.
    pub report: Option<Report>,
    pub tries: Vec<Try>,
}

impl Entry {
    fn new(game: Record, notes: &[Notes]) -> Self {
        let notes = notes.iter().find(|notes| notes.identity() == game.identity());
        let coached = game.coached();
        // A game that was edited by hand may no longer have the moves of its report.
        let is_current = |report: &Report| {
            report.judge == coached.judge_version()
                && report.mistakes.iter().all(|each| coached.mover(each.ply).is_some())
        };
        Self {
            learners: coached.learners(),
            report: notes.and_then(|notes| notes.report.clone()).filter(is_current),
            tries: notes.map(|notes| notes.tries.clone()).unwrap_or_default(),
            game,
        }
    }

    /// Gives the game its report, here and in the store, unless it has one.
    pub fn keep(&mut self, session: &mut Session, report: Report) {
        if self.report.replace(report.clone()).is_none() {
            session
                .store(|store| store.add_notes(Notes::new(&self.game, Some(report), Vec::new())));
        }
    }

    pub fn mover(&self, number: Ply) -> Option<&Learner> {
        self.learners.get(self.game.coached().mover(number)?)
    }

    /// The worst first.
    pub fn mistakes_of(&self, learner: &Learner) -> impl Iterator<Item = &Finding> {
        let all = self.report.iter().flat_map(|report| &report.mistakes);
        all.filter(move |mistake| self.mover(mistake.ply) == Some(learner))
    }
}

pub struct Logbook {
    /// The newest first.
    pub entries: Vec<Entry>,
}

impl Logbook {
    /// The history, with `last` as its newest game. That may be one that the history lacks, such as
    /// a game typed in as its moves.
    pub fn open(session: &mut Session, last: Option<&Record>) -> Self {
        let History { mut games, coach } = session.store(Store::history);
        if let Some(last) = last {
            games.retain(|game| game.identity() != last.identity());
            games.push(last.clone());
        }
        games.retain(|game| !game.coached().learners().is_empty());
        Self { entries: games.into_iter().rev().map(|game| Entry::new(game, &coach)).collect() }
    }

    /// The games of any of `learners`, newest first, each with its place in `entries`.
    pub fn games_of(&self, learners: &[Learner]) -> impl Iterator<Item = (usize, &Entry)> {
        let played = |entry: &Entry| entry.learners.iter().any(|each| learners.contains(each));
        self.entries.iter().enumerate().filter(move |(_, entry)| played(entry))
    }

    /// Everyone who has a game, from the latest to play.
    pub fn learners(&self) -> Vec<Learner> {
        let mut learners = Vec::new();
        for learner in self.entries.iter().flat_map(|entry| &entry.learners) {
            if !learners.contains(learner) {
                learners.push(learner.clone());
            }
        }
        learners
    }

    /// Judges those of the games at `places` that have no report, and keeps the reports.
    pub fn judge(&mut self, session: &mut Session, mut places: Vec<usize>) {
        places.sort_unstable();
        places.dedup();
        places.retain(|&place| self.entries[place].report.is_none());
        let (console, count, cores) = (&mut session.console, places.len(), parallel::cores());
        let judge = |job: usize, threads| self.entries[places[job]].game.coached().judge(threads);
        let reports = if count > FEW_GAMES {
            console.with_progress(console.lang.judging(count), count, |job| judge(job, 1))
        } else {
            console.think(|| parallel::map(cores, count, |job| judge(job, cores)))
        };
        for (place, report) in places.into_iter().zip(reports) {
            self.entries[place].keep(session, report);
        }
        if count > 0 {
            session.store(Store::save_notes);
        }
    }
}

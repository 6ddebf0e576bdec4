//! The finished games, with their reports and tries, and the marks of the lessons.

use super::judge;
use super::learner::Learner;
use super::trend::Turn;
use crate::common::{Finding, Name, Ply, Report, name};
use crate::store::{History, Kind, Marks, Notes, Record, Try};

pub struct Entry {
    pub game: Record,
    pub learners: Vec<Learner>,
    /// `None` until the current judge has seen the game.
    pub report: Option<Report>,
    pub tries: Vec<Try>,
}

impl Entry {
    fn new(game: &Record, notes: Option<&Notes>) -> Self {
        let report = notes.and_then(|notes| notes.report.clone());
        Self {
            game: game.clone(),
            learners: Learner::all_in(game),
            report: report.filter(|report| judge::is_current(report, game)),
            tries: notes.map(|notes| notes.tries.clone()).unwrap_or_default(),
        }
    }

    fn is_by(&self, ply: Ply, learners: &[Learner]) -> bool {
        Learner::who_made(ply, &self.game).is_some_and(|mover| learners.contains(&mover))
    }

    /// The mistakes of any of `learners`, from the one that has most to teach.
    pub fn mistakes_of(&self, learners: &[Learner]) -> impl Iterator<Item = &Finding> {
        let all = self.report.iter().flat_map(|report| &report.mistakes);
        all.filter(move |mistake| self.is_by(mistake.ply, learners))
    }

    pub fn turns_of(&self, learners: &[Learner]) -> Vec<Turn<'_>> {
        let risks = self.report.iter().flat_map(|report| &report.risks);
        let is_good = |ply| self.mistakes_of(learners).all(|mistake| mistake.ply != ply);
        risks.filter(|it| self.is_by(it.ply, learners)).map(|it| (it, is_good(it.ply))).collect()
    }
}

pub struct Logbook {
    /// The newest first.
    pub entries: Vec<Entry>,
    /// The player's own.
    pub lessons: Vec<Marks>,
    /// Who is at the keyboard.
    pub player: Option<Name>,
}

impl Logbook {
    /// The games of `history`, with `last` as the newest. The history may lack that game.
    pub fn new(history: &History, last: Option<&Record>, player: Option<Name>) -> Self {
        let is_other = |game: &&Record| Some(game.identity()) != last.map(Record::identity);
        let games = last.into_iter().chain(history.games.iter().rev().filter(is_other));
        let notes = history.notes_by_game();
        let entries = games.map(|game| Entry::new(game, notes.get(&game.identity()).copied()));
        let entries = entries.filter(|entry| !entry.learners.is_empty()).collect();
        let is_own = |marks: &&Marks| name::is_same(marks.name.as_ref(), player.as_ref());
        Self { entries, lessons: history.lessons.iter().filter(is_own).cloned().collect(), player }
    }

    /// The games of any of `learners`, newest first, each with its index in `entries`.
    pub fn games_of(&self, learners: &[Learner]) -> impl Iterator<Item = (usize, &Entry)> {
        let played = |entry: &Entry| entry.learners.iter().any(|each| learners.contains(each));
        self.entries.iter().enumerate().filter(move |(_, entry)| played(entry))
    }

    /// Whose mistakes are the player's. Four in a row always asks for names, so those of its last
    /// game stand for the unnamed player.
    pub fn at_the_keyboard(&self) -> Vec<Learner> {
        let own = [Kind::Domino, Kind::Conecta4].map(|it| Learner::new(it, self.player.as_ref()));
        let last = self.entries.iter().find(|entry| entry.game.kind() == Kind::Conecta4);
        let seated = last.filter(|_| self.player.is_none()).map_or(&[][..], |it| &it.learners);
        [&own, seated].concat()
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
}

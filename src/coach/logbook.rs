//! The finished games, with their reports and tries, and the marks of the lessons.

use super::judge;
use super::learner::Learner;
use super::trend::Turn;
use crate::conecta4::rules::Disc;
use crate::name::Name;
use crate::ply::Ply;
use crate::report::{Finding, Report};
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
        Self { entries, lessons: history.lessons.clone(), player }
    }

    /// The games of any of `learners`, newest first, each with its index in `entries`.
    pub fn games_of(&self, learners: &[Learner]) -> impl Iterator<Item = (usize, &Entry)> {
        let played = |entry: &Entry| entry.learners.iter().any(|each| learners.contains(each));
        self.entries.iter().enumerate().filter(move |(_, entry)| played(entry))
    }

    /// Who takes the lessons of a game: the player. An unnamed one who has taken none of four in a
    /// row goes by the name that played it last, and of two people by the loser's.
    pub fn student(&self, kind: Kind) -> Learner {
        let player = Learner::new(kind, self.player.as_ref());
        if kind == Kind::Domino || self.player.is_some() || self.has_lessons(&player) {
            return player;
        }
        let latest = self.entries.iter().find(|entry| entry.learners[0].kind == kind);
        latest.map_or(player, |entry| match (&entry.game, &entry.learners[..]) {
            (Record::Conecta4(game), [_, white]) if game.winner() == Some(Disc::Black) => {
                white.clone()
            }
            _ => entry.learners[0].clone(),
        })
    }

    /// The `student` of each game, dominoes first.
    pub fn students(&self) -> [Learner; 2] {
        [Kind::Domino, Kind::Conecta4].map(|kind| self.student(kind))
    }

    pub fn has_lessons(&self, learner: &Learner) -> bool {
        self.lessons.iter().any(|it| it.kind == learner.kind && learner.is(it.name.as_ref()))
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

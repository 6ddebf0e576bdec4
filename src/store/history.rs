//! The content of `history.dat`: the last finished games and hands of each kind, the coach's notes
//! on them, and the marks of the lessons.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::disk::Format;
use super::record::{Identity, Kind, Record};
use crate::common::{GameId, Name, Ply, Report, name, sort, sound_items};
use crate::conecta4::rules::Disc;

/// The history keeps this many games of each kind.
const MOST_OF_A_KIND: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// The oldest first.
    #[serde(deserialize_with = "sound_items")]
    pub games: Vec<Record>,
    #[serde(deserialize_with = "sound_items", skip_serializing_if = "Vec::is_empty")]
    pub coach: Vec<Notes>,
    #[serde(deserialize_with = "sound_items", skip_serializing_if = "Vec::is_empty")]
    pub lessons: Vec<Marks>,
}

/// What the coach keeps about a game: its report, and how its mistakes were practised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    id: GameId,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<u64>,
    /// `None` until the game is judged.
    pub report: Option<Report>,
    /// The tries that counted, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tries: Vec<Try>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    #[serde(rename = "move")]
    pub ply: Ply,
    /// True if the move was no mistake, and was made without a hint.
    pub good: bool,
}

impl Notes {
    pub fn new(game: &Record, report: Option<Report>, tries: Vec<Try>) -> Self {
        let (id, hand) = game.identity();
        Self { id: id.clone(), hand, report, tries }
    }

    pub fn identity(&self) -> Identity<'_> {
        (&self.id, self.hand)
    }
}

impl History {
    /// Adds `notes` to those on the same game. A report replaces the older one, and tries add up.
    fn add_notes(&mut self, notes: &Notes) {
        match self.coach.iter_mut().find(|known| known.identity() == notes.identity()) {
            Some(known) => {
                known.report = notes.report.clone().or(known.report.take());
                known.tries.extend(&notes.tries);
            }
            None => self.coach.push(notes.clone()),
        }
    }

    /// Adds the notes and the puzzles of `newer`.
    pub fn add(&mut self, newer: &Self) {
        newer.coach.iter().for_each(|notes| self.add_notes(notes));
        newer.lessons.iter().for_each(|marks| self.add_marks(marks));
    }

    fn add_marks(&mut self, marks: &Marks) {
        match self.lessons.iter_mut().find(|known| known.goes_with(marks)) {
            Some(known) => known.join(marks),
            None => self.lessons.push(marks.clone()),
        }
    }

    /// Drops the notes on games that are no longer here.
    pub fn drop_stray_notes(&mut self) {
        let kept: HashSet<_> = self.games.iter().map(Record::identity).collect();
        self.coach.retain(|notes| kept.contains(&notes.identity()));
    }

    /// Before version 4, an unnamed player with no lessons of four in a row was shown those of
    /// somebody in the last game. This gives them a copy, so that they see the same as before.
    fn copy_the_lessons_last_shown(&mut self) {
        let marks_of = |person| {
            let is_theirs = |marks: &&Marks| name::is_same(marks.name.as_ref(), person);
            let fours = self.lessons.iter().filter(|marks| marks.kind == Kind::Conecta4);
            Vec::from_iter(fours.filter(is_theirs).cloned())
        };
        // Of two people, it was the loser's lessons that were shown.
        let student = self.games.iter().rev().find_map(|record| match record {
            Record::Conecta4(game) if !game.moves().is_empty() => match game.winner() {
                Some(Disc::Black) => record.people().last().copied(),
                _ => record.people().first().copied(),
            },
            _ => None,
        });
        if let Some(student) = student.filter(|_| marks_of(None).is_empty()) {
            let mut copies = marks_of(student);
            copies.iter_mut().for_each(|marks| marks.name = None);
            self.lessons.append(&mut copies);
        }
    }

    pub fn notes_by_game(&self) -> HashMap<Identity<'_>, &Notes> {
        self.coach.iter().rev().map(|notes| (notes.identity(), notes)).collect()
    }
}

impl Format for History {
    const FILE: &str = "history.dat";
    const VERSION: u32 = 4;
    const KEYS: &[&str] = &["games", "coach", "lessons"];
    /// Each game takes one line, which makes the file half the size.
    const INDENTED_LEVELS: usize = 2;

    fn migrate(&mut self, version: u32) {
        if version < 4 {
            self.copy_the_lessons_last_shown();
        }
    }

    /// True if `other` has lost games, tries or puzzles. A full history may have dropped any game
    /// but the newest, to make room.
    fn has_more_than(&self, other: &Self) -> bool {
        let has_more_games = |kind: Kind| {
            let [own, others] = [self, other].map(|history| {
                let games = history.games.iter().filter(|game| game.kind() == kind);
                Vec::from_iter(games.map(Record::identity))
            });
            let is_full = others.len() >= MOST_OF_A_KIND;
            let droppable = if is_full { own.len().saturating_sub(1) } else { 0 };
            own.iter().skip(droppable).any(|game| !others.contains(game))
        };
        let others_notes = other.notes_by_game();
        let has_more_tries = |own: &Notes| {
            let tries = others_notes.get(&own.identity()).map_or(0, |notes| notes.tries.len());
            own.tries.len() > tries && other.games.iter().any(|it| it.identity() == own.identity())
        };
        let puzzles =
            |it: &Self| it.lessons.iter().map(|marks| u128::from(marks.tried)).sum::<u128>();
        Kind::ALL.into_iter().any(has_more_games)
            || self.coach.iter().any(has_more_tries)
            || puzzles(self) > puzzles(other)
    }
}

/// Adds `record` to `games`. A domino game that is already there takes only what can change after
/// its end: that it is to be forgotten, or that its match was given up.
pub fn add(games: &mut Vec<Record>, record: &Record) {
    let Some(index) = games.iter().position(|game| game.identity() == record.identity()) else {
        games.push(record.clone());
        make_room(games, record.kind());
        return;
    };
    if let (Record::Domino(known), Record::Domino(again)) = (&mut games[index], record) {
        known.forgotten |= again.forgotten;
        if again.resigned_after && !known.resigned_after {
            // The match has ended only now, so its last hand is the latest game again.
            known.resigned_after = true;
            games[index..].rotate_left(1);
        }
    }
}

/// Drops games of `kind` until there are no more than `MOST_OF_A_KIND`.
fn make_room(games: &mut Vec<Record>, kind: Kind) {
    let mut places = Vec::from_iter((0..games.len()).filter(|&place| games[place].kind() == kind));
    let people = |&place: &usize| games[place].people().into_iter().map(name::key).collect();
    let mut owners: Vec<Owners> = places.iter().map(people).collect();
    let mut dropped = Vec::new();
    while owners.len() > MOST_OF_A_KIND {
        let index = game_to_drop(&owners);
        owners.remove(index);
        dropped.push(places.remove(index));
    }
    sort::ascending(&mut dropped);
    dropped.into_iter().rev().for_each(|place| _ = games.remove(place));
}

/// The people of one game, each as their `name::key`.
type Owners = Vec<Option<String>>;

/// The index of the oldest game of the person who has most games. A game is passed over, if another
/// can go, when its other person has under half as many. The newest game always stays.
fn game_to_drop(games: &[Owners]) -> usize {
    let mut counts = HashMap::<_, usize>::new();
    games.iter().flatten().for_each(|person| *counts.entry(person).or_default() += 1);
    let most = counts.values().copied().max().unwrap_or(0);
    let has_most = |person| counts[person] == most;
    let has_few = |person| 2 * counts[person] < most;
    let older = 0..games.len() - 1;
    let mut candidates = Vec::from_iter(older.clone().filter(|&it| games[it].iter().any(has_most)));
    if candidates.is_empty() {
        candidates.extend(older);
    }
    let unshared = candidates.iter().find(|&&index| !games[index].iter().any(has_few));
    *unshared.unwrap_or(&candidates[0])
}

/// A lesson is passed with `TO_PASS` of the `LATEST` puzzles right at the first try. With a
/// lower bar, guessing among three moves would pass it too often.
pub const TO_PASS: usize = 7;
pub const LATEST: usize = 8;

/// A player's standing in one lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub kind: Kind,
    /// `None` for the unnamed player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    lesson: String,
    /// How many puzzles have been tried.
    pub tried: u64,
    /// Whether each of the latest puzzles was right, oldest first.
    pub latest: Vec<bool>,
    /// Once true, this stays true whatever the later puzzles give.
    pub passed: bool,
}

impl Marks {
    pub fn new(kind: Kind, name: Option<Name>, lesson: &str) -> Self {
        Self { kind, name, lesson: lesson.into(), tried: 0, latest: Vec::new(), passed: false }
    }

    /// Whether both are for one player and one lesson.
    pub fn goes_with(&self, other: &Self) -> bool {
        (self.kind, &self.lesson) == (other.kind, &other.lesson)
            && name::is_same(self.name.as_ref(), other.name.as_ref())
    }

    pub fn right(&self) -> usize {
        self.latest.iter().filter(|&&is_right| is_right).count()
    }

    /// How many right answers in a row would pass the lesson.
    pub fn to_go(&self) -> usize {
        let (mut marks, mut count) = (self.clone(), 0);
        while !marks.passed {
            marks.add(true);
            count += 1;
        }
        count
    }

    pub fn add(&mut self, is_right: bool) {
        self.join(&Self { tried: 1, latest: vec![is_right], ..self.clone() });
    }

    /// Adds the puzzles of `newer`.
    pub fn join(&mut self, newer: &Self) {
        self.tried = self.tried.saturating_add(newer.tried);
        for &is_right in &newer.latest {
            self.latest.push(is_right);
            self.latest.drain(..self.latest.len().saturating_sub(LATEST));
            self.passed |= self.right() >= TO_PASS;
        }
        self.passed |= newer.passed;
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::common::Seed;

    /// How many puzzles each of 2,000 players needs, up to 100, if this `share` of answers is right.
    fn puzzles_to_pass(share: f64) -> Vec<u64> {
        let random = &mut Seed(1).random();
        let study = |_| {
            let mut marks = Marks::new(Kind::Domino, None, "close");
            while !marks.passed && marks.tried < 100 {
                marks.add(random.random_bool(share));
            }
            marks.tried
        };
        (0..2000).map(study).collect()
    }

    #[test]
    fn guessing_seldom_passes_a_lesson_and_knowing_takes_about_eight_puzzles() {
        let lucky = puzzles_to_pass(0.38).into_iter().filter(|&tried| tried <= 15).count();
        assert!(lucky < 100, "{lucky}");
        let needed: u64 = puzzles_to_pass(0.9).into_iter().sum();
        assert!((8 * 2000..9 * 2000).contains(&needed), "{needed}");
    }
}

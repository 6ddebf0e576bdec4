//! The content of `history.dat`: the last finished games and hands of each kind, the coach's notes
//! on them, and the marks of the lessons.

use serde::{Deserialize, Serialize};

use super::marks::Marks;
use super::record::{Identity, Kind, Record};
use crate::disk::{Format, Lenient};
use crate::flaw::Flaw;
use crate::ply::Ply;
use crate::random::GameId;
use crate::report::Report;

const MOST_OF_A_KIND: usize = 200;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// The oldest first.
    pub games: Vec<Record>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub coach: Vec<Notes>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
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
    /// A report replaces the older one of its game, and tries add up.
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
        for marks in &newer.lessons {
            match self.lessons.iter_mut().find(|known| known.goes_with(marks)) {
                Some(known) => marks.latest.iter().for_each(|&is_right| known.add(is_right)),
                None => self.lessons.push(marks.clone()),
            }
        }
    }

    /// Lessons of four in a row that were taken before any name was known go to the first to play.
    pub fn name_the_marks(&mut self) {
        let name = self.games.iter().find_map(|game| match game {
            Record::Conecta4(game) => game.players.iter().find_map(|player| player.name()),
            Record::Domino(_) => None,
        });
        for marks in self.lessons.iter_mut().filter(|marks| marks.kind == Kind::Conecta4) {
            marks.name = marks.name.take().or(name.map(|name| name.as_str().into()));
        }
    }

    pub fn notes_on(&self, game: Identity) -> Option<&Notes> {
        self.coach.iter().find(|notes| notes.identity() == game)
    }
}

impl Format for History {
    const FILE: &str = "history.dat";
    const VERSION: u32 = 2;
    const KEYS: &[&str] = &["games", "coach", "lessons"];
    const FLAW_IN: fn(Lenient) -> Option<Flaw> = Record::flaw_in;

    /// Play drops only the oldest games of a kind, each to make room for a new one.
    fn has_more_than(&self, other: &Self) -> bool {
        let has_more_games = |kind: Kind| {
            let [own, others] = [self, other].map(|history| {
                let games = history.games.iter().filter(|game| game.kind() == kind);
                Vec::from_iter(games.map(Record::identity))
            });
            let dropped = if others.len() < MOST_OF_A_KIND { 0 } else { own.len().max(1) - 1 };
            own.iter().skip(dropped).any(|game| !others.contains(game))
        };
        let has_more_tries = |own: &Notes| {
            let tries = other.notes_on(own.identity()).map_or(0, |notes| notes.tries.len());
            own.tries.len() > tries && other.games.iter().any(|it| it.identity() == own.identity())
        };
        let puzzles =
            |it: &Self| it.lessons.iter().map(|marks| u128::from(marks.tried)).sum::<u128>();
        Kind::ALL.into_iter().any(has_more_games)
            || self.coach.iter().any(has_more_tries)
            || puzzles(self) > puzzles(other)
    }
}

/// Adds `record` to `games`, once however often this is repeated.
pub fn add(games: &mut Vec<Record>, record: &Record) {
    let Some(index) = games.iter().position(|game| game.identity() == record.identity()) else {
        games.push(record.clone());
        let count = games.iter().filter(|game| game.kind() == record.kind()).count();
        let excess = count.saturating_sub(MOST_OF_A_KIND);
        games.extract_if(.., |game| game.kind() == record.kind()).take(excess).for_each(drop);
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

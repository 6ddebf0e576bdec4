//! The content of `history.dat`: the last finished games and hands of each kind, and the coach's
//! notes on them.

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use super::record::{Identity, Kind, Record};
use crate::disk::{Format, Lenient};
use crate::flaw::Flaw;

const MOST_OF_A_KIND: usize = 200;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// The oldest first.
    pub games: Vec<Record>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub coach: Vec<Notes>,
}

impl History {
    pub fn notes_on(&self, game: Identity) -> Option<&Notes> {
        self.coach.iter().find(|notes| notes.identity() == game)
    }
}

impl Format for History {
    const FILE: &str = "history.dat";
    const VERSION: u32 = 1;
    const KEYS: &[&str] = &["games", "coach"];

    fn flaw_in(part: Lenient) -> Option<Flaw> {
        Record::flaw_in(part)
    }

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
        Kind::ALL.into_iter().any(has_more_games) || self.coach.iter().any(has_more_tries)
    }
}

/// Adds `record` to `games`, once however often this is repeated.
pub fn add(games: &mut Vec<Record>, record: &Record) {
    let Some(place) = games.iter().position(|game| game.identity() == record.identity()) else {
        games.push(record.clone());
        let count = games.iter().filter(|game| game.kind() == record.kind()).count();
        let excess = count.saturating_sub(MOST_OF_A_KIND);
        games.extract_if(.., |game| game.kind() == record.kind()).take(excess).for_each(drop);
        return;
    };
    if let (Record::Domino(known), Record::Domino(again)) = (&mut games[place], record) {
        known.forgotten |= again.forgotten;
        if again.resigned_after && !known.resigned_after {
            // The match has ended only now, so its last hand is the latest game again.
            known.resigned_after = true;
            games[place..].rotate_left(1);
        }
    }
}

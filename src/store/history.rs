//! The content of `history.dat`: the last finished games and hands of each kind, and the coach's
//! notes on them.

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use super::record::Record;
use crate::disk::Format;

const MOST_OF_A_KIND: usize = 200;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// The oldest first.
    pub games: Vec<Record>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub coach: Vec<Notes>,
}

impl Format for History {
    const FILE: &str = "history.dat";
    const VERSION: u32 = 1;
    const KEYS: &[&str] = &["games", "coach"];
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

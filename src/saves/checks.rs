//! Holds the saved games to their rules, which this module does not know.

use super::contents::{Contents, Kind};
use super::record::{self, Impossible, Record};
use crate::random::GameId;

/// Functions that replay a record.
#[derive(Clone, Copy)]
pub struct Checks {
    /// For what is saved of a kind of game. It returns the ids of the unfinished games in it.
    pub saved: fn(Kind, &Record) -> Result<Vec<GameId>, Impossible>,
    /// For the last finished game.
    pub finished: fn(Kind, &Record) -> Result<(), Impossible>,
    /// For a game that the machine learns from.
    pub studied: fn(&Record) -> Result<(), Impossible>,
}

/// An impossible game, and its key in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub key: String,
    pub why: Impossible,
}

impl Checks {
    pub fn unfinished(self, kind: Kind, record: Option<&Record>) -> Vec<GameId> {
        record.and_then(|record| (self.saved)(kind, record).ok()).unwrap_or_default()
    }

    /// Removes the impossible games.
    pub fn prune(self, contents: &mut Contents) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        for kind in Kind::ALL {
            if let Some(Err(why)) = contents.game(kind).map(|record| (self.saved)(kind, record)) {
                let record = contents.take_game(kind).unwrap_or_default();
                let (sound, found) = self.sound_parts(kind, record, why);
                contents.set_game(kind, sound.as_ref());
                flaws.extend(found);
            }
        }
        let last = contents.last.as_ref();
        if let Some(Err(why)) = last.map(|last| (self.finished)(last.kind, &last.game)) {
            contents.last = None;
            flaws.push(Flaw { key: "last.game".into(), why });
        }
        for (index, game) in std::mem::take(&mut contents.studied).into_iter().enumerate() {
            match (self.studied)(&game) {
                Ok(()) => contents.studied.push(game),
                Err(why) => flaws.push(Flaw { key: format!("studied[{index}]"), why }),
            }
        }
        flaws
    }

    /// What can stay of a record that fails its check. One that holds several games loses only the
    /// keys that fail by themselves.
    fn sound_parts(
        self,
        kind: Kind,
        mut record: Record,
        why: Impossible,
    ) -> (Option<Record>, Vec<Flaw>) {
        let (place, mut flaws) = (format!("games.{}", kind.key()), Vec::new());
        if !record::is_game(&record) {
            record.retain(|key, value| {
                let alone = (self.saved)(kind, &Record::from_iter([(key.clone(), value.clone())]));
                alone.map_err(|why| flaws.push(Flaw { key: format!("{place}.{key}"), why })).is_ok()
            });
        }
        match (self.saved)(kind, &record) {
            Ok(_) => (Some(record), flaws),
            Err(_) => (None, vec![Flaw { key: place, why }]),
        }
    }
}

//! The results of all games played, kept in `score.dat`: a tally for each row, with each game
//! counted once.
//!
//! - `result`: a tally of wins, losses and draws, and what one finished game adds.
//! - `foreign`: the counts in another program's file.

mod foreign;
mod result;

use std::collections::{BTreeMap, HashMap};

pub use result::{GameResult, Row, Tally};
use serde::{Deserialize, Serialize};

use crate::common::{
    Foreign, GameId, LADDER, Name, Outcome, Rung, name_key, or_default, sound_items, sound_values,
};
use crate::store::disk::Format;

/// How many counted games are remembered, so that one that turns up again is not counted twice.
const REMEMBERED_IDS: usize = 16;

/// A key is a level's name on the command line, or `LADDER`.
type ByLevel = BTreeMap<String, Tally>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    #[serde(deserialize_with = "or_default")]
    pub domino: Tally,
    /// The games in `domino` whose level is known.
    #[serde(deserialize_with = "sound_values", skip_serializing_if = "ByLevel::is_empty")]
    pub domino_levels: ByLevel,
    /// The games in `domino` whose player is known. The unnamed player's row has an empty name.
    #[serde(deserialize_with = "sound_items", skip_serializing_if = "Vec::is_empty")]
    domino_players: Vec<PlayerRow>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub matches: Option<Tally>,
    #[serde(deserialize_with = "or_default")]
    pub conecta4: Conecta4,
    #[serde(deserialize_with = "sound_items")]
    pub counted: Vec<GameId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conecta4 {
    /// One row a name.
    #[serde(deserialize_with = "sound_items")]
    pub players: Vec<PlayerRow>,
    #[serde(deserialize_with = "sound_values")]
    pub machine: ByLevel,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerRow {
    pub name: String,
    #[serde(default, deserialize_with = "or_default")]
    wins: u64,
    #[serde(default, deserialize_with = "or_default")]
    losses: u64,
    #[serde(default, deserialize_with = "or_default")]
    draws: u64,
    /// `None` until a game on the ladder is scored.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub rung: Option<Rung>,
}

impl PlayerRow {
    pub fn tally(&self) -> Tally {
        Tally::new([self.wins, self.losses, self.draws])
    }

    fn add(&mut self, mut more: Tally) {
        more.add(self.tally());
        Tally { wins: self.wins, losses: self.losses, draws: self.draws } = more;
    }

    fn take_off(&mut self, outcome: Outcome) {
        let count = match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Loss => &mut self.losses,
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_sub(1);
    }
}

fn place_of(rows: &[PlayerRow], name: &str) -> Option<usize> {
    let key = name_key(name);
    rows.iter().position(|row| name_key(&row.name) == key)
}

fn row_or_new<'a>(rows: &'a mut Vec<PlayerRow>, name: &str) -> &'a mut PlayerRow {
    let place = place_of(rows, name).unwrap_or(rows.len());
    if place == rows.len() {
        rows.push(PlayerRow { name: name.into(), ..PlayerRow::default() });
    }
    &mut rows[place]
}

/// Adds up the rows of a name that has several, and keeps the highest rung.
fn join_rows(rows: &mut Vec<PlayerRow>) {
    let mut places = HashMap::new();
    for row in std::mem::take(rows) {
        let place = *places.entry(name_key(&row.name)).or_insert(rows.len());
        if let Some(first) = rows.get_mut(place) {
            first.add(row.tally());
            first.rung = first.rung.max(row.rung);
        } else {
            rows.push(row);
        }
    }
}

impl Score {
    /// Adds `result`, unless it was counted before.
    pub fn count(&mut self, result: &GameResult) {
        if self.counted.contains(&result.id) {
            return;
        }
        self.counted.push(result.id.clone());
        let is_on_ladder = result.rows.iter().any(|(row, _)| *row == Row::Ladder);
        for (row, outcome) in &result.rows {
            let (levels, machine) = (&mut self.domino_levels, &mut self.conecta4.machine);
            let tally = match row {
                Row::Domino => &mut self.domino,
                Row::DominoLevel(level) => levels.entry(level.flag().into()).or_default(),
                Row::Match => self.matches.get_or_insert_default(),
                Row::Machine(level) => machine.entry(level.flag().into()).or_default(),
                Row::Ladder => machine.entry(LADDER.into()).or_default(),
                Row::DominoPlayer(name) => {
                    row_or_new(&mut self.domino_players, name).add(Tally::of(*outcome));
                    continue;
                }
                Row::Player(name) => {
                    let player = row_or_new(&mut self.conecta4.players, name);
                    if is_on_ladder {
                        player.rung = Some(player.rung.unwrap_or(Rung::LOWEST).after(*outcome));
                    }
                    player.add(Tally::of(*outcome));
                    continue;
                }
            };
            tally.add(Tally::of(*outcome));
        }
    }

    pub fn named_domino_players(&self) -> impl Iterator<Item = &PlayerRow> {
        self.domino_players.iter().filter(|row| !row.name.is_empty())
    }

    /// Gives the rows of `from` to `to`, or erases them for `Name::erased`. The row that `to` then
    /// has at four in a row loses the outcomes of the games that the two played `together`.
    pub fn rename(&mut self, from: &str, to: &Name, together: impl Iterator<Item = Outcome>) {
        let had_a_row = place_of(&self.conecta4.players, from).is_some();
        for rows in [&mut self.conecta4.players, &mut self.domino_players] {
            let Some(place) = place_of(rows, from) else { continue };
            if to.is_erased() {
                rows.remove(place);
            } else {
                rows[place].name = to.as_str().into();
                join_rows(rows);
            }
        }
        if had_a_row && !to.is_erased() {
            let joined = row_or_new(&mut self.conecta4.players, to.as_str());
            together.for_each(|outcome| joined.take_off(outcome));
        }
    }

    /// Forgets the older ids, apart from those of the games that `may_return`.
    pub fn forget_old_ids(&mut self, may_return: &[GameId]) {
        let older = self.counted.len().saturating_sub(REMEMBERED_IDS);
        self.counted.extract_if(..older, |id| !may_return.contains(id)).for_each(drop);
    }

    /// `None` for a name that has no result on the ladder.
    pub fn rung(&self, name: &str) -> Option<Rung> {
        self.conecta4.players[place_of(&self.conecta4.players, name)?].rung
    }

    /// Every tally, by its section and its name.
    fn rows(&self) -> impl Iterator<Item = ((&str, String), Tally)> {
        let totals = [("domino", self.domino), ("matches", self.matches.unwrap_or_default())];
        let totals = totals.map(|(section, tally)| ((section, String::new()), tally));
        let levels =
            self.domino_levels.iter().map(|(key, tally)| (("levels", key.clone()), *tally));
        let Conecta4 { players, machine } = &self.conecta4;
        let machine = machine.iter().map(|(key, tally)| (("machine", key.clone()), *tally));
        let people = [("conecta4", players), ("domino players", &self.domino_players)];
        let people = people.into_iter().flat_map(|(section, rows)| {
            rows.iter().map(move |row| ((section, name_key(&row.name)), row.tally()))
        });
        totals.into_iter().chain(levels).chain(machine).chain(people)
    }
}

impl Format for Score {
    const FILE: &str = "score.dat";
    const VERSION: u32 = 1;
    const KEYS: &[&str] =
        &["domino", "domino_levels", "domino_players", "matches", "conecta4", "counted"];

    fn migrate(&mut self, _: u32) {
        join_rows(&mut self.conecta4.players);
        join_rows(&mut self.domino_players);
    }

    fn has_more_than(&self, other: &Self) -> bool {
        let others: HashMap<_, _> = other.rows().collect();
        self.rows().any(|(row, own)| own.exceeds(others.get(&row).copied().unwrap_or_default()))
    }

    fn import(text: &str) -> Option<Result<Self, Foreign>> {
        let score = |counts| Self { domino: Tally::new(counts), ..Self::default() };
        match foreign::counts(text) {
            // This is one of ours, with no results yet and with a key that somebody has added.
            Err(Foreign::Unrecognised) if text.to_lowercase().contains("\"version\"") => None,
            counts => Some(counts.map(score)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Level;

    fn win_for(row: Row) -> GameResult {
        GameResult { id: GameId::fresh(), rows: vec![(row, Outcome::Win)] }
    }

    fn count(score: &mut Score, results: &[GameResult]) {
        results.iter().for_each(|result| score.count(result));
    }

    #[test]
    fn a_game_that_may_return_is_counted_once_however_many_follow_it() {
        let batch: Vec<_> = (0..3 * REMEMBERED_IDS).map(|_| win_for(Row::Domino)).collect();
        let mut score = Score::default();
        count(&mut score, &batch[..5]);
        count(&mut score, &batch);
        score.forget_old_ids(&[batch[0].id.clone()]);
        count(&mut score, &batch[..1]);
        assert_eq!(score.domino.wins, batch.len() as u64);
        assert_eq!(score.counted.len(), REMEMBERED_IDS + 1);
    }

    #[test]
    fn a_name_has_one_row_in_any_letter_case() {
        let mut score = Score::default();
        count(&mut score, &["Weiß", "WEISS"].map(|name| win_for(Row::Player(name.into()))));
        let rows: Vec<_> =
            score.conecta4.players.iter().map(|row| (&*row.name, row.wins)).collect();
        assert_eq!(rows, [("Weiß", 2)]);
    }

    #[test]
    fn a_score_that_lost_any_row_has_gone_back_whatever_it_gained() {
        let rows = [
            Row::Domino,
            Row::DominoLevel(Level::Hard),
            Row::DominoPlayer("Luis".into()),
            Row::Match,
            Row::Machine(Level::Easy),
            Row::Ladder,
            Row::Player("Ana".into()),
        ];
        for row in rows {
            let [mut before, mut after] = [Score::default(), Score::default()];
            count(&mut before, &[win_for(row.clone())]);
            count(&mut after, &[(); 3].map(|()| win_for(Row::Player("Luis".into()))));
            assert!(before.has_more_than(&after));
            count(&mut after, &[win_for(row)]);
            assert!(!before.has_more_than(&after));
        }
    }
}

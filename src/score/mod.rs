//! The results of all games played: the content of `score.dat`, and the Score screen.
//!
//! - `tally`: wins, losses and draws.
//! - `result`: what one finished game adds.
//! - `screen`: the listing.

mod result;
mod screen;
mod tally;

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use result::{GameResult, Row};
pub use screen::show;
use tally::Tally;

use crate::random::GameId;
use crate::unicode::fold_case;

/// How many counted games are remembered, so that one that turns up again is not counted twice.
const REMEMBERED_IDS: usize = 16;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    domino: Tally,
    conecta4: Conecta4,
    counted: Vec<GameId>,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Conecta4 {
    players: Vec<Player>,
    /// By the level's name on the command line.
    machine: BTreeMap<String, Tally>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Player {
    name: String,
    #[serde(flatten)]
    tally: Tally,
}

impl Score {
    /// Adds those of `results` that were not counted before.
    pub fn count(&mut self, results: &[GameResult]) {
        for result in results {
            match self.counted.iter().position(|id| *id == result.id) {
                Some(index) => drop(self.counted.remove(index)),
                None => result.rows.iter().for_each(|(row, outcome)| self.tally(row).add(*outcome)),
            }
            self.counted.push(result.id.clone());
        }
        let forgotten = self.counted.len().saturating_sub(REMEMBERED_IDS.max(results.len()));
        self.counted.drain(..forgotten);
    }

    fn tally(&mut self, row: &Row) -> &mut Tally {
        match row {
            Row::Domino => &mut self.domino,
            Row::Machine(level) => self.conecta4.machine.entry(level.flag().into()).or_default(),
            Row::Player(name) => {
                let (players, folded) = (&mut self.conecta4.players, fold_case(name));
                let known =
                    players.iter().position(|player| fold_case(player.name.trim()) == folded);
                let index = known.unwrap_or_else(|| {
                    players.push(Player { name: name.clone(), tally: Tally::default() });
                    players.len() - 1
                });
                &mut players[index].tally
            }
        }
    }

    /// One row a name. An edited file may hold a name twice, in any letter case or spacing.
    fn players(&self) -> Vec<(&str, Tally)> {
        let mut rows: Vec<(&str, Tally)> = Vec::new();
        let mut places = HashMap::new();
        for Player { name, tally } in &self.conecta4.players {
            let place = *places.entry(fold_case(name.trim())).or_insert_with(|| {
                rows.push((name.trim(), Tally::default()));
                rows.len() - 1
            });
            rows[place].1.absorb(tally);
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outcome::Outcome;

    fn win_for(row: Row) -> GameResult {
        GameResult { id: GameId::fresh(), rows: vec![(row, Outcome::Win)] }
    }

    #[test]
    fn a_batch_of_any_size_is_counted_once_however_often_it_is_offered() {
        let batch: Vec<_> = (0..3 * REMEMBERED_IDS).map(|_| win_for(Row::Domino)).collect();
        let mut score = Score::default();
        score.count(&batch[..5]);
        score.count(&batch);
        score.count(&batch);
        assert_eq!(score.domino.wins, batch.len() as u64);
    }

    #[test]
    fn a_name_has_one_row_in_any_letter_case() {
        let mut score = Score::default();
        score.count(&["Weiß", "WEISS"].map(|name| win_for(Row::Player(name.into()))));
        let rows: Vec<_> = score.players().into_iter().map(|(name, t)| (name, t.wins)).collect();
        assert_eq!(rows, [("Weiß", 2)]);
    }
}

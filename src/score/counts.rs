//! A tally for each row of the score, with each game counted once.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::{GameResult, Row, Tally};
use crate::level::Level;
use crate::random::GameId;
use crate::storage::Object;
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
    pub(super) unknown: Object,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Conecta4 {
    players: Vec<Player>,
    /// By the level's name on the command line.
    machine: BTreeMap<String, Tally>,
    #[serde(flatten)]
    unknown: Object,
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

    pub fn domino(&self) -> &Tally {
        &self.domino
    }

    /// The machine's row at four in a row, if it has played at this level.
    pub fn machine(&self, level: Level) -> Option<&Tally> {
        self.conecta4.machine.get(level.flag())
    }

    /// One row a name. An edited file may hold a name twice, in any letter case or spacing.
    pub fn players(&self) -> Vec<(&str, Tally)> {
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

//! A tally for each row of the score, with each game counted once.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::by_level::ByLevel;
use super::{GameResult, Row, Tally};
use crate::level::{LADDER, Level, Rung};
use crate::random::GameId;
use crate::storage::Unknown;
use crate::unicode::name_key;

/// How many counted games are remembered, so that one that turns up again is not counted twice.
const REMEMBERED_IDS: usize = 16;

#[derive(Debug, Default, Serialize)]
pub struct Score {
    pub(super) domino: Tally,
    /// Those of the games in `domino` whose level is known.
    #[serde(skip_serializing_if = "ByLevel::is_empty")]
    pub(super) domino_levels: ByLevel,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) matches: Option<Tally>,
    pub(super) conecta4: Conecta4,
    pub(super) counted: Vec<GameId>,
    #[serde(flatten)]
    pub(super) unknown: Unknown,
}

#[derive(Debug, Default, Serialize)]
pub struct Conecta4 {
    pub players: Vec<Player>,
    pub machine: ByLevel,
    #[serde(flatten)]
    pub unknown: Unknown,
}

#[derive(Debug, Serialize)]
pub struct Player {
    pub name: String,
    #[serde(flatten)]
    pub tally: Tally,
    /// `None` until a game on the ladder is scored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rung: Option<Rung>,
}

impl Score {
    /// Adds those of `results` that were not counted before.
    pub fn count(&mut self, results: &[GameResult]) {
        let mut counted: HashSet<GameId> = self.counted.iter().cloned().collect();
        let mut places = None;
        for result in results.iter().filter(|result| counted.insert(result.id.clone())) {
            self.counted.push(result.id.clone());
            let is_on_ladder = result.rows.iter().any(|(row, _)| *row == Row::Ladder);
            for (row, outcome) in &result.rows {
                let Conecta4 { players, machine, .. } = &mut self.conecta4;
                let tally = match row {
                    Row::Domino => &mut self.domino,
                    Row::DominoLevel(level) => self.domino_levels.entry(level.flag()),
                    Row::Match => self.matches.get_or_insert_default(),
                    Row::Machine(level) => machine.entry(level.flag()),
                    Row::Ladder => machine.entry(LADDER),
                    Row::Player(name) => {
                        let places = places.get_or_insert_with(|| places_by_name(players));
                        let place = *places.entry(name_key(name)).or_insert_with(|| {
                            players.push(Player {
                                name: name.clone(),
                                tally: Tally::default(),
                                rung: None,
                            });
                            players.len() - 1
                        });
                        let Player { tally, rung, .. } = &mut players[place];
                        if is_on_ladder {
                            *rung = Some(rung.unwrap_or(Rung::LOWEST).after(*outcome));
                        }
                        tally
                    }
                };
                tally.add(*outcome);
            }
        }
    }

    pub fn has_counted(&self, id: &GameId) -> bool {
        self.counted.contains(id)
    }

    /// Forgets the older ids, apart from those of games that `may_return`.
    pub fn forget_old_games(&mut self, may_return: &HashSet<GameId>) {
        let older = self.counted.len().saturating_sub(REMEMBERED_IDS);
        self.counted.extract_if(..older, |id| !may_return.contains(id)).for_each(drop);
    }

    pub fn domino(&self) -> &Tally {
        &self.domino
    }

    /// The user's single games of dominoes at this level, if there were any.
    pub fn domino_at(&self, level: Level) -> Option<&Tally> {
        self.domino_levels.get(level.flag())
    }

    /// The user's matches to 100, if there were any.
    pub fn matches(&self) -> Option<&Tally> {
        self.matches.as_ref()
    }

    /// The machine's row at four in a row, if it has played at this level.
    pub fn machine(&self, level: Level) -> Option<&Tally> {
        self.conecta4.machine.get(level.flag())
    }

    /// The same on the ladder.
    pub fn ladder(&self) -> Option<&Tally> {
        self.conecta4.machine.get(LADDER)
    }

    pub fn rung(&self, name: &str) -> Rung {
        let key = name_key(name);
        let player = self.conecta4.players.iter().find(|player| name_key(&player.name) == key);
        player.and_then(|player| player.rung).unwrap_or(Rung::LOWEST)
    }

    /// One row a name. An edited file may hold a name twice, in any letter case or spacing.
    pub fn players(&self) -> Vec<(&str, Tally)> {
        let mut rows: Vec<(&str, Tally)> = Vec::new();
        let mut places = HashMap::new();
        for Player { name, tally, .. } in &self.conecta4.players {
            let place = *places.entry(name_key(name)).or_insert_with(|| {
                rows.push((name.trim(), Tally::default()));
                rows.len() - 1
            });
            rows[place].1.absorb(tally);
        }
        rows
    }

    /// Whether any count of any row is above that of `other`.
    pub(super) fn exceeds(&self, other: &Self) -> bool {
        let others = other.tallies_by_name();
        self.domino.exceeds(Some(&other.domino))
            || self.domino_levels.exceeds(&other.domino_levels)
            || self.matches().is_some_and(|own| own.exceeds(other.matches()))
            || self.conecta4.machine.exceeds(&other.conecta4.machine)
            || self.tallies_by_name().iter().any(|(name, own)| own.exceeds(others.get(name)))
    }

    fn tallies_by_name(&self) -> HashMap<String, Tally> {
        let mut tallies = HashMap::<_, Tally>::with_capacity(self.conecta4.players.len());
        for Player { name, tally, .. } in &self.conecta4.players {
            tallies.entry(name_key(name)).or_default().absorb(tally);
        }
        tallies
    }
}

/// Where the first row of each name is.
fn places_by_name(players: &[Player]) -> HashMap<String, usize> {
    players
        .iter()
        .enumerate()
        .rev()
        .map(|(place, player)| (name_key(&player.name), place))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outcome::Outcome;

    fn win_for(row: Row) -> GameResult {
        GameResult { id: GameId::fresh(), rows: vec![(row, Outcome::Win)] }
    }

    #[test]
    fn a_game_that_may_return_is_counted_once_however_many_follow_it() {
        let batch: Vec<_> = (0..3 * REMEMBERED_IDS).map(|_| win_for(Row::Domino)).collect();
        let mut score = Score::default();
        score.count(&batch[..5]);
        score.count(&batch);
        score.forget_old_games(&[batch[0].id.clone()].into());
        score.count(&batch[..1]);
        assert_eq!(score.domino.wins, batch.len() as u64);
        assert_eq!(score.counted.len(), REMEMBERED_IDS + 1);
    }

    #[test]
    fn a_name_has_one_row_in_any_letter_case() {
        let mut score = Score::default();
        score.count(&["Weiß", "WEISS"].map(|name| win_for(Row::Player(name.into()))));
        let rows: Vec<_> = score.players().into_iter().map(|(name, t)| (name, t.wins)).collect();
        assert_eq!(rows, [("Weiß", 2)]);
    }

    #[test]
    fn a_score_that_lost_any_row_has_gone_back_whatever_it_gained() {
        let rows = [
            Row::Domino,
            Row::DominoLevel(Level::Hard),
            Row::Match,
            Row::Machine(Level::Easy),
            Row::Ladder,
            Row::Player("Ana".into()),
        ];
        for row in rows {
            let [mut before, mut after] = [Score::default(), Score::default()];
            before.count(&[win_for(row.clone())]);
            after.count(&[(); 3].map(|()| win_for(Row::Player("Luis".into()))));
            assert!(before.exceeds(&after));
            after.count(&[win_for(row)]);
            assert!(!before.exceeds(&after));
        }
    }
}

//! A game written down as its deal and its actions. Reading replays it, so every rule is checked.
//! A match is written as its current hand, with the standing before that hand.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::rules::{Action, Deal, Game, Move, Seat, Side, Standing, Tile};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::random::GameId;
use crate::saves::{Count, Impossible, Kind, Record, from_record, to_record};
use crate::score::{GameResult, Row};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The hands of a match share one.
    pub id: GameId,
    pub game: Game,
    /// The easiest level at which the machine has moved in `game`, if that is known.
    pub level: Option<Level>,
    /// The actions of `game` that were made after a hint, numbered from 1.
    pub hinted: BTreeSet<u64>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    id: GameId,
    deal: String,
    moves: Vec<String>,
    level: Option<Level>,
    #[serde(default)]
    hinted: Vec<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standing: Option<StoredStanding>,
}

#[derive(Serialize, Deserialize)]
struct StoredStanding {
    hand: Count,
    user: Count,
    machine: Count,
}

/// Returns the id of the game or the match, if it is unfinished.
pub fn check(kind: Kind, record: &Record) -> Result<Vec<GameId>, Impossible> {
    let saved = SavedGame::read(record)?;
    if saved.kind() != kind {
        return Err(Impossible::Standing);
    }
    Ok(if saved.game.final_outcome(Seat::User).is_some() { Vec::new() } else { vec![saved.id] })
}

/// For a game or a hand that the machine remembers.
pub fn check_studied(record: &Record) -> Result<(), Impossible> {
    SavedGame::read(record).map(drop)
}

impl SavedGame {
    pub fn new(game: Game) -> Self {
        Self { id: GameId::fresh(), game, level: None, hinted: BTreeSet::new() }
    }

    /// Notes that the next action is made after a hint.
    pub fn note_hint(&mut self) {
        self.hinted.insert(self.game.actions().count() as u64 + 1);
    }

    pub fn kind(&self) -> Kind {
        if self.game.standing().is_some() { Kind::Match } else { Kind::Domino }
    }

    /// What the user's `outcome` adds to the score. The hands of a match add nothing of their own.
    pub fn result(&self, outcome: Outcome) -> GameResult {
        let rows = match self.game.standing() {
            Some(_) => vec![Row::Match],
            None => [Row::Domino].into_iter().chain(self.level.map(Row::DominoLevel)).collect(),
        };
        GameResult {
            id: self.id.clone(),
            rows: rows.into_iter().map(|row| (row, outcome)).collect(),
        }
    }

    pub fn write(&self) -> Record {
        let tiles: Vec<_> =
            self.game.deal().tiles().iter().map(|tile| format!("{tile:?}")).collect();
        to_record(&StoredGame {
            id: self.id.clone(),
            deal: tiles.join(" "),
            moves: self.game.actions().map(write_action).collect(),
            level: self.level,
            hinted: self.hinted.iter().copied().map(Count).collect(),
            standing: self.game.standing().map(write_standing),
        })
    }

    pub fn read(record: &Record) -> Result<Self, Impossible> {
        let StoredGame { id, deal, moves, level, hinted, standing } = from_record(record)?;
        let tiles: Option<Vec<Tile>> = deal.split_whitespace().map(Tile::parse).collect();
        let deal = tiles.and_then(Deal::stacked).ok_or(Impossible::Deal)?;
        let standing = standing.map(|stored| read_standing(stored).ok_or(Impossible::Standing));
        let mut game = Game::new(deal, standing.transpose()?);
        for (index, text) in moves.iter().enumerate() {
            let action = read_action(&text.to_ascii_lowercase(), &game);
            action.and_then(|action| game.act(action).ok()).ok_or(Impossible::Move(index + 1))?;
        }
        Ok(Self { id, game, level, hinted: hinted.into_iter().map(|number| number.0).collect() })
    }
}

fn write_standing(standing: Standing) -> StoredStanding {
    let points = |seat| Count(standing.points(seat).unsigned_abs().into());
    StoredStanding {
        hand: Count(standing.hand_number()),
        user: points(Seat::User),
        machine: points(Seat::Machine),
    }
}

fn read_standing(StoredStanding { hand, user, machine }: StoredStanding) -> Option<Standing> {
    Standing::new(hand.0, [user.0.try_into().ok()?, machine.0.try_into().ok()?])
}

fn write_action(action: Action) -> String {
    match action {
        Action::Play(Move::Lay(tile, Side::Left)) => format!("{tile:?} left"),
        Action::Play(Move::Lay(tile, Side::Right)) => format!("{tile:?} right"),
        Action::Play(Move::Tapicu(_)) => "tapicu".into(),
        Action::Draw => "draw".into(),
        Action::Resign => "resign".into(),
    }
}

fn read_action(text: &str, game: &Game) -> Option<Action> {
    Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
        [tile, "left"] => Action::Play(Move::Lay(Tile::parse(tile)?, Side::Left)),
        [tile, "right"] => Action::Play(Move::Lay(Tile::parse(tile)?, Side::Right)),
        ["tapicu"] => Action::Play(game.tapicu().ok()?),
        ["draw"] => Action::Draw,
        ["resign"] => Action::Resign,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::rules::testing::random_game_or_hand;

    #[test]
    fn saving_and_loading_gives_the_same_game() {
        for game in (0..200).flat_map(random_game_or_hand) {
            let mut saved = SavedGame { level: Some(Level::Normal), ..SavedGame::new(game) };
            saved.note_hint();
            assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
        }
    }

    #[test]
    fn any_spacing_in_a_move_is_read() {
        let saved = SavedGame::new(random_game_or_hand(1).pop().unwrap());
        let text =
            serde_json::to_string(&saved.write()).unwrap().replace(" right", "\u{a0} right ");
        assert_eq!(SavedGame::read(&serde_json::from_str(&text).unwrap()), Ok(saved));
    }
}

//! A game written down as its deal and its actions. Reading replays it, so every rule is checked.

use serde::{Deserialize, Serialize};

use super::{Action, Deal, Game, Move, Side, Tile};
use crate::score::GameId;
use crate::storage::{Impossible, Record, from_record, to_record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
struct Written {
    id: GameId,
    deal: String,
    moves: Vec<String>,
}

pub fn check(record: &Record) -> Result<(), Impossible> {
    SavedGame::read(record).map(drop)
}

impl SavedGame {
    pub fn write(&self) -> Record {
        let tiles: Vec<_> =
            self.game.deal().tiles().iter().map(|tile| format!("{tile:?}")).collect();
        let moves = self.game.actions().map(write_action).collect();
        to_record(&Written { id: self.id.clone(), deal: tiles.join(" "), moves })
    }

    pub fn read(record: &Record) -> Result<Self, Impossible> {
        let Written { id, deal, moves } = from_record(record)?;
        let tiles: Option<Vec<Tile>> = deal.split_whitespace().map(Tile::parse).collect();
        let mut game = Game::new(tiles.and_then(Deal::stacked).ok_or(Impossible::Deal)?);
        for (index, text) in moves.iter().enumerate() {
            let action = read_action(text, &game);
            action.and_then(|action| game.act(action).ok()).ok_or(Impossible::Move(index + 1))?;
        }
        Ok(Self { id, game })
    }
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
    Some(match text.split_once(' ').unwrap_or((text, "")) {
        (tile, "left") => Action::Play(Move::Lay(Tile::parse(tile)?, Side::Left)),
        (tile, "right") => Action::Play(Move::Lay(Tile::parse(tile)?, Side::Right)),
        ("tapicu", "") => Action::Play(game.tapicu().ok()?),
        ("draw", "") => Action::Draw,
        ("resign", "") => Action::Resign,
        _ => return None,
    })
}

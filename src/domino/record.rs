//! A game written down as its deal and its actions. Reading replays it, so every rule is checked.

use serde::{Deserialize, Serialize};

use super::rules::{Action, Deal, Game, Move, Side, Tile};
use crate::random::GameId;
use crate::saves::{Impossible, Record, from_record, to_record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    id: GameId,
    deal: String,
    moves: Vec<String>,
}

/// Returns the game's id if it is unfinished.
pub fn check(record: &Record) -> Result<Vec<GameId>, Impossible> {
    let SavedGame { id, game } = SavedGame::read(record)?;
    Ok(if game.is_over() { Vec::new() } else { vec![id] })
}

impl SavedGame {
    pub fn write(&self) -> Record {
        let tiles: Vec<_> =
            self.game.deal().tiles().iter().map(|tile| format!("{tile:?}")).collect();
        let moves = self.game.actions().map(write_action).collect();
        to_record(&StoredGame { id: self.id.clone(), deal: tiles.join(" "), moves })
    }

    pub fn read(record: &Record) -> Result<Self, Impossible> {
        let StoredGame { id, deal, moves } = from_record(record)?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::rules::testing::random_game;

    #[test]
    fn saving_and_loading_gives_the_same_game() {
        for game in (0..200).flat_map(random_game) {
            let saved = SavedGame { id: GameId::fresh(), game };
            assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
        }
    }
}

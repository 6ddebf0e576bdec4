//! Games written down as their start and their moves. Reading replays them, so every rule is
//! checked.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::rules::{Board, COLUMNS, Column, Disc, Game, Player, Strength};
use crate::common::{
    GameId, Impossible, LADDER, Level, Name, PlySet, Rung, or_default, sound_items,
};

const MOST_REPLACED: usize = 8;

/// A player's current game, the unfinished ones that it replaced, and the names last used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGames {
    #[serde(deserialize_with = "or_default")]
    pub current: Option<Game>,
    /// The games that undo can bring back until a person moves in the current one, newest last.
    #[serde(deserialize_with = "sound_items")]
    pub replaced: Vec<Game>,
    /// The names last used, by colour. Whoever plays the machine counts as black.
    #[serde(deserialize_with = "or_default")]
    pub names: [Option<Name>; 2],
}

impl SavedGames {
    /// Makes `game` the current one.
    pub fn start(&mut self, game: Game) {
        let people = game.players.iter().filter_map(Player::name).cloned();
        self.names.iter_mut().zip(people).for_each(|(slot, name)| *slot = Some(name));
        self.replaced.extend(self.current.replace(game).filter(|old| !old.is_over()));
        if self.replaced.len() > MOST_REPLACED {
            // Only the oldest can have a person's moves in it.
            self.replaced.remove(1);
        }
    }

    /// Puts back the game that the current one replaced, if there is one.
    pub fn bring_back(&mut self) -> bool {
        self.replaced.pop().map(|game| self.current = Some(game)).is_some()
    }
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    id: GameId,
    players: [StoredPlayer; 2],
    /// Each column from the bottom up, such as `"xox"`.
    start: [String; COLUMNS],
    first: Disc,
    /// A digit a move.
    moves: String,
    helped: bool,
    /// A helped game with both lists empty is from a release that did not note the moves.
    #[serde(default)]
    hinted: PlySet,
    #[serde(default)]
    undone: PlySet,
    #[serde(default)]
    set_up: bool,
}

/// A person or the machine, and not both.
#[derive(Serialize, Deserialize)]
struct StoredPlayer {
    #[serde(skip_serializing_if = "Option::is_none")]
    person: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    machine: Option<String>,
    /// For the machine on the ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    rung: Option<Rung>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGame::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredGame::deserialize(deserializer)?.replay().map_err(D::Error::custom)
    }
}

impl StoredPlayer {
    fn of(player: Player) -> Self {
        let (machine, rung) = match player.strength() {
            Some(Strength::Level(level)) => (Some(level.flag()), None),
            Some(Strength::Ladder(rung)) => (Some(LADDER), Some(rung)),
            None => (None, None),
        };
        Self { person: player.name().cloned(), machine: machine.map(String::from), rung }
    }

    fn player(self) -> Option<Player> {
        let strength = match self.machine.map(|name| name.trim().to_lowercase()) {
            Some(name) if name == LADDER => Some(Strength::Ladder(self.rung?)),
            Some(name) => Some(Strength::Level(*Level::ALL.iter().find(|it| it.flag() == name)?)),
            None => None,
        };
        self.person.map(Player::Person).xor(strength.map(Player::Machine))
    }
}

impl StoredGame {
    fn of(game: &Game) -> Self {
        Self {
            id: game.id.clone(),
            players: game.players.clone().map(StoredPlayer::of),
            start: Column::ALL.map(|column| game.start().discs(column).map(Disc::symbol).collect()),
            first: game.opener(),
            moves: game.line_of_moves(),
            helped: game.helped,
            hinted: game.hinted,
            undone: game.undone,
            set_up: game.set_up,
        }
    }

    fn replay(self) -> Result<Game, Impossible> {
        // Both may have one name, in a file of version 3.
        let players = match self.players.map(StoredPlayer::player) {
            [Some(black), Some(white)] if black.name().or(white.name()).is_some() => [black, white],
            _ => return Err(Impossible::Players),
        };
        let start = stack(&self.start).ok_or(Impossible::Board)?;
        let mut game = Game::with_id(self.id, players, start);
        (game.hinted, game.undone) = (self.hinted, self.undone);
        (game.helped, game.set_up) = (self.helped, self.set_up);
        for (index, digit) in self.moves.chars().enumerate() {
            let disc = if index == 0 { self.first } else { game.turn() };
            let played = Column::from_digit(digit).and_then(|column| game.play(disc, column).ok());
            played.ok_or(Impossible::Move(index + 1))?;
        }
        Ok(game)
    }
}

fn stack(columns: &[String; COLUMNS]) -> Option<Board> {
    let mut board = Board::default();
    for (column, symbols) in Column::ALL.into_iter().zip(columns) {
        for symbol in symbols.chars() {
            let disc = Disc::BOTH.into_iter().find(|disc| disc.symbol() == symbol)?;
            board = board.with(disc, column)?;
        }
    }
    Some(board)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::common::Seed;
    use crate::conecta4::rules::testing::open_board;

    #[test]
    fn saving_and_loading_gives_the_same_games() {
        let person = |name| Player::Person(Name::new(name).unwrap());
        let (mut random, mut saved) = (Seed(2).random(), SavedGames::default());
        for round in 0..300 {
            let second = match round % 3 {
                0 => Player::Machine(Strength::Level(Level::Easy)),
                1 => Player::Machine(Strength::Ladder(Rung::from(round as u64 % 13))),
                _ => person("李"),
            };
            let (board, _) = open_board(round % 20, round % 2 == 0, &mut random);
            let mut game = Game::new([person("Ana"), second], board);
            for _ in 0..round % 70 {
                let before = game.clone();
                let disc = Disc::BOTH[random.random_range(0..2)];
                if game.play(disc, Column::ALL[random.random_range(0..COLUMNS)]).is_err() {
                    assert_eq!(game, before, "a refused move changed the game");
                } else if random.random_bool(0.05) && game.can_undo() {
                    game.undo();
                } else if random.random_bool(0.05) {
                    game.note_hint();
                }
            }
            saved.start(game);
            let text = serde_json::to_string(&saved).unwrap();
            assert_eq!(serde_json::from_str::<SavedGames>(&text).unwrap(), saved);
        }
    }
}

//! Games written down as their start and their moves. Reading replays them, so every rule is
//! checked.

use serde::{Deserialize, Serialize};

use super::{Board, COLUMNS, Cell, Column, Disc, Game, Name, Player, ROWS, Shelf};
use crate::score::GameId;
use crate::storage::{Impossible, Record, from_record, to_record};

#[derive(Serialize, Deserialize)]
struct WrittenGame {
    id: GameId,
    players: [Player; 2],
    /// Each column from the bottom up, such as `"xox"`.
    start: [String; COLUMNS],
    first: Disc,
    /// A digit a move.
    moves: String,
    helped: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct WrittenShelf {
    current: Option<WrittenGame>,
    replaced: Vec<WrittenGame>,
    names: [Option<Name>; 2],
}

pub fn check_saved(record: &Record) -> Result<(), Impossible> {
    Shelf::read(record).map(drop)
}

pub fn check_finished(record: &Record) -> Result<(), Impossible> {
    Game::read(record).map(drop)
}

impl Shelf {
    pub fn write(&self) -> Record {
        to_record(&WrittenShelf {
            current: self.current.as_ref().map(WrittenGame::of),
            replaced: self.replaced.iter().map(WrittenGame::of).collect(),
            names: self.names.clone(),
        })
    }

    pub fn read(record: &Record) -> Result<Self, Impossible> {
        let WrittenShelf { current, replaced, names } = from_record(record)?;
        let replaced = replaced.into_iter().map(WrittenGame::replay).collect::<Result<_, _>>()?;
        Ok(Self { current: current.map(WrittenGame::replay).transpose()?, replaced, names })
    }
}

impl Game {
    pub fn write(&self) -> Record {
        to_record(&WrittenGame::of(self))
    }

    pub fn read(record: &Record) -> Result<Self, Impossible> {
        from_record::<WrittenGame>(record)?.replay()
    }
}

impl WrittenGame {
    fn of(game: &Game) -> Self {
        let discs = |column| (0..ROWS).filter_map(move |row| game.start().at(Cell { column, row }));
        Self {
            id: game.id.clone(),
            players: game.players.clone(),
            start: Column::ALL.map(|column| discs(column).map(Disc::symbol).collect()),
            first: game.moves().first().map_or(game.turn(), |first| first.disc),
            moves: game.moves().iter().map(|each| each.cell.column.to_string()).collect(),
            helped: game.helped,
        }
    }

    fn replay(self) -> Result<Game, Impossible> {
        match &self.players {
            [Player::Machine(_), Player::Machine(_)] => return Err(Impossible::Players),
            [Player::Person(name), other] if other.is_called(name.as_str()) => {
                return Err(Impossible::Players);
            }
            _ => {}
        }
        let mut game = Game::new(self.players, stack(&self.start).ok_or(Impossible::Board)?);
        (game.id, game.helped) = (self.id, self.helped);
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

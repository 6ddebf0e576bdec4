//! A whole game: turns, undo, the ending and what it scores.

use std::cmp::Ordering;

use super::{Board, Cell, Column, Disc, Ending, Player};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::random::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NotOnTurn,
    FullColumn(Column),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub disc: Disc,
    pub cell: Cell,
    pub before: Board,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub players: [Player; 2],
    /// A hint or an undo was used.
    pub helped: bool,
    board: Board,
    moves: Vec<Move>,
}

impl Game {
    /// A game that goes on from `board`, which is empty unless it was typed in.
    pub fn new(id: GameId, players: [Player; 2], board: Board) -> Self {
        Self { id, players, helped: false, board, moves: Vec::new() }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn start(&self) -> Board {
        self.moves.first().map_or(self.board, |first| first.before)
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn is_over(&self) -> bool {
        self.board.ending().is_some()
    }

    /// Turns alternate. The first is for the colour with fewer discs, or else black's.
    pub fn turn(&self) -> Disc {
        match (self.moves.last(), self.board.count(Disc::White).cmp(&self.board.count(Disc::Black)))
        {
            (Some(last), _) => last.disc.other(),
            (None, Ordering::Less) => Disc::White,
            (None, _) => Disc::Black,
        }
    }

    /// Two people may let either colour open, if the counts are equal.
    pub fn either_may_open(&self) -> bool {
        let even = self.board.count(Disc::Black) == self.board.count(Disc::White);
        self.moves.is_empty() && even && !self.has_machine()
    }

    pub fn may_move(&self, disc: Disc) -> Result<(), Refusal> {
        match disc {
            _ if self.is_over() => Err(Refusal::GameOver),
            _ if disc == self.turn() || self.either_may_open() => Ok(()),
            _ => Err(Refusal::NotOnTurn),
        }
    }

    /// Where the disc would stop, if the move is legal.
    pub fn allows(&self, disc: Disc, column: Column) -> Result<Cell, Refusal> {
        self.may_move(disc)?;
        self.board.landing(column).ok_or(Refusal::FullColumn(column))
    }

    pub fn play(&mut self, disc: Disc, column: Column) -> Result<(), Refusal> {
        let (cell, before) = (self.allows(disc, column)?, self.board);
        self.board.place(disc, cell);
        self.moves.push(Move { disc, cell, before });
        Ok(())
    }

    pub fn has_machine(&self) -> bool {
        self.players.iter().any(|player| player.level().is_some())
    }

    /// The machine's level, if it has to move now.
    pub fn machine_on_turn(&self) -> Option<Level> {
        self.players[self.turn()].level().filter(|_| !self.is_over())
    }

    fn last_move_by_a_person(&self) -> Option<usize> {
        self.moves.iter().rposition(|each| self.players[each.disc].level().is_none())
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && self.last_move_by_a_person().is_some()
    }

    /// Takes back the last move by a person, and the machine's reply. Returns how many discs.
    /// Panics unless `can_undo`.
    pub fn undo(&mut self) -> usize {
        let Some(index) = self.last_move_by_a_person().filter(|_| self.can_undo()) else {
            panic!("there is no move to undo");
        };
        self.board = self.moves[index].before;
        self.helped = true;
        self.moves.drain(index..).count()
    }

    /// A game typed in already over, or on a board that play cannot give, is not scored.
    pub fn started_fairly(&self) -> bool {
        self.start().ending().is_none() && self.start().oddities().next().is_none()
    }

    /// A person's win over the machine does not count after a hint or an undo.
    pub fn won_with_help(&self) -> bool {
        let beat_machine = |winner: Disc| self.players[winner.other()].level().is_some();
        self.helped
            && matches!(self.board.ending(), Some(Ending::Won(winner, _)) if beat_machine(winner))
    }

    /// Each colour's outcome, if the game is over and counts for the score.
    pub fn scored_outcomes(&self) -> Option<[Outcome; 2]> {
        let black = match self.board.ending()? {
            _ if !self.started_fairly() || self.won_with_help() => return None,
            Ending::BothWon(_) => return None,
            Ending::Won(Disc::Black, _) => Outcome::Win,
            Ending::Won(Disc::White, _) => Outcome::Loss,
            Ending::Draw => Outcome::Draw,
        };
        Some([black, black.reversed()])
    }
}

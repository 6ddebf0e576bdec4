//! A whole game: turns, undo, the ending and what it scores.

use super::board::{Board, Ending};
use super::cell::{Cell, Column};
use super::player::{Disc, Player, Strength};
use crate::common::{GameId, Name, Outcome, Ply, PlySet, Rung};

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
    /// True if a hint or an undo was used.
    pub helped: bool,
    /// The moves that were made after a hint.
    pub hinted: PlySet,
    /// The moves that were made in place of one taken back.
    pub undone: PlySet,
    /// True for an exercise, and for a game typed in with the machine or with its last move.
    pub set_up: bool,
    /// Who is on turn before the first move.
    opener: Disc,
    board: Board,
    moves: Vec<Move>,
}

impl Game {
    /// A game that goes on from `board`, which is empty unless it was typed in.
    pub fn new(players: [Player; 2], board: Board) -> Self {
        Self::with_id(GameId::fresh(), players, board)
    }

    pub fn with_id(id: GameId, players: [Player; 2], board: Board) -> Self {
        let has_fewer = board.count(Disc::White) < board.count(Disc::Black);
        let opener = if has_fewer { Disc::White } else { Disc::Black };
        let (hinted, undone, moves) = Default::default();
        Self { id, players, helped: false, hinted, undone, set_up: false, opener, board, moves }
    }

    /// A game from `start`, after `moves` that are known to be legal.
    pub fn after(players: [Player; 2], start: Board, moves: &[Column]) -> Self {
        let mut game = Self::new(players, start);
        for &column in moves {
            assert_eq!(game.play(game.turn(), column), Ok(()), "{moves:?} are not all legal");
        }
        game
    }

    /// This game as it stood before `ply`, or as it stands if it has not come so far.
    pub fn before(&self, ply: Ply) -> Self {
        let moves = ply.earlier_moves();
        let board = self.moves.get(moves).map_or(self.board, |next| next.before);
        let moves = self.moves.iter().copied().take(moves).collect();
        Self { opener: self.opener(), board, moves, ..self.clone() }
    }

    /// The colour that moved first, or that is to.
    pub fn opener(&self) -> Disc {
        self.moves.first().map_or(self.opener, |first| first.disc)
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

    /// The column of each move, as a digit.
    pub fn line_of_moves(&self) -> String {
        self.moves.iter().map(|each| char::from(b'0' + each.cell.column().number() as u8)).collect()
    }

    pub fn is_over(&self) -> bool {
        self.board.ending().is_some()
    }

    pub fn winner(&self) -> Option<Disc> {
        if let Ending::Won(disc, _) = self.board.ending()? { Some(disc) } else { None }
    }

    /// Turns alternate. The first is for the colour with fewer discs, or else black's.
    pub fn turn(&self) -> Disc {
        self.moves.last().map_or(self.opener, |last| last.disc.other())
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
        self.players.iter().any(|player| player.strength().is_some())
    }

    pub fn seats(&self, name: &Name) -> bool {
        self.players.iter().filter_map(Player::name).any(|seated| seated.matches(name.as_str()))
    }

    /// True only for a game from a release that could join two people who had played each other.
    pub fn has_one_person_twice(&self) -> bool {
        matches!(&self.players, [Player::Person(x), Player::Person(o)] if x.matches(o.as_str()))
    }

    /// A new game never seats an erased player, or one person twice.
    pub fn allows_a_rematch(&self) -> bool {
        !self.has_one_person_twice() && !self.seats(&Name::erased())
    }

    /// Who is playing the ladder, and on which rung.
    pub fn climber(&self) -> Option<(&Name, Rung)> {
        match self.players.iter().find_map(Player::strength)? {
            Strength::Ladder(rung) => Some((self.players.iter().find_map(Player::name)?, rung)),
            Strength::Level(_) => None,
        }
    }

    /// The machine's strength, if it has to move now.
    pub fn machine_on_turn(&self) -> Option<Strength> {
        self.players[self.turn()].strength().filter(|_| !self.is_over())
    }

    fn last_move_by_a_person(&self) -> Option<usize> {
        self.moves.iter().rposition(|each| self.players[each.disc].strength().is_none())
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && self.last_move_by_a_person().is_some()
    }

    /// Takes back the last move by a person, and the machine's reply. Returns their columns.
    /// Panics unless `can_undo`.
    pub fn undo(&mut self) -> Vec<Column> {
        let Some(index) = self.last_move_by_a_person().filter(|_| self.can_undo()) else {
            panic!("there is no move to undo");
        };
        self.board = self.moves[index].before;
        self.helped = true;
        // A later hint may have been about another position, but the same one can be played again.
        let taken_back = Ply(index + 1);
        self.hinted.move_later_ones(taken_back, &mut self.undone);
        self.undone.insert(taken_back);
        self.moves.drain(index..).map(|each| each.cell.column()).collect()
    }

    /// Notes that the next move is made after a hint.
    pub fn note_hint(&mut self) {
        self.helped = true;
        self.hinted.insert(Ply(self.moves.len() + 1));
    }

    /// True for a game from a release that noted that there was help, and not at which moves.
    pub fn has_unknown_help(&self) -> bool {
        self.helped && self.hinted.is_empty() && self.undone.is_empty()
    }

    /// False for a move that was made after a hint or in place of one taken back, or may have been.
    pub fn is_unaided(&self, ply: Ply) -> bool {
        !self.hinted.contains(ply) && !self.undone.contains(ply) && !self.has_unknown_help()
    }

    /// True if `self` has everything that happened in `earlier`, a state of the same game.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.moves.starts_with(&earlier.moves)
            && self.hinted.is_superset(earlier.hinted)
            && self.undone.is_superset(earlier.undone)
    }

    /// A game typed in already over, or on a board that play cannot give, is not scored.
    pub fn started_fairly(&self) -> bool {
        self.start().ending().is_none() && self.start().is_balanced()
    }

    pub fn can_be_scored(&self) -> bool {
        !self.set_up && self.started_fairly()
    }

    /// Whether a hint or an undo would now be what keeps a win from being scored.
    pub fn help_would_cost(&self) -> bool {
        self.has_machine() && self.can_be_scored() && !self.helped && !self.is_over()
    }

    /// A person's win over the machine does not count after a hint or an undo.
    pub fn won_with_help(&self) -> bool {
        let beat_machine = |winner: Disc| self.players[winner.other()].strength().is_some();
        self.helped && self.winner().is_some_and(beat_machine)
    }

    /// Each colour's outcome, if the game is over and counts for the score.
    pub fn scored_outcomes(&self) -> Option<[Outcome; 2]> {
        self.outcomes().filter(|_| self.can_be_scored() && !self.won_with_help())
    }

    /// How the game has ended for black and for white.
    pub fn outcomes(&self) -> Option<[Outcome; 2]> {
        let black = match self.board.ending()? {
            Ending::BothWon(_) => return None,
            Ending::Won(Disc::Black, _) => Outcome::Win,
            Ending::Won(Disc::White, _) => Outcome::Loss,
            Ending::Draw => Outcome::Draw,
        };
        Some([black, black.reversed()])
    }
}

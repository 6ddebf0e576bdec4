//! A single game, or one hand of a match: turns, drawing, passing and the ending.

use super::deal::{Deal, HAND_SIZE, Seat};
use super::moves::{Board, Ends, Move, Moves};
use super::scoring::{Showdown, Standing};
use super::tile::Tile;
use super::tile_set::TileSet;
use crate::common::{Outcome, Ply};

/// What the player on turn asks for. Passing is not here, because it is automatic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Move),
    Draw,
    Resign,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Played(Move),
    Drew(Vec<Tile>),
    Passed,
    Resigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NotInHand(Tile),
    FitsNeither(Tile, Ends),
    FitsOtherSide(Tile),
    MustPlay,
    TapicuOnEmptyBoard,
    TapicuOnEqualEnds,
    TapicuLacks(TileSet),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deal: Deal,
    /// How many tiles have left the deal.
    dealt: usize,
    hands: [TileSet; 2],
    board: Board,
    turn: Seat,
    log: Vec<(Seat, Event)>,
    /// The match as it stood before this hand. A single game has none.
    standing: Option<Standing>,
}

impl Game {
    /// The hand that a match plays at `standing`, or with none, a single game.
    pub fn new(deal: Deal, standing: Option<Standing>) -> Self {
        let hand =
            |seat: usize| deal.tiles()[seat * HAND_SIZE..][..HAND_SIZE].iter().copied().collect();
        Self {
            hands: [hand(0), hand(1)],
            deal,
            dealt: 2 * HAND_SIZE,
            board: Board::default(),
            turn: standing.map_or(Seat::User, Standing::opener),
            log: Vec::new(),
            standing,
        }
    }

    /// The same game before its first move.
    pub fn restarted(&self) -> Self {
        Self::new(self.deal.clone(), self.standing)
    }

    pub fn standing(&self) -> Option<Standing> {
        self.standing
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn hand(&self, seat: Seat) -> TileSet {
        self.hands[seat]
    }

    pub fn boneyard(&self) -> &[Tile] {
        &self.deal.tiles()[self.dealt..]
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn turn(&self) -> Seat {
        self.turn
    }

    pub fn log(&self) -> &[(Seat, Event)] {
        &self.log
    }

    /// The actions that lead from the deal to this state.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.log.iter().filter_map(|(_, event)| match event {
            Event::Played(play) => Some(Action::Play(*play)),
            Event::Drew(_) => Some(Action::Draw),
            Event::Resigned => Some(Action::Resign),
            Event::Passed => None,
        })
    }

    /// Each action, with the game just before it.
    pub fn replay(&self) -> impl Iterator<Item = (Self, Action)> {
        self.actions().scan(self.restarted(), |game, action| {
            let before = game.clone();
            game.act_legally(action);
            Some((before, action))
        })
    }

    /// Each of the user's plays, with its number and the game just before it.
    pub fn users_plays(&self) -> impl Iterator<Item = (Ply, (Self, Move))> {
        Ply::all().zip(self.replay().filter_map(|(before, action)| match action {
            Action::Play(play) if before.turn == Seat::User => Some((before, play)),
            _ => None,
        }))
    }

    /// This game as it stood before `ply`, or as it stands if it has not come so far.
    pub fn before(&self, ply: Ply) -> Self {
        self.users_plays().nth(ply.earlier_moves()).map_or(self.clone(), |(_, (before, _))| before)
    }

    pub fn count_users_plays(&self) -> usize {
        self.log.iter().filter(|entry| matches!(entry, (Seat::User, Event::Played(_)))).count()
    }

    pub fn moves(&self, seat: Seat) -> Moves {
        Moves::of(self.hands[seat], self.board.ends())
    }

    /// Both players hold tiles, neither can play, and there is nothing to draw.
    pub fn is_closed(&self) -> bool {
        let stuck = |seat: Seat| !self.hands[seat].is_empty() && self.must_pass(seat);
        stuck(Seat::User) && stuck(Seat::Machine)
    }

    /// How the game or the hand ended for `seat`, once it has.
    pub fn outcome(&self, seat: Seat) -> Option<Outcome> {
        match self.resigner() {
            Some(who) if who == seat => Some(Outcome::Loss),
            Some(_) => Some(Outcome::Win),
            None => self.showdown(seat).map(Showdown::outcome),
        }
    }

    /// The match with this hand's points, once the hand has been played to its end.
    pub fn standing_after(&self) -> Option<Standing> {
        Some(self.standing?.after(self.showdown(Seat::User)?))
    }

    /// Where the next hand starts, if this one is over and its match is not.
    pub fn next_standing(&self) -> Option<Standing> {
        self.standing_after().filter(|after| after.is_open())
    }

    /// How the single game or the whole match ended for `seat`, once it has. Whoever takes the last
    /// hand takes the match, and whoever resigns a hand resigns the match.
    pub fn final_outcome(&self, seat: Seat) -> Option<Outcome> {
        self.outcome(seat).filter(|_| self.next_standing().is_none())
    }

    /// Both hands from the side of `seat`, once play has reached its end.
    pub fn showdown(&self, seat: Seat) -> Option<Showdown> {
        let (hand, rival) = (self.hands[seat], self.hands[seat.other()]);
        (hand.is_empty() || rival.is_empty() || self.is_closed())
            .then_some(Showdown { hand, rival })
    }

    pub fn resigner(&self) -> Option<Seat> {
        self.log.last().filter(|(_, event)| *event == Event::Resigned).map(|&(seat, _)| seat)
    }

    /// Whether a player went out with a tile that matched two different ends.
    pub fn is_capicua(&self) -> bool {
        let Some((seat, Event::Played(Move::Lay(tile, _)))) = self.log.last() else { return false };
        // Such a tile is no double, and laying it makes the ends equal.
        let has_equal_ends = self.board.ends().is_some_and(|ends| !ends.differ());
        self.hands[*seat].is_empty() && !tile.is_double() && has_equal_ends
    }

    pub fn is_over(&self) -> bool {
        self.outcome(Seat::User).is_some()
    }

    /// The tapicú of the player on turn, or what it lacks.
    pub fn tapicu(&self) -> Result<Move, Refusal> {
        let ends = self.board.ends().ok_or(Refusal::TapicuOnEmptyBoard)?;
        self.moves(self.turn).tapicu().ok_or(if ends.differ() {
            Refusal::TapicuLacks(ends.doubles() - self.hands[self.turn])
        } else {
            Refusal::TapicuOnEqualEnds
        })
    }

    /// Whether the player on turn may do `action`.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        match action {
            _ if self.is_over() => Err(Refusal::GameOver),
            Action::Resign => Ok(()),
            Action::Draw if self.can_play(self.turn) => Err(Refusal::MustPlay),
            Action::Draw => Ok(()),
            Action::Play(play @ Move::Tapicu(_)) if self.tapicu()? == play => Ok(()),
            Action::Play(play @ Move::Tapicu(_)) => Err(Refusal::TapicuLacks(play.tiles())),
            Action::Play(Move::Lay(tile, side)) => match self.board.ends() {
                _ if !self.hands[self.turn].contains(tile) => Err(Refusal::NotInHand(tile)),
                Some(ends) if !ends.fitting().contains(tile) => {
                    Err(Refusal::FitsNeither(tile, ends))
                }
                Some(ends) if !tile.has(ends.on(side)) => Err(Refusal::FitsOtherSide(tile)),
                _ => Ok(()),
            },
        }
    }

    /// Does `action` for the player on turn, and any pass that follows. Returns what happened.
    pub fn act(&mut self, action: Action) -> Result<&[(Seat, Event)], Refusal> {
        self.allows(action)?;
        let (seat, logged) = (self.turn, self.log.len());
        let event = match action {
            Action::Play(play) => {
                self.hands[seat] -= play.tiles();
                self.board.lay(play);
                self.turn = seat.other();
                Event::Played(play)
            }
            Action::Draw => Event::Drew(self.draw_until_playable()),
            Action::Resign => Event::Resigned,
        };
        self.log.push((seat, event));
        if !self.is_over() && self.must_pass(self.turn) {
            self.log.push((self.turn, Event::Passed));
            self.turn = self.turn.other();
        }
        Ok(&self.log[logged..])
    }

    /// `act`, for an action that is known to be legal. Panics if it is refused.
    pub fn act_legally(&mut self, action: Action) -> &[(Seat, Event)] {
        self.act(action).unwrap_or_else(|refusal| panic!("{action:?} is refused: {refusal:?}"))
    }

    fn can_play(&self, seat: Seat) -> bool {
        !self.moves(seat).playable().is_empty()
    }

    fn must_pass(&self, seat: Seat) -> bool {
        self.boneyard().is_empty() && !self.can_play(seat)
    }

    fn draw_until_playable(&mut self) -> Vec<Tile> {
        let mut drawn = Vec::new();
        while let (Some(&tile), false) = (self.boneyard().first(), self.can_play(self.turn)) {
            self.dealt += 1;
            self.hands[self.turn] |= tile;
            drawn.push(tile);
        }
        drawn
    }
}

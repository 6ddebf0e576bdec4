//! A whole game: turns, drawing, passing and the ending.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

use rand::seq::SliceRandom;

use super::{Board, Ends, Move, Moves, Tile, TileSet};
use crate::outcome::Outcome;
use crate::random::Random;

pub const HAND_SIZE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    User,
    Machine,
}

impl Seat {
    pub fn other(self) -> Self {
        match self {
            Self::User => Self::Machine,
            Self::Machine => Self::User,
        }
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

/// The 28 tiles in order: the user's seven, the machine's seven, and the boneyard as it is drawn.
/// Drawing in turn from a shuffled pile is drawing at random, and restarting cannot change a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal(Vec<Tile>);

impl Deal {
    pub fn shuffled(random: &mut Random) -> Self {
        let mut tiles: Vec<Tile> = TileSet::ALL.iter().collect();
        tiles.shuffle(random);
        Self(tiles)
    }

    /// `None` unless `tiles` are the 28, once each.
    pub fn stacked(tiles: Vec<Tile>) -> Option<Self> {
        let complete = tiles.iter().copied().collect::<TileSet>() == TileSet::ALL;
        (complete && tiles.len() == Tile::COUNT).then_some(Self(tiles))
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }
}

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

/// How a closed game ends for the holder of `hand`: fewer points win.
pub fn closed_outcome(hand: TileSet, rival: TileSet) -> Outcome {
    match hand.points().cmp(&rival.points()) {
        Ordering::Less => Outcome::Win,
        Ordering::Equal => Outcome::Draw,
        Ordering::Greater => Outcome::Loss,
    }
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
}

impl Game {
    pub fn new(deal: Deal) -> Self {
        let hand = |seat: usize| deal.0[seat * HAND_SIZE..][..HAND_SIZE].iter().copied().collect();
        Self {
            hands: [hand(0), hand(1)],
            deal,
            dealt: 2 * HAND_SIZE,
            board: Board::default(),
            turn: Seat::User,
            log: Vec::new(),
        }
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn hand(&self, seat: Seat) -> TileSet {
        self.hands[seat]
    }

    pub fn boneyard(&self) -> &[Tile] {
        &self.deal.0[self.dealt..]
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

    pub fn moves(&self, seat: Seat) -> Moves {
        Moves::of(self.hands[seat], self.board.ends())
    }

    /// Both players hold tiles, neither can play, and there is nothing to draw.
    pub fn is_closed(&self) -> bool {
        let stuck = |seat: Seat| !self.hands[seat].is_empty() && self.must_pass(seat);
        stuck(Seat::User) && stuck(Seat::Machine)
    }

    /// How the game ended for `seat`, once it has.
    pub fn outcome(&self, seat: Seat) -> Option<Outcome> {
        let (hand, rival) = (self.hands[seat], self.hands[seat.other()]);
        match self.log.last() {
            Some((who, Event::Resigned)) if *who == seat => Some(Outcome::Loss),
            Some((_, Event::Resigned)) => Some(Outcome::Win),
            _ if hand.is_empty() => Some(Outcome::Win),
            _ if rival.is_empty() => Some(Outcome::Loss),
            _ => self.is_closed().then(|| closed_outcome(hand, rival)),
        }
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

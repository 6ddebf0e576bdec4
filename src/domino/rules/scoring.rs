//! Who wins a hand and by how many points, and the standing of a match to 100.
//!
//! A match is its current hand and the standing before that hand. The standing after it is always
//! worked out from those two, so a hand's points cannot be lost or added twice.

use std::cmp::Ordering;

use super::deal::Seat;
use super::tile_set::TileSet;
use crate::common::Outcome;

/// What a player and the rival hold when one has gone out, or the game is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Showdown {
    pub hand: TileSet,
    pub rival: TileSet,
}

impl Showdown {
    /// Going out wins, even against a lone double blank. In a closed game, fewer points win.
    pub fn outcome(self) -> Outcome {
        if self.hand.is_empty() {
            return Outcome::Win;
        }
        if self.rival.is_empty() {
            return Outcome::Loss;
        }
        match self.hand.points().cmp(&self.rival.points()) {
            Ordering::Less => Outcome::Win,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Loss,
        }
    }

    /// What the hand scores in a match: the loser's points. Negative if they go to the rival.
    pub fn points(self) -> i16 {
        match self.outcome() {
            Outcome::Win => self.rival.points().into(),
            Outcome::Draw => 0,
            Outcome::Loss => -i16::from(self.hand.points()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The hand that is played at this standing, counted from 1.
    hand_number: u64,
    points: [i16; 2],
}

impl Standing {
    /// The points that win a match.
    pub const TARGET: i16 = 100;
    pub const START: Self = Self { hand_number: 1, points: [0; 2] };

    /// `None` unless a match could go on from here. `points` go by seat.
    pub fn new(hand_number: u64, points: [i16; 2]) -> Option<Self> {
        Some(Self { hand_number, points }).filter(|it| it.is_open() && hand_number >= 1)
    }

    pub fn hand_number(self) -> u64 {
        self.hand_number
    }

    pub fn points(self, seat: Seat) -> i16 {
        self.points[seat]
    }

    /// The points that `seat` still has to score.
    pub fn needs(self, seat: Seat) -> i16 {
        Self::TARGET - self.points[seat]
    }

    pub fn opener(self) -> Seat {
        if self.hand_number.is_multiple_of(2) { Seat::Machine } else { Seat::User }
    }

    /// The standing after a hand that has ended in this showdown for the user.
    pub fn after(mut self, user: Showdown) -> Self {
        let points = user.points();
        self.points[if points > 0 { Seat::User } else { Seat::Machine }] += points.abs();
        Self { hand_number: self.hand_number.saturating_add(1), ..self }
    }

    /// True until a player has reached the target.
    pub fn is_open(self) -> bool {
        self.points.iter().all(|each| (0..Self::TARGET).contains(each))
    }
}

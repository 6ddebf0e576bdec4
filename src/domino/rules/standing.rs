//! A match to 100: its points, and who opens.
//!
//! A match is its current hand and the standing before that hand. The standing after it is always
//! worked out from those two, so a hand's points cannot be lost or added twice.

use super::seat::Seat;
use super::showdown::Showdown;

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

//! A match to 100: its points, who opens, and when it is over.
//!
//! A match is its current hand and the standing before that hand. The standing after it is always
//! worked out from those two, so a hand's points cannot be lost or added twice.

use super::game::Game;
use super::seat::Seat;
use crate::outcome::Outcome;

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
        let is_open = points.iter().all(|each| (0..Self::TARGET).contains(each));
        (is_open && hand_number >= 1).then_some(Self { hand_number, points })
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
}

impl Game {
    /// The match with this hand's points, once the hand has been played to its end.
    pub fn standing_after(&self) -> Option<Standing> {
        let Standing { hand_number, mut points } = self.standing()?;
        for seat in [Seat::User, Seat::Machine] {
            points[seat] += self.showdown(seat)?.points().max(0);
        }
        Some(Standing { hand_number: hand_number.saturating_add(1), points })
    }

    /// Where the next hand starts, if this one is over and its match is not.
    pub fn next_standing(&self) -> Option<Standing> {
        self.standing_after().and_then(|after| Standing::new(after.hand_number, after.points))
    }

    /// How the single game or the whole match ended for `seat`, once it has. Whoever takes the last
    /// hand takes the match, and whoever resigns a hand resigns the match.
    pub fn final_outcome(&self, seat: Seat) -> Option<Outcome> {
        self.outcome(seat).filter(|_| self.next_standing().is_none())
    }
}

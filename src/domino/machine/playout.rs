//! An imagined game with every tile placed, small enough to copy and played without allocation.

use rand::RngExt;

use super::{Policy, Public, Skill};
use crate::domino::rules::{Move, Seat, Sighting, TileSet, closed_outcome};
use crate::outcome::Outcome;
use crate::random::Random;

#[derive(Clone, Copy)]
pub struct Table {
    pub public: Public,
    pub hands: [TileSet; 2],
    /// The boneyard, drawn from place `public.boneyard - 1` down.
    pile: [TileSet; Public::START.boneyard],
}

impl Table {
    /// Gives `hand` to the player on turn and `rival` to the other, and shuffles the rest.
    pub fn new(public: Public, hand: TileSet, rival: TileSet, random: &mut Random) -> Self {
        let mut hands = [rival; 2];
        hands[public.turn] = hand;
        let mut pile = [TileSet::EMPTY; Public::START.boneyard];
        for (place, tile) in (0..pile.len()).zip((TileSet::ALL - public.laid - hand - rival).iter())
        {
            pile[place] = tile.into();
            pile.swap(place, random.random_range(0..=place as u32) as usize);
        }
        Self { public, hands, pile }
    }

    /// The start of a game whose boneyard is drawn in the order given.
    #[cfg(test)]
    pub fn stacked(
        user: TileSet,
        machine: TileSet,
        boneyard: &[crate::domino::rules::Tile],
    ) -> Self {
        let pile = std::array::from_fn(|place| boneyard[boneyard.len() - 1 - place].into());
        Self { public: Public::START, hands: [user, machine], pile }
    }

    pub fn hand(&self) -> TileSet {
        self.hands[self.public.turn]
    }

    /// Makes `play`, then any draws and passes, until someone can move or the game is over.
    #[inline]
    pub fn after(mut self, play: Move) -> Self {
        self.hands[self.public.turn] -= play.tiles();
        self.public.see(Sighting::Played(play));
        let fitting = self.public.fitting();
        if self.hand().meets(fitting) || self.hands[self.public.turn.other()].is_empty() {
            return self;
        }
        let mut left = self.public.boneyard;
        while left > 0 && !self.hand().meets(fitting) {
            left -= 1;
            self.hands[self.public.turn] |= self.pile[left];
        }
        self.public.see(Sighting::Drew(self.public.boneyard - left));
        if !self.hand().meets(fitting) {
            self.public.see(Sighting::Passed);
        }
        self
    }

    pub fn outcome(&self, seat: Seat) -> Option<Outcome> {
        let (hand, rival) = (self.hands[seat], self.hands[seat.other()]);
        match (hand.is_empty(), rival.is_empty()) {
            (true, _) => Some(Outcome::Win),
            (_, true) => Some(Outcome::Loss),
            _ if self.hand().meets(self.public.fitting()) => None,
            _ => Some(closed_outcome(hand, rival)),
        }
    }

    /// The outcome for `seat` when `choose` makes every move.
    #[inline]
    pub fn finish(mut self, seat: Seat, mut choose: impl FnMut(&Self) -> Option<Move>) -> Outcome {
        loop {
            match self.outcome(seat).ok_or_else(|| choose(&self)) {
                Ok(outcome) => return outcome,
                Err(Some(play)) => self = self.after(play),
                // Declining to move is resigning.
                Err(None) if self.public.turn == seat => return Outcome::Loss,
                Err(None) => return Outcome::Win,
            }
        }
    }

    /// The outcome for the player on turn, who makes `play` and then the policy's best moves,
    /// against a rival of `skill`. Each player looks only at their own hand.
    pub fn play_out(self, play: Move, policy: Policy, skill: Skill, mut random: Random) -> Outcome {
        let seat = self.public.turn;
        self.after(play).finish(seat, |table| {
            if table.public.turn == seat {
                policy.best(&table.public, table.hand())
            } else {
                policy.sample(&table.public, table.hand(), skill, &mut random)
            }
        })
    }
}

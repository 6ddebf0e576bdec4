//! Play-outs: imagined games, played to the end by the policy.
//!
//! Solving their endings exactly would cost time and win no more games. More play-outs or a wider
//! network would add little or nothing.

use rand::RngExt;

use crate::common::Random;
use crate::domino::machine::public::Public;
use crate::domino::machine::style::{Policy, Style};
use crate::domino::rules::{Move, Seat, Showdown, Sighting, TileSet};

/// A determinisation: a game with a place for every hidden tile. It is small enough to copy, and is
/// played without allocation.
#[derive(Clone, Copy)]
pub struct World {
    pub public: Public,
    pub hands: [TileSet; 2],
    /// The boneyard, drawn from place `public.boneyard - 1` down.
    pile: [TileSet; Public::START.boneyard],
}

impl World {
    /// Gives `hand` to the player on turn and `rival` to the other, and shuffles the rest.
    pub fn new(public: Public, hand: TileSet, rival: TileSet, random: &mut Random) -> Self {
        let mut hands = [rival; 2];
        hands[public.turn] = hand;
        let mut pile = [TileSet::EMPTY; Public::START.boneyard];
        let boneyard = TileSet::ALL - public.laid - hand - rival;
        assert_eq!(boneyard.len(), public.boneyard, "the hands do not fit the game");
        // A Fisher-Yates shuffle, made as the tiles arrive.
        for (place, tile) in boneyard.iter().enumerate() {
            pile[place] = tile.into();
            pile.swap(place, random.random_range(0..=place as u32) as usize);
        }
        Self { public, hands, pile }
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

    /// Both hands from the side of `seat`, once the game is over.
    #[inline]
    pub fn showdown(&self, seat: Seat) -> Option<Showdown> {
        let (hand, rival) = (self.hands[seat], self.hands[seat.other()]);
        let is_over =
            hand.is_empty() || rival.is_empty() || !self.hand().meets(self.public.fitting());
        is_over.then_some(Showdown { hand, rival })
    }

    /// The ending for `seat` when `choose` makes every move. It is asked only if there is one.
    #[inline]
    pub fn finish(mut self, seat: Seat, mut choose: impl FnMut(&Self) -> Option<Move>) -> Showdown {
        loop {
            if let Some(showdown) = self.showdown(seat) {
                return showdown;
            }
            let Some(play) = choose(&self) else {
                panic!("no move was chosen from {:?}", self.hand())
            };
            self = self.after(play);
        }
    }

    /// The ending for `seat`, who makes the policy's best moves against a rival of `style`. Each
    /// player looks only at their own hand.
    #[inline]
    pub fn play_out(
        self,
        seat: Seat,
        policy: Policy,
        style: &Style,
        random: &mut Random,
    ) -> Showdown {
        self.finish(seat, |world| match world.public.turn == seat {
            true => policy.best(&world.public, world.hand()),
            false => policy.sample(&world.public, world.hand(), style, random),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::rules::Action;
    use crate::domino::rules::testing::random_game;

    #[test]
    fn an_imagined_world_follows_the_rules_of_the_real_one() {
        for states in (0..500).map(random_game) {
            let (first, last) = (&states[0], &states[states.len() - 1]);
            let mut pile = [TileSet::EMPTY; Public::START.boneyard];
            pile.iter_mut()
                .zip(first.boneyard().iter().rev())
                .for_each(|(it, &tile)| *it = tile.into());
            let hands = [Seat::User, Seat::Machine].map(|seat| first.hand(seat));
            let mut world = World { public: Public::of(&first.view()), hands, pile };
            for action in last.actions() {
                if let Action::Play(play) = action {
                    assert!(world.showdown(Seat::User).is_none());
                    world = world.after(play);
                }
            }
            assert_eq!(world.hands, [last.hand(Seat::User), last.hand(Seat::Machine)]);
            assert_eq!(world.showdown(Seat::User).map(Showdown::outcome), last.outcome(Seat::User));
        }
    }
}

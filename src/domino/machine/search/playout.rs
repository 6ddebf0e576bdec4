//! Play-outs: imagined games, played to the end by the policy.

use rand::RngExt;

use crate::domino::machine::public::Public;
use crate::domino::machine::style::policy::Policy;
use crate::domino::machine::style::softmax::Style;
use crate::domino::rules::{Game, Move, Seat, Showdown, Sighting, TileSet};
use crate::random::Random;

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

    /// A real game, with every tile where it is: for measuring, and never for choosing a move.
    pub fn of(game: &Game) -> Self {
        let mut pile = [TileSet::EMPTY; Public::START.boneyard];
        for (place, &tile) in game.boneyard().iter().rev().enumerate() {
            pile[place] = tile.into();
        }
        let hands = [Seat::User, Seat::Machine].map(|seat| game.hand(seat));
        Self { public: Public::of(&game.view()), hands, pile }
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

    /// The ending for `seat`, when every move is `next_move`.
    pub fn play_out(
        self,
        seat: Seat,
        policy: Policy,
        style: &Style,
        random: &mut Random,
    ) -> Showdown {
        self.finish(seat, |world| world.next_move(seat, policy, style, random))
    }

    /// The policy's best move for `seat`, or a move of `style` for the rival. Each player looks
    /// only at their own hand.
    #[inline]
    pub fn next_move(
        &self,
        seat: Seat,
        policy: Policy,
        style: &Style,
        random: &mut Random,
    ) -> Option<Move> {
        if self.public.turn == seat {
            policy.best(&self.public, self.hand())
        } else {
            policy.sample(&self.public, self.hand(), style, random)
        }
    }
}

//! Players that move without search: by the network's best rating, or by a style.

use rand::RngExt;

use super::{ByTrait, Style, Trait, traits};
use crate::common::Random;
use crate::domino::machine::network::Network;
use crate::domino::machine::network::features::Outlook;
use crate::domino::machine::public::Public;
use crate::domino::rules::{Move, Moves, TileSet};

#[derive(Clone, Copy)]
pub struct Policy<'a>(pub &'a Network);

impl Policy<'_> {
    pub fn tuned() -> Self {
        Self(Network::tuned())
    }

    pub fn worth(self, outlook: &Outlook, play: Move) -> f32 {
        self.0.worth(&outlook.after(play))
    }

    /// The move that the network likes best for the player on turn, who holds `hand`.
    pub fn best(self, public: &Public, hand: TileSet) -> Option<Move> {
        let mut moves = Moves::of(hand, public.ends);
        if !moves.is_choice() {
            return moves.next();
        }
        let outlook = Outlook::new(public, hand);
        let rated = moves.map(|play| (self.worth(&outlook, play), play));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, play)| play)
    }

    /// A move as a player of `style` would pick it.
    pub fn sample(
        self,
        public: &Public,
        hand: TileSet,
        style: &Style,
        random: &mut Random,
    ) -> Option<Move> {
        let mut moves = Moves::of(hand, public.ends);
        if !moves.is_choice() {
            return moves.next();
        }
        let odds = self.odds(public, hand, style);
        let mut left = random.random::<f32>() * odds.iter().sum::<f32>();
        let mut chosen = None;
        for (play, odds) in moves.zip(odds) {
            chosen = Some(play);
            left -= odds;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }

    /// The chance that `sample` gives `play`.
    pub fn likelihood(self, public: &Public, hand: TileSet, style: &Style, play: Move) -> f32 {
        let mut moves = Moves::of(hand, public.ends);
        if !moves.is_choice() {
            return 1.0;
        }
        let (odds, play) = (self.odds(public, hand, style), play.canonical(public.ends));
        let Some(index) = moves.position(|each| each == play) else {
            panic!("{play:?} cannot be played from {hand:?}");
        };
        odds[index] / odds.iter().sum::<f32>()
    }

    /// The traits of each move of the player on turn.
    pub fn traits_of_moves(self, public: &Public, hand: TileSet) -> Vec<ByTrait> {
        let outlook = Outlook::new(public, hand);
        let of_move = |play| traits(public, hand, play, self.worth(&outlook, play));
        Moves::of(hand, public.ends).map(of_move).collect()
    }

    /// The odds of the moves, in their order, and then zeros.
    fn odds(self, public: &Public, hand: TileSet, style: &Style) -> [f32; Moves::MOST] {
        // The network is the slowest trait to compute, and many styles give it no weight.
        let outlook = (style.weight(Trait::Network) != 0.0).then(|| Outlook::new(public, hand));
        let (mut odds, mut count) = ([0.0; Moves::MOST], 0);
        for play in Moves::of(hand, public.ends) {
            let worth = outlook.as_ref().map_or(0.0, |outlook| self.worth(outlook, play));
            odds[count] = style.appeal(&traits(public, hand, play, worth));
            count += 1;
        }
        style.turn_into_odds(&mut odds[..count]);
        odds
    }
}

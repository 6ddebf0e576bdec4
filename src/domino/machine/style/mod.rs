//! How a player chooses moves without search: by the network's best rating, or by a style.
//!
//! A *trait* is a number that describes a move, and depends only on what its player knows. A
//! *style* is a softmax over weighted traits, with a share of random moves.
//!
//! - `learning`: the styles that explain past games.
//! - `habit`: what can be said of those styles in a player's words.

pub mod habit;
pub mod learning;

use rand::RngExt;

use super::network::Network;
use super::network::counting::TileCounter;
use super::network::features::Outlook;
use super::public::Public;
use crate::common::Random;
use crate::domino::rules::{Move, Moves, Pip, TileSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    /// The points laid.
    Points,
    /// The doubles laid.
    Doubles,
    /// The suits still in the hand.
    Suits,
    /// The tiles kept that fit the new ends.
    Followers,
    /// How many of the two new ends the hand can follow.
    EndsFollowed,
    /// How few of the unseen tiles fit the new ends.
    Blocking,
    /// `Blocking`, leaving out the suits that the rival has drawn for.
    BlockingByMemory,
    /// The network's rating.
    Network,
}

/// A number for each trait, in the order of `Trait::ALL`.
pub type ByTrait = [f32; Trait::COUNT];

impl Trait {
    pub const COUNT: usize = 8;
    pub const ALL: [Self; Self::COUNT] = {
        use Trait::*;
        [Points, Doubles, Suits, Followers, EndsFollowed, Blocking, BlockingByMemory, Network]
    };

    /// About how much the moves of one turn differ in it.
    pub fn usual_gap(self) -> f32 {
        match self {
            Self::Points => 3.0,
            Self::Doubles | Self::Suits | Self::EndsFollowed => 0.5,
            Self::Followers => 1.0,
            Self::Blocking | Self::BlockingByMemory => 2.0,
            Self::Network => 0.06,
        }
    }
}

/// The traits of `play` for the player on turn, who holds `hand`. The network's rating is slow
/// to work out, so the caller gives it as `worth`.
#[inline]
pub fn traits(public: &Public, hand: TileSet, play: Move, worth: f32) -> ByTrait {
    let (counter, ends) = (TileCounter::shared(), play.ends_after(public.ends));
    let (kept, unseen) = (hand - play.tiles(), TileSet::ALL - public.laid - hand);
    let likely = unseen - public.lacks[public.turn.other()].once;
    let kept_counts = counter.count(kept);
    let is_kept = |pip| usize::from(kept_counts.suit(pip) > 0);
    let fitting = |tiles: TileSet| counter.count(tiles).fitting(tiles, ends) as f32;
    [
        counter.count(play.tiles()).points() as f32,
        play.tiles().iter().filter(|tile| tile.is_double()).count() as f32,
        Pip::sum(is_kept) as f32,
        fitting(kept),
        (is_kept(ends.left) + is_kept(ends.right)) as f32,
        -fitting(unseen),
        -fitting(likely),
        worth,
    ]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// How much the player likes each trait. The larger the weights, the surer the choice.
    pub weights: ByTrait,
    /// The share of moves that are made at random. It is below 1.
    pub lapse: f32,
}

impl Style {
    /// A player who picks any move with equal chance.
    pub const AIMLESS: Self = Self { weights: [0.0; Trait::COUNT], lapse: 0.0 };

    pub const fn liking(mut self, liked: Trait, weight: f32) -> Self {
        self.weights[liked as usize] = weight;
        self
    }

    /// One of `styles`, each being equally likely.
    pub fn draw<'a>(styles: &'a [Self], random: &mut Random) -> &'a Self {
        &styles[random.random_range(0..styles.len())]
    }

    pub fn weight(&self, of: Trait) -> f32 {
        self.weights[of as usize]
    }

    /// How much the player likes a move with these traits.
    #[inline]
    pub fn appeal(&self, traits: &ByTrait) -> f32 {
        let mut appeal = 0.0;
        for each in Trait::ALL {
            appeal += self.weight(each) * traits[each as usize];
        }
        appeal
    }

    /// Turns the appeals of one turn's moves into odds, which are in proportion to their chances.
    #[inline]
    pub fn turn_into_odds(&self, appeals: &mut [f32]) {
        let top = appeals.iter().copied().fold(f32::MIN, f32::max);
        appeals.iter_mut().for_each(|slot| *slot = power_decay(top - *slot));
        let mean = appeals.iter().sum::<f32>() / appeals.len() as f32;
        appeals.iter_mut().for_each(|odds| *odds += self.lapse * (mean - *odds));
    }
}

/// `(1 + x/8)^-8`, for `x` of 0 or more. It follows `exp(-x)` only while `x` is small, and then has
/// a heavier tail: 0.39 against 0.37 at 1, twice as much at 4, and twelve times as much at 8. So a
/// bad move is rare, and yet never rules a hand out. Plain arithmetic is also quicker than `exp`,
/// and gives the same bits on every platform.
fn power_decay(x: f32) -> f32 {
    let root = 1.0 / (1.0 + x / 8.0);
    let (square, fourth) = (root * root, root * root * (root * root));
    fourth * square * square
}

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

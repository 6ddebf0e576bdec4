//! How a player chooses moves without search. A *trait* is a number that describes a move, and
//! depends only on what its player knows. A *style* is a softmax over weighted traits, with a
//! share of random moves.
//!
//! - `policy`: moves made by a style, or by the network's best rating.
//! - `learning`: the styles that explain past games.
//! - `habit`: what can be said of those styles in a player's words.

pub mod habit;
pub mod learning;
pub mod policy;

use rand::RngExt;

use super::network::counting::TileCounter;
use super::public::Public;
use crate::common::Random;
use crate::domino::rules::{Move, Pip, TileSet};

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

//! What a player may like in a move. Each trait is a number that depends only on what that player
//! knows.

use crate::domino::machine::network::counting::TileCounter;
use crate::domino::machine::public::Public;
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

//! What followed a move in one play-out. The advice finds its reasons in these records.

use super::playout::World;
use crate::domino::rules::{Move, Pip, Showdown, Tile, TileSet};

/// From the side of the player who made the move. Turns are each player's own, and are counted
/// from 1 after the move. A pass is a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sequel {
    /// The importance weight of its deal.
    pub weight: f64,
    pub ending: Showdown,
    /// The number of the last turn.
    pub turns: u8,
    /// The first turn in which no tile of the hand fitted, so that it had to draw or pass.
    pub stuck: Option<u8>,
    pub rival_stuck: Option<u8>,
    /// The doubles that can never be laid, because the rest of their suit is laid and covered.
    pub hanged: TileSet,
}

impl Sequel {
    /// Makes `play`, and then the moves that `choose` gives, until the game is over.
    #[inline]
    pub fn record(
        mut world: World,
        mut play: Move,
        mut choose: impl FnMut(&World) -> Option<Move>,
    ) -> Self {
        let (seat, mut stuck) = (world.public.turn, [None; 2]);
        // Counts the turns of both players, so the rival's are the odd ones.
        let mut plies: u8 = 0;
        loop {
            let (mover, next) = (world.public.turn, world.after(play));
            let can_follow = world.hands[mover.other()].meets(next.public.fitting());
            if !can_follow && !next.hands[mover].is_empty() {
                stuck[mover.other()].get_or_insert((plies + 1).div_ceil(2));
            }
            world = next;
            if let Some(ending) = world.showdown(seat) {
                return Self {
                    weight: 1.0,
                    ending,
                    turns: plies.div_ceil(2),
                    stuck: stuck[seat],
                    rival_stuck: stuck[seat.other()],
                    hanged: hanged_doubles(&world),
                };
            }
            let has_passed = world.public.turn == mover;
            plies += if has_passed { 2 } else { 1 };
            play = choose(&world).unwrap_or_else(|| panic!("no move from {:?}", world.hand()));
        }
    }
}

fn hanged_doubles(World { public, .. }: &World) -> TileSet {
    let is_last_of_suit = |&pip: &Pip| TileSet::suit(pip) - public.laid == Tile::double(pip).into();
    Pip::all().filter(is_last_of_suit).map(Tile::double).collect::<TileSet>() - public.fitting()
}

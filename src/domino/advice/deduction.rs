//! What follows from the rival's draws and passes. Nothing here depends on how the rival plays.

use crate::domino::machine::{Public, Sampler};
use crate::domino::rules::{Pip, Tile, TileSet, View};

/// A chance above this is 1 but for rounding. No uncertain event comes this close.
const CERTAIN: f64 = 1.0 - 1e-12;

/// Whether every hand that the rival may hold lacks the suit. A tile that was drawn later and kept
/// may be of that suit, until the rival's plays show that it has left the hand.
pub fn surely_lacks(view: &View, pip: Pip) -> bool {
    let unseen = view.unseen();
    let ways_without = Sampler::count_ways(view, unseen - TileSet::suit(pip));
    ways_without / Sampler::count_ways(view, unseen) >= CERTAIN
}

/// Whether the rival has drawn for want of the suit, at any time.
pub fn has_drawn_for(view: &View, pip: Pip) -> bool {
    let public = Public::of(view);
    // A suit's double is ruled out only when the whole suit is.
    public.lacks[public.turn.other()].once.contains(Tile::double(pip))
}

/// Whether the rival has drawn for want of the suit, and may have drawn a tile of it since.
pub fn lacked_before_drawing(view: &View, pip: Pip) -> bool {
    has_drawn_for(view, pip) && !surely_lacks(view, pip)
}

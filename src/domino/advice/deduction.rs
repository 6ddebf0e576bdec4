//! What the rival's draws and passes prove, and what its choices suggest.

use crate::domino::machine::{Public, Sampler};
use crate::domino::rules::{Move, Pip, Sighting, Tile, TileSet, View};

/// A chance above this is 1 but for rounding. No uncertain event comes this close.
const CERTAIN: f64 = 1.0 - 1e-12;

/// Whether every hand that the rival may hold lacks the suit. A tile that was drawn later and kept
/// may be of that suit, until the rival's plays show that it has left the hand.
pub fn surely_lacks(view: &View, pip: Pip) -> bool {
    let unseen = view.unseen();
    let ways_without = Sampler::count_ways(view, unseen - TileSet::suit(pip));
    ways_without / Sampler::count_ways(view, unseen) >= CERTAIN
}

/// The suits for want of which the rival has drawn. It may have drawn a tile of one since.
pub fn once_lacked(view: &View) -> impl Iterator<Item = Pip> {
    let public = Public::of(view);
    // A suit's double is ruled out only when the whole suit is.
    Pip::all()
        .filter(move |&pip| public.lacks[public.turn.other()].once.contains(Tile::double(pip)))
}

/// The rival's latest free choice about a suit. A player tends to open a suit that it can follow,
/// and to cover one that it is short of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaning {
    pub pip: Pip,
    /// True if `tile` brought the pip to an end, and false if it covered it.
    pub opened: bool,
    pub tile: Tile,
}

/// A double changes no end, and a tile that was just drawn is no choice. A suit with no
/// unseen tile leaves nothing to guess.
pub fn leaning(view: &View, pip: Pip) -> Option<Leaning> {
    let (rival, mut latest, mut has_drawn) = (Public::of(view).turn.other(), None, false);
    for (before, sighting) in Public::replay(view) {
        if let Sighting::Played(Move::Lay(tile, side)) = sighting
            && before.turn == rival
            && !has_drawn
            && !tile.is_double()
            && TileSet::suit(pip).contains(tile)
        {
            let opened = before.ends.is_none_or(|ends| ends.on(side) != pip);
            latest = Some(Leaning { pip, opened, tile });
        }
        has_drawn = matches!(sighting, Sighting::Drew(_));
    }
    latest.filter(|_| view.unseen().meets(TileSet::suit(pip)))
}

//! The network's input: the state after a move, as its player sees it.
//!
//! `Outlook::describe` is the only list of the features. To add one, add it there, compute it the
//! slow way in `tests/features.rs`, and train again with
//! `tapicu tune --out src/domino/machine/network/policy.bin`. The caps were chosen by judgement.

use super::counting::{SuitCounts, TileCounter};
use super::encoding::{Encoder, Features, Layout, Part, capped, up_to};
use crate::domino::machine::public::Public;
use crate::domino::rules::{Ends, Move, Pip, Side, Tile, TileSet};

/// Where a tile is, as far as the player knows.
const LAID: usize = 0;
const OWN: usize = 1;
const UNSEEN: usize = 2;
/// In place of the tile that joins the two ends, when they are equal.
const NO_SUCH_TILE: usize = 3;

/// What the moves of one turn share: all that the player on turn knows.
pub struct Outlook<'a> {
    public: &'a Public,
    hand: TileSet,
    unseen: TileSet,
    /// The unseen tiles that the rival may hold.
    possible: TileSet,
    possible_counts: SuitCounts,
    possible_len: usize,
    /// What the rival's hand adds up to on average.
    rival_points: usize,
    suits: [RivalSuit; Pip::COUNT],
    counter: &'static TileCounter,
}

/// What is known of the rival's share of one suit.
#[derive(Clone, Copy, Default)]
struct RivalSuit {
    /// The suit's tiles that the rival may hold or, if it surely has none, those in the boneyard.
    out: u8,
    /// 0 if the rival never lacked it, 1 if the rival once did, and 2 if that still holds.
    lacked: u8,
}

/// The player's hand and the ends, once a move is made.
#[derive(Clone, Copy)]
struct AfterMove {
    kept: TileSet,
    kept_counts: SuitCounts,
    ends: Ends,
}

/// The features' names and ranges.
pub fn layout() -> Layout {
    let (mut layout, any_tile) = (Layout::default(), Tile::double(Pip::BLANK));
    Outlook::new(&Public::START, any_tile.into())
        .describe(Move::Lay(any_tile, Side::Right), &mut layout);
    layout
}

impl<'a> Outlook<'a> {
    #[inline]
    pub fn new(public: &'a Public, hand: TileSet) -> Self {
        let (counter, rival) = (TileCounter::shared(), public.turn.other());
        let (lacks, unseen) = (public.lacks[rival], TileSet::ALL - public.laid - hand);
        let possible = unseen - lacks.surely;
        let (unseen_counts, possible_counts) = (counter.count(unseen), counter.count(possible));
        let mut suits = [RivalSuit::default(); Pip::COUNT];
        for pip in Pip::all() {
            // A suit's double is ruled out only when the whole suit is.
            let double = Tile::double(pip);
            let (once, surely) = (lacks.once.contains(double), lacks.surely.contains(double));
            let out = if surely { unseen_counts.suit(pip) } else { possible_counts.suit(pip) };
            suits[pip.index()] =
                RivalSuit { out: out as u8, lacked: u8::from(once) + u8::from(surely) };
        }
        let possible_len = possible.len();
        let rival_points = possible_counts.points() * public.held[rival] / possible_len.max(1);
        Self {
            public,
            hand,
            unseen,
            possible,
            possible_counts,
            possible_len,
            rival_points,
            suits,
            counter,
        }
    }

    #[inline(always)]
    pub fn after(&self, play: Move) -> Features {
        let mut features = Features::default();
        self.describe(play, &mut features);
        features
    }

    /// Gives `encoder` every feature of the state after `play`.
    #[inline(always)]
    pub fn describe(&self, play: Move, encoder: &mut impl Encoder) {
        let (kept, ends) = (self.hand - play.tiles(), play.ends_after(self.public.ends));
        let after = AfterMove { kept, kept_counts: self.counter.count(kept), ends };
        let Public { held, turn, boneyard, .. } = *self.public;
        let (own_tiles, rival_tiles) = (held[turn] - play.size(), held[turn.other()]);

        encoder.feature_of_each("suit", Pip::all(), |pip| self.suit(pip, &after));
        let both_ways = [(ends.left, ends.right), (ends.right, ends.left)];
        encoder.feature_of_each("end", both_ways, |(end, other)| self.end(end, other, &after));

        encoder.feature("own hand", [capped(12, "tiles", own_tiles)]);
        encoder.feature("rival hand", [capped(12, "tiles", rival_tiles)]);
        encoder.feature("boneyard", [up_to(14, "tiles", boneyard)]);
        encoder.feature("race", [capped(6, "own", own_tiles), capped(6, "rival", rival_tiles)]);

        let followers = after.kept_counts.fitting(kept, ends);
        let answers = self.possible_counts.fitting(self.possible, ends);
        encoder.feature("fitting", [capped(5, "own", followers), capped(12, "rival", answers)]);

        // In steps of three points, from 24 fewer than the rival (0) to 24 more (16).
        let surplus = after.kept_counts.points() as isize - self.rival_points as isize;
        let steps = ((surplus / 3).clamp(-8, 8) + 8) as usize;
        encoder.feature("points", [up_to(16, "surplus", steps)]);

        let tenths = self.counter.tenths_stuck(self.possible_len, answers, rival_tiles);
        let sevens = boneyard.div_ceil(7);
        encoder.feature("rival stuck", [up_to(10, "tenths", tenths), up_to(2, "boneyard", sevens)]);

        // The tile that has both ends, and so can make them equal.
        let bridge = Tile::new(ends.left, ends.right);
        let place = if ends.differ() { self.place(bridge, kept) } else { NO_SUCH_TILE };
        encoder.feature("bridge", [up_to(3, "place", place)]);

        let lone = Pip::sum(|pip| (after.kept_counts.suit(pip) == 1).into());
        let beyond_the_first = capped(3, "further tiles", own_tiles.saturating_sub(1));
        encoder.feature("lone suits", [capped(3, "suits", lone), beyond_the_first]);
    }

    /// Who has the suit of `pip`, and whether it is on show.
    #[inline(always)]
    fn suit(&self, pip: Pip, after: &AfterMove) -> [Part; 5] {
        let RivalSuit { out, lacked } = self.suits[pip.index()];
        let showing = usize::from(after.ends.left == pip) + usize::from(after.ends.right == pip);
        [
            up_to(2, "ends", showing),
            capped(4, "own", after.kept_counts.suit(pip)),
            capped(6, "out", out.into()),
            up_to(2, "double", self.place(Tile::double(pip), after.kept)),
            up_to(2, "lacked", lacked.into()),
        ]
    }

    /// Where each player's tiles can lead from `end`, and whether ours follow the `other` end.
    #[inline(always)]
    fn end(&self, end: Pip, other: Pip, after: &AfterMove) -> [Part; 5] {
        let own = after.kept_counts;
        // Our own tile is one of the suit that it leads to, so it takes a second to follow it.
        let own_to_held = self.count_leading(after.kept, end, |pip| own.suit(pip) > 1);
        let rival_to_held = self.count_leading(self.possible, end, |pip| own.suit(pip) > 0);
        [
            capped(3, "own", own.suit(end)),
            capped(2, "own to a held suit", own_to_held),
            capped(3, "rival to a held suit", rival_to_held),
            capped(3, "rival elsewhere", self.possible_counts.suit(end) - rival_to_held),
            capped(1, "own of the other end", own.suit(other)),
        ]
    }

    /// How many of `tiles` lead from `end` to another pip that is `wanted`.
    #[inline(always)]
    fn count_leading(&self, tiles: TileSet, end: Pip, wanted: impl Fn(Pip) -> bool) -> usize {
        let leads = self.counter.count(tiles & TileSet::suit(end));
        let leading_to = |pip| usize::from(wanted(pip)) * leads.suit(pip);
        // Taking `end` off afterwards is quicker than a jump that skips it.
        Pip::sum(leading_to) - leading_to(end)
    }

    #[inline(always)]
    fn place(&self, tile: Tile, kept: TileSet) -> usize {
        match (kept.contains(tile), self.unseen.contains(tile)) {
            (true, _) => OWN,
            (_, true) => UNSEEN,
            _ => LAID,
        }
    }
}

//! Describes the state after a move, as its player sees it, for the network.

use std::sync::LazyLock;

use super::Public;
use crate::domino::rules::{Ends, Move, Pip, Tile, TileSet};

/// One active feature for each pip, one for each end, and one for each further group in `SIZES`.
const ACTIVE: usize = Pip::COUNT + 2 + SIZES.len() - 2;

/// How many values each group of features takes, in the order that `Outlook::after` fills them.
const SIZES: [usize; 11] =
    [3 * 5 * 7 * 3 * 3, 4 * 3 * 4 * 4 * 2, 13, 13, 15, 7 * 7, 6 * 13, 17, 11 * 3, 4, 4 * 4];

/// Indexes into one row of weights a feature.
#[derive(Clone, Copy)]
pub struct Features(pub [u16; ACTIVE]);

/// Byte `n` counts a set's tiles of suit `n`, and byte 7 adds up its points.
#[derive(Clone, Copy)]
struct Census([u8; 8]);

/// Looked-up arithmetic. A default x86-64 build has no instruction that counts bits.
struct Tables {
    /// The census of each quarter of a set's 28 bits. Censuses add, as no byte overflows.
    quarters: [[u64; 128]; 4],
    /// In tenths, the chance that `held` tiles out of `pool` miss all of `fitting` given ones.
    stuck: [[[u8; 32]; 16]; 32],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    use std::array::from_fn;
    let census = |set: TileSet| {
        let suits =
            Pip::all().map(|pip| ((set & TileSet::suit(pip)).len() as u64) << (8 * pip.index()));
        suits.sum::<u64>() | u64::from(set.points()) << 56
    };
    let stuck = |pool: usize, fitting: usize, held: usize| {
        let misses = |n: usize| pool.saturating_sub(fitting + n) as f64 / (pool - n) as f64;
        ((0..held.min(pool)).map(misses).product::<f64>() * 10.0).ceil() as u8
    };
    Tables {
        quarters: from_fn(|n| from_fn(|bits| census(TileSet::from_bits((bits << (7 * n)) as u32)))),
        stuck: from_fn(|pool| from_fn(|fitting| from_fn(|held| stuck(pool, fitting, held)))),
    }
});

impl Census {
    fn of(set: TileSet, tables: &Tables) -> Self {
        let quarter = |n: usize| tables.quarters[n][(set.bits() >> (7 * n)) as usize % 128];
        Self((quarter(0) + quarter(1) + quarter(2) + quarter(3)).to_le_bytes())
    }

    fn suit(self, pip: Pip) -> usize {
        self.0[pip.index() % 8].into()
    }

    fn points(self) -> usize {
        self.0[7].into()
    }
}

impl Features {
    pub const COUNT: usize = {
        let (mut total, mut group) = (0, 0);
        while group < SIZES.len() {
            total += SIZES[group];
            group += 1;
        }
        total
    };
}

/// What the moves of one turn share: all that the player on turn knows.
pub struct Outlook<'a> {
    public: &'a Public,
    hand: TileSet,
    unseen: TileSet,
    /// The unseen tiles that the rival may hold.
    possible: TileSet,
    pool: usize,
    likely: Census,
    rival_points: usize,
    /// The part of each pip's feature that the move does not change.
    pips: [u16; Pip::COUNT],
    tables: &'static Tables,
}

impl<'a> Outlook<'a> {
    #[inline]
    pub fn new(public: &'a Public, hand: TileSet) -> Self {
        let (tables, rival) = (&*TABLES, public.turn.other());
        let (lacks, unseen) = (public.lacks[rival], TileSet::ALL - public.laid - hand);
        let possible = unseen - lacks.surely;
        let (hidden, likely) = (Census::of(unseen, tables), Census::of(possible, tables));
        let mut pips = [0; Pip::COUNT];
        for pip in Pip::all() {
            let double = Tile::double(pip);
            let (once, surely) = (lacks.once.contains(double), lacks.surely.contains(double));
            let out = if surely { hidden.suit(pip) } else { likely.suit(pip) };
            let lacked = usize::from(once) + usize::from(surely);
            let place = 2 * usize::from(unseen.contains(double));
            pips[pip.index()] = ((out.min(6) * 3 + place) * 3 + lacked) as u16;
        }
        let pool = possible.len();
        let rival_points = likely.points() * public.held[rival] / pool.max(1);
        Self { public, hand, unseen, possible, pool, likely, rival_points, pips, tables }
    }

    /// The state after `play`.
    #[inline(always)]
    pub fn after(&self, play: Move) -> Features {
        let (kept, ends) = (self.hand - play.tiles(), play.ends_after(self.public.ends));
        let own = Census::of(kept, self.tables);
        let mut active = [0; ACTIVE];
        for pip in Pip::all() {
            active[pip.index()] = self.pip(pip, ends, kept, own);
        }
        active[Pip::COUNT] = (SIZES[0] + self.end(ends.left, ends.right, kept, own)) as u16;
        active[Pip::COUNT + 1] = (SIZES[0] + self.end(ends.right, ends.left, kept, own)) as u16;
        let mut start = SIZES[0];
        for (group, value) in self.totals(play, ends, kept, own).into_iter().enumerate() {
            start += SIZES[group + 1];
            active[Pip::COUNT + 2 + group] = (start + value) as u16;
        }
        Features(active)
    }

    /// How many ends show `pip`, how many of its tiles we hold and how many are out, where its
    /// double is, and whether the rival lacks it. All pips share these weights.
    #[inline(always)]
    fn pip(&self, pip: Pip, ends: Ends, kept: TileSet, own: Census) -> u16 {
        let shown = usize::from(ends.left == pip) + usize::from(ends.right == pip);
        let double = usize::from(kept.contains(Tile::double(pip)));
        self.pips[pip.index()]
            + ((shown * 5 + own.suit(pip).min(4)) * (7 * 3 * 3) + double * 3) as u16
    }

    /// Where `end` can lead: by our tiles, to suits that we would still hold, and by the rival's,
    /// to suits that we hold or lack. And whether we could follow the `other` end.
    #[inline(always)]
    fn end(&self, end: Pip, other: Pip, kept: TileSet, own: Census) -> usize {
        let ours = Census::of(kept & TileSet::suit(end), self.tables);
        let theirs = Census::of(self.possible & TileSet::suit(end), self.tables);
        let (mut again, mut held) = (0, 0);
        for pip in Pip::all() {
            again += usize::from(pip != end && own.suit(pip) > 1) * ours.suit(pip);
            held += usize::from(pip != end && own.suit(pip) > 0) * theirs.suit(pip);
        }
        let (by_us, lacked) =
            (own.suit(end).min(3) * 3 + again.min(2), self.likely.suit(end) - held);
        ((by_us * 4 + held.min(3)) * 4 + lacked.min(3)) * 2 + own.suit(other).min(1)
    }

    /// The features of the hands as wholes.
    #[inline(always)]
    fn totals(
        &self,
        play: Move,
        ends: Ends,
        kept: TileSet,
        own: Census,
    ) -> [usize; SIZES.len() - 2] {
        let (public, bridge) = (self.public, Tile::new(ends.left, ends.right));
        let fitting = |set: TileSet, census: Census| {
            let second = census.suit(ends.right) - usize::from(set.contains(bridge));
            census.suit(ends.left) + if ends.differ() { second } else { 0 }
        };
        let (followers, answers) = (fitting(kept, own), fitting(self.possible, self.likely));
        let (mine, theirs) =
            (public.held[public.turn] - play.size(), public.held[public.turn.other()]);
        let lead = own.points() as i32 - self.rival_points as i32;
        let stuck = usize::from(self.tables.stuck[self.pool % 32][answers % 16][theirs % 32]);
        let bridge_place =
            usize::from(kept.contains(bridge)) + 2 * usize::from(self.unseen.contains(bridge));
        let lone_suits = Pip::all().filter(|&pip| own.suit(pip) == 1).count();
        [
            mine.min(12),
            theirs.min(12),
            public.boneyard,
            mine.min(6) * 7 + theirs.min(6),
            followers.min(5) * 13 + answers.min(12),
            ((lead / 3).clamp(-8, 8) + 8) as usize,
            stuck * 3 + public.boneyard.div_ceil(7),
            if ends.differ() { bridge_place } else { 3 },
            lone_suits.min(3) * 4 + mine.clamp(1, 4) - 1,
        ]
    }
}

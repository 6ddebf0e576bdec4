//! The rules of play that a person can apply by looking and counting. No test here searches.

use crate::common::Course;
use crate::domino::machine::{Public, Sampler};
use crate::domino::rules::{Ends, Move, Pip, Showdown, Sighting, Tile, TileSet, View};

/// A double with fewer companions of its suit in the hand may never find its place.
const SAFE_COMPANIONS: usize = 3;

/// From the one that makes the plainest reason, which is the order in which a player applies them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Principle {
    GoOut,
    Close,
    FewAnswers,
    LayDouble,
    KeepReply,
    CoverSuit,
}

/// What a principle sees in one move.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    TilesLeft(usize),
    /// The only tile that is left, and whether it is sure to fit at the next turn.
    LastTile(Tile, bool),
    /// The final hands, if no tile fits after the move.
    Closes(Option<Showdown>),
    /// The ends, and the unseen tiles that fit them, but for those that the rival's draws rule out.
    Answers(Ends, TileSet),
    /// For each double that the move lays, how many tiles of its suit stay in the hand.
    Doubles(Vec<usize>),
    /// *La firme*: the ends, one or both, of whose suit the player holds all that is left.
    Firm(Vec<Pip>),
    /// The unseen tiles after which the player would have no move.
    Stoppers(TileSet),
    /// The ends whose suit the rival has chosen to open or to cover.
    Leanings(Vec<Leaning>),
}

impl Principle {
    pub const ALL: [Self; 6] = {
        use Principle::*;
        [GoOut, Close, FewAnswers, LayDouble, KeepReply, CoverSuit]
    };

    /// The test of a move.
    pub fn fact(self, view: &View, play: Move) -> Fact {
        let (kept, ends) = (view.hand - play.tiles(), play.ends_after(view.ends));
        let fitting = view.unseen() & ends.fitting();
        let stoppers = || ends.stoppers(fitting, kept);
        match self {
            Self::GoOut => match kept.iter().next() {
                // A rival with one tile may go out first.
                Some(last) if kept.len() == 1 && rivals_tiles(view) > 1 => {
                    Fact::LastTile(last, stoppers().is_empty() && view.closed_by(play).is_none())
                }
                _ => Fact::TilesLeft(kept.len()),
            },
            Self::Close => Fact::Closes(view.closed_by(play).filter(|_| !kept.is_empty())),
            Self::FewAnswers => {
                let lacked = once_lacked(view).filter(|&pip| surely_lacks(view, pip));
                Fact::Answers(ends, fitting - lacked.map(TileSet::suit).collect::<TileSet>())
            }
            Self::LayDouble => {
                let doubles = play.tiles().iter().filter(|tile| tile.is_double());
                let companions = |double: Tile| (kept & TileSet::suit(double.halves().0)).len();
                Fact::Doubles(doubles.map(companions).collect())
            }
            Self::KeepReply => match Vec::from_iter(ends.firm(fitting, kept)) {
                pips if !pips.is_empty() => Fact::Firm(pips),
                _ => Fact::Stoppers(stoppers()),
            },
            Self::CoverSuit => {
                Fact::Leanings(ends.pips().filter_map(|it| leaning(view, it)).collect())
            }
        }
    }
}

impl Course for Principle {
    type Position = View;
    type Move = Move;

    fn moves(view: &View) -> Vec<Move> {
        view.moves().collect()
    }

    fn merit(self, view: &View, play: Move) -> isize {
        self.fact(view, play).merit()
    }
}

impl Fact {
    /// Of two facts of one principle, the greater is the better.
    pub fn merit(&self) -> isize {
        match self {
            Self::TilesLeft(count) => -2 * (*count as isize),
            Self::LastTile(_, is_sure) => -2 + isize::from(*is_sure),
            Self::Closes(ending) => ending.map_or(1, |ending| ending.outcome().halves().into()),
            Self::Answers(_, tiles) | Self::Stoppers(tiles) => -(tiles.len() as isize),
            // Any two doubles count for more than one.
            Self::Doubles(companions) => {
                companions.iter().map(|&count| if count < SAFE_COMPANIONS { 3 } else { 2 }).sum()
            }
            Self::Firm(ends) => ends.len() as isize,
            Self::Leanings(ends) => ends.iter().map(|end| if end.opened { -1 } else { 1 }).sum(),
        }
    }
}

fn rivals_tiles(view: &View) -> usize {
    let public = Public::of(view);
    public.held[public.turn.other()]
}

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

//! The rules of play that a person can apply by looking and counting. No test here searches.

use crate::common::Course;
use crate::domino::machine::{Public, Sampler};
use crate::domino::rules::{Ends, Move, Pip, Showdown, Sighting, Tile, TileSet, View};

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
    /// The only tile that is left, and the unseen tiles after which it would not fit.
    LastTile(Tile, TileSet),
    /// The final hands, if no tile fits after the move.
    Closes(Option<Showdown>),
    /// The ends, and the unseen tiles that fit them, but for those that the rival's draws rule out.
    Answers(Ends, TileSet),
    /// How many doubles the move lays.
    Doubles(usize),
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
                Some(last)
                    if kept.len() == 1
                        && rivals_tiles(view) > 1
                        && view.closed_by(play).is_none() =>
                {
                    Fact::LastTile(last, stoppers())
                }
                _ => Fact::TilesLeft(kept.len()),
            },
            Self::Close => Fact::Closes(view.closed_by(play).filter(|_| !kept.is_empty())),
            Self::FewAnswers => {
                let lacked = once_lacked(view).filter(|&pip| surely_lacks(view, pip));
                Fact::Answers(ends, fitting - lacked.map(TileSet::suit).collect::<TileSet>())
            }
            Self::LayDouble => {
                Fact::Doubles(play.tiles().iter().filter(|it| it.is_double()).count())
            }
            Self::KeepReply => Fact::Stoppers(stoppers()),
            Self::CoverSuit => {
                Fact::Leanings(ends.pips().filter_map(|it| leaning(view, it)).collect())
            }
        }
    }
}

impl Course for Principle {
    type Position = View;
    type Move = Move;

    const COUNTING: Self = Self::FewAnswers;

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
            Self::LastTile(_, stoppers) => -2 + isize::from(stoppers.is_empty()),
            Self::Closes(ending) => ending.map_or(1, |ending| ending.outcome().halves().into()),
            Self::Answers(_, tiles) | Self::Stoppers(tiles) => -(tiles.len() as isize),
            Self::Doubles(count) => *count as isize,
            Self::Leanings(ends) => ends.iter().map(|end| if end.opened { -1 } else { 1 }).sum(),
        }
    }
}

fn rivals_tiles(view: &View) -> usize {
    let public = Public::of(view);
    public.held[public.turn.other()]
}

/// Whether the rival holds every unseen tile, because the boneyard is empty.
pub fn is_hand_known(view: &View) -> bool {
    Public::of(view).boneyard == 0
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

/// The suits that the rival surely lacks, of those that have unseen tiles.
pub fn lacked_suits(view: &View) -> impl Iterator<Item = Pip> {
    Pip::all().filter(|&pip| view.unseen().meets(TileSet::suit(pip)) && surely_lacks(view, pip))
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

/// A double changes no end, and a tile that was just drawn is no choice. There is nothing to guess
/// about a known hand, a suit with no unseen tile, or one that the rival surely lacks.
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
    let is_in_doubt = || !is_hand_known(view) && !surely_lacks(view, pip);
    latest.filter(|_| view.unseen().meets(TileSet::suit(pip)) && is_in_doubt())
}

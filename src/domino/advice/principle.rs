//! The rules of play that a person can apply by looking and counting. No test here searches.

use super::deduction::{Leaning, leaning, surely_lacks};
use crate::domino::rules::{Ends, Move, Pip, Showdown, Side, Tile, TileSet, View};

/// A double with fewer companions of its suit in the hand may never find its place.
const SAFE_COMPANIONS: usize = 3;

/// From the one that makes the plainest reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The principle's name in `history.dat`.
    pub fn key(self) -> &'static str {
        ["go-out", "close", "few-answers", "lay-double", "keep-reply", "cover-suit"][self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|principle| principle.key() == key)
    }

    /// The test of a move.
    pub fn fact(self, view: &View, play: Move) -> Fact {
        let (kept, ends) = (view.hand - play.tiles(), play.ends_after(view.ends));
        let fitting = view.unseen() & ends.fitting();
        match self {
            Self::GoOut => Fact::TilesLeft(kept.len()),
            Self::Close => Fact::Closes(view.closed_by(play).filter(|_| !kept.is_empty())),
            Self::FewAnswers => {
                let lacked = Pip::all().filter(|&pip| surely_lacks(view, pip));
                Fact::Answers(ends, fitting - lacked.map(TileSet::suit).collect::<TileSet>())
            }
            Self::LayDouble => {
                let doubles = play.tiles().iter().filter(|tile| tile.is_double());
                let companions = |double: Tile| (kept & TileSet::suit(double.halves().0)).len();
                Fact::Doubles(doubles.map(companions).collect())
            }
            Self::KeepReply => match firm_ends(view, play) {
                pips if !pips.is_empty() => Fact::Firm(pips),
                _ => Fact::Stoppers(fitting.iter().filter(|&it| stops(it, ends, kept)).collect()),
            },
            Self::CoverSuit => {
                Fact::Leanings(ends.pips().filter_map(|it| leaning(view, it)).collect())
            }
        }
    }
}

impl Fact {
    /// Of two facts of one principle, the greater is the better.
    pub fn merit(&self) -> isize {
        match self {
            Self::TilesLeft(count) => -(*count as isize),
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

/// The ends after `play` on which only its player can ever go on.
pub fn firm_ends(view: &View, play: Move) -> Vec<Pip> {
    let (kept, Ends { left, right }) = (view.hand - play.tiles(), play.ends_after(view.ends));
    let is_firm = |suit| kept.meets(suit) && !view.unseen().meets(suit);
    [left, right].into_iter().filter(|&pip| is_firm(TileSet::suit(pip))).collect()
}

/// Whether the rival can lay `answer` on `ends` so that no tile of `hand` fits.
fn stops(answer: Tile, ends: Ends, hand: TileSet) -> bool {
    [Side::Left, Side::Right].into_iter().any(|side| {
        TileSet::suit(ends.on(side)).contains(answer)
            && !hand.is_empty()
            && !hand.meets(Move::Lay(answer, side).ends_after(Some(ends)).fitting())
    })
}

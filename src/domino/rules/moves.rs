//! The chain on the table, its two ends, and what a hand may play on them.

use std::collections::VecDeque;

use super::tile::{Pip, Tile};
use super::tile_set::TileSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// The two numbers that the chain shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ends {
    pub left: Pip,
    pub right: Pip,
}

impl Ends {
    pub fn on(self, side: Side) -> Pip {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
        }
    }

    pub fn differ(self) -> bool {
        self.left != self.right
    }

    /// The left pip, and the right one if it differs.
    pub fn pips(self) -> impl Iterator<Item = Pip> {
        [self.left, self.right].into_iter().take(1 + usize::from(self.differ()))
    }

    /// Every tile that matches an end.
    #[inline]
    pub fn fitting(self) -> TileSet {
        TileSet::suit(self.left) | TileSet::suit(self.right)
    }

    /// The doubles of the two ends.
    #[inline]
    pub fn doubles(self) -> TileSet {
        TileSet::from(Tile::double(self.left)) | Tile::double(self.right)
    }

    /// *La firme*: a tile of `hand` that is the last of a suit at an end, the double aside.
    pub fn firm(self, unseen: TileSet, hand: TileSet) -> Option<(Pip, Tile)> {
        self.pips().find_map(|pip| {
            let left = ((hand | unseen) & TileSet::suit(pip)) - Tile::double(pip);
            left.iter()
                .next()
                .filter(|&it| left.len() == 1 && hand.contains(it))
                .map(|it| (pip, it))
        })
    }

    /// The `unseen` tiles that can be laid so that no tile of `hand` fits, if it has any.
    pub fn stoppers(self, unseen: TileSet, hand: TileSet) -> TileSet {
        let stops = |tile: Tile, covered: Pip, other: Pip| {
            tile.has(covered)
                && !hand.meets(TileSet::suit(tile.opposite(covered)) | TileSet::suit(other))
        };
        let answers = (unseen & self.fitting()).iter().filter(|_| !hand.is_empty());
        answers
            .filter(|&it| stops(it, self.left, self.right) || stops(it, self.right, self.left))
            .collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Lay(Tile, Side),
    /// The doubles of both ends, in one turn.
    Tapicu(Ends),
}

impl Move {
    #[inline]
    pub fn tiles(self) -> TileSet {
        match self {
            Self::Lay(tile, _) => tile.into(),
            Self::Tapicu(ends) => ends.doubles(),
        }
    }

    /// How many tiles it lays.
    pub fn size(self) -> usize {
        if matches!(self, Self::Tapicu(_)) { 2 } else { 1 }
    }

    #[inline]
    pub fn ends_after(self, before: Option<Ends>) -> Ends {
        match (self, before) {
            (Self::Tapicu(ends), _) => ends,
            (Self::Lay(tile, _), None) => Ends { left: tile.halves().0, right: tile.halves().1 },
            (Self::Lay(tile, Side::Left), Some(ends)) => {
                Ends { left: tile.opposite(ends.left), ..ends }
            }
            (Self::Lay(tile, Side::Right), Some(ends)) => {
                Ends { right: tile.opposite(ends.right), ..ends }
            }
        }
    }

    /// The move as `Moves` lists it: where the side makes no difference, on the right.
    pub fn canonical(self, ends: Option<Ends>) -> Self {
        match self {
            Self::Lay(tile, _) if !ends.is_some_and(Ends::differ) => Self::Lay(tile, Side::Right),
            _ => self,
        }
    }
}

/// The distinct legal moves of a hand, without allocation.
#[derive(Clone, Debug)]
pub struct Moves {
    tapicu: Option<Ends>,
    right: TileSet,
    left: TileSet,
}

impl Moves {
    /// No hand has more: six tiles an end, and a tapicú.
    pub const MOST: usize = 13;

    /// `ends` is `None` on the empty board, where any tile opens.
    #[inline]
    pub fn of(hand: TileSet, ends: Option<Ends>) -> Self {
        let distinct = ends.filter(|ends| ends.differ());
        Self {
            tapicu: distinct.filter(|ends| (ends.doubles() - hand).is_empty()),
            right: ends.map_or(hand, |ends| hand & TileSet::suit(ends.right)),
            left: distinct.map_or(TileSet::EMPTY, |ends| hand & TileSet::suit(ends.left)),
        }
    }

    pub fn playable(&self) -> TileSet {
        self.left | self.right
    }

    pub fn tapicu(&self) -> Option<Move> {
        self.tapicu.map(Move::Tapicu)
    }

    /// The move that sheds the most tiles, and then the most points.
    pub fn heaviest(self) -> Option<Move> {
        self.max_by_key(|play| (play.size(), play.tiles().points()))
    }

    /// Whether there is more than one move.
    pub fn is_choice(&self) -> bool {
        // Both sets in one word, which has a second bit if clearing its lowest leaves any.
        let both = (u64::from(self.left.bits()) << u32::BITS) | u64::from(self.right.bits());
        (both & both.wrapping_sub(1)) != 0
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        (self.tapicu.take().map(Move::Tapicu))
            .or_else(|| Some(Move::Lay(self.right.pop_first()?, Side::Right)))
            .or_else(|| Some(Move::Lay(self.left.pop_first()?, Side::Left)))
    }
}

/// The tiles from left to right, each turned so that touching halves match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board(VecDeque<(Pip, Pip)>);

impl Board {
    pub fn ends(&self) -> Option<Ends> {
        Some(Ends { left: self.0.front()?.0, right: self.0.back()?.1 })
    }

    pub fn chain(&self) -> impl ExactSizeIterator<Item = (Pip, Pip)> {
        self.0.iter().copied()
    }

    /// Lays a move that the caller has found legal.
    pub(super) fn lay(&mut self, play: Move) {
        let Ends { left, right } = play.ends_after(self.ends());
        match play {
            Move::Lay(tile, Side::Left) => self.0.push_front((left, tile.opposite(left))),
            Move::Lay(tile, Side::Right) => self.0.push_back((tile.opposite(right), right)),
            Move::Tapicu(_) => {
                self.0.push_front((left, left));
                self.0.push_back((right, right));
            }
        }
    }
}

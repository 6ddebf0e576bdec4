//! A tile and its two halves.

use std::fmt;
use std::fmt::Display;
use std::sync::LazyLock;

/// The number on half a tile, 0 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pip(u8);

impl Pip {
    pub const COUNT: usize = 7;
    pub const BLANK: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Adds up `amount` over all the pips.
    #[inline(always)]
    pub fn sum(amount: impl Fn(Self) -> usize) -> usize {
        let mut sum = 0;
        for pip in Self::all() {
            sum += amount(pip);
        }
        sum
    }

    pub fn parse(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [digit @ b'0'..=b'6'] => Some(Self(digit - b'0')),
            _ => None,
        }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Display for Pip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One of the 28 tiles, numbered in sorted order: 0-0, 0-1 ... 0-6, 1-1 ... 6-6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(u8);

/// Padded to 32, so that an index taken from a `u32` mask needs no bounds check.
const HALVES: [(Pip, Pip); 32] = {
    let mut halves = [(Pip(0), Pip(0)); 32];
    let (mut index, mut low, mut high) = (0, 0, 0);
    while index < Tile::COUNT {
        halves[index] = (Pip(low), Pip(high));
        (low, high) = if high == 6 { (low + 1, low + 1) } else { (low, high + 1) };
        index += 1;
    }
    halves
};

impl Tile {
    pub const COUNT: usize = 28;

    #[inline]
    pub fn new(one: Pip, other: Pip) -> Self {
        let (low, high) = (one.0.min(other.0), one.0.max(other.0));
        // Before it come 7 tiles whose low half is 0, 6 whose low half is 1, and so on.
        Self(low * (13 - low) / 2 + high)
    }

    #[inline]
    pub fn double(pip: Pip) -> Self {
        Self::new(pip, pip)
    }

    /// Reads two pips around `-`, `|` or a space, in either order, with or without brackets.
    pub fn parse(text: &str) -> Option<Self> {
        // The stored form needs none of the searches below.
        if let [one @ b'0'..=b'6', b'-', other @ b'0'..=b'6'] = *text.as_bytes() {
            return Some(Self::new(Pip(one - b'0'), Pip(other - b'0')));
        }
        let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
        let (one, other) = inner.split_once(['-', '|']).or_else(|| inner.split_once(' '))?;
        Some(Self::new(Pip::parse(one.trim())?, Pip::parse(other.trim())?))
    }

    /// The form `2-5`. It needs no formatting, since a full history writes 50,000 of these.
    pub fn as_str(self) -> &'static str {
        static ALL: LazyLock<[String; Tile::COUNT]> = LazyLock::new(|| {
            std::array::from_fn(|index| Tile::from_index(index).halves())
                .map(|(low, high)| format!("{low}-{high}"))
        });
        &ALL[self.index()]
    }

    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The lower half first.
    pub const fn halves(self) -> (Pip, Pip) {
        HALVES[self.index() % HALVES.len()]
    }

    pub const fn points(self) -> u8 {
        let (low, high) = self.halves();
        low.0 + high.0
    }

    pub fn has(self, pip: Pip) -> bool {
        let (low, high) = self.halves();
        low == pip || high == pip
    }

    pub fn is_double(self) -> bool {
        let (low, high) = self.halves();
        low == high
    }

    /// The half that is left showing when the tile is joined to `pip`.
    pub fn opposite(self, pip: Pip) -> Pip {
        let (low, high) = self.halves();
        if low == pip { high } else { low }
    }
}

/// `1-6`, as it is typed and stored.
impl Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

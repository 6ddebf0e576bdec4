//! One key for all the positions that are the same game from here on.
//!
//! What is left of a game is its empty cells and the lines that each side can still complete. The
//! key leaves out everything else, so positions that differ only in spent discs share an entry:
//!
//! - cells above a threat of both sides, or above two of one side, since the game ends there;
//! - lines through a side's own threat, since taking that cell already wins;
//! - discs in no remaining line of their owner's, whose colour no longer matters;
//! - the heights of columns with no remaining line, which only supply waiting moves.

use super::node::Node;
use super::position::mirror;
use super::zugzwang::from_lowest;
use crate::conecta4::rules::bits::{self, BOARD, BOTTOM, DIRECTIONS};

/// With fewer empty cells, a mirror image turns up too seldom to pay for looking.
const MIRROR_FROM: i32 = 24;

/// Two independent hashes: the description is longer than a table entry.
#[derive(Clone, Copy, Default)]
pub struct Key {
    /// Chooses the bucket.
    pub place: u64,
    /// Tells the entries of a bucket apart.
    pub check: u64,
    /// The key is the mirror image's, so columns stored under it are mirrored too.
    pub mirrored: bool,
}

impl Key {
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        let Node { own, filled, threats, dangers, empty } = *node;
        let last = threats & dangers | threats & threats << 1 | dangers & dangers << 1;
        let open = BOARD & !filled & !(from_lowest(last) << 1);
        let ours = in_lines(own | open & !threats) | threats & open;
        let theirs = in_lines(node.rival() | open & !dangers) | dangers & open;
        // Adding a full column carries into the spare row if the column has any cell at all.
        let in_play = ((ours | theirs) & open).wrapping_add(BOARD) & BOTTOM << 8;
        let idle = BOARD & !(in_play - (in_play >> 8));

        let plain = [filled | idle, ours & (own | threats), theirs & (node.rival() | dangers)];
        let image =
            (empty >= MIRROR_FROM).then(|| plain.map(mirror)).filter(|image| *image < plain);
        let [shape, ours, theirs] = image.unwrap_or(plain);
        let words = [shape | (empty as u64) << 56, ours, theirs];
        Self { place: hash(words, PLACE), check: hash(words, CHECK), mirrored: image.is_some() }
    }
}

/// The cells of every line that lies within `cells`.
#[inline(always)]
fn in_lines(cells: u64) -> u64 {
    let lines = |step| bits::line_cells(bits::line_starts(cells, step), step);
    DIRECTIONS.into_iter().fold(0, |all, step| all | lines(step))
}

/// The fractional parts of the square roots of the first six primes, made odd.
const PLACE: [u64; 3] = [0x6a09_e667_f3bc_c909, 0xbb67_ae85_84ca_a73b, 0x3c6e_f372_fe94_f82b];
const CHECK: [u64; 3] = [0xa54f_f53a_5f1d_36f1, 0x510e_527f_ade6_82d1, 0x9b05_688c_2b3e_6c1f];

/// Multiplies each word in, folding the 128-bit product so that every bit reaches every other.
#[inline(always)]
fn hash(words: [u64; 3], factors: [u64; 3]) -> u64 {
    words.into_iter().zip(factors).fold(factors[1], |state, (word, factor)| {
        let product = u128::from(state ^ word) * u128::from(factor);
        product as u64 ^ (product >> 64) as u64
    })
}

//! The key to the transposition table: one for all positions that are the same game from here on.
//!
//! What is left of a game is its empty cells and the lines that each side can still complete. The
//! key leaves out everything else, so positions that differ only in spent discs share an entry:
//!
//! - cells above a threat of both sides, or above two of one side, since the game ends there;
//! - lines through a side's own threat, since taking that cell already wins;
//! - discs in no remaining line of their owner's, whose colour no longer matters;
//! - the heights of columns with no remaining line, which only supply waiting moves.

use super::node::Node;
use crate::conecta4::rules::CellSet;

/// With fewer empty cells, a mirror image turns up too seldom to pay for looking. The number was
/// chosen by judgement, and changes only the speed.
const MIRROR_FROM: i32 = 24;
/// The count of empty cells goes in the top byte of a word, which no cell uses.
const COUNT_SHIFT: u32 = u64::BITS - u8::BITS;

/// Two independent hashes of what is left of a game, which is too long to be stored whole.
#[derive(Clone, Copy, Default)]
pub struct Key {
    /// Chooses the bucket.
    pub place: u64,
    /// Tells the entries of a bucket apart.
    pub check: u64,
    /// The key is the mirror image's, so columns stored under it are mirrored too.
    pub mirrored: bool,
    /// How many empty cells can still be part of a win.
    pub live_cells: u8,
}

impl Key {
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        let Node { own, filled, own_threats, rival_threats, empty, .. } = *node;
        let game_enders = (own_threats & rival_threats)
            | (own_threats & own_threats.above())
            | (rival_threats & rival_threats.above());
        let reachable = !filled - game_enders.and_higher().above();

        // The cells that can still be part of a side's win.
        let live = |discs: CellSet, threats: CellSet| {
            (discs | (reachable - threats)).in_lines() | (threats & reachable)
        };
        let (own_live, rival_live) = (live(own, own_threats), live(node.rival(), rival_threats));
        let live_cells = (own_live | rival_live) & reachable;
        let idle_columns = !live_cells.whole_columns();

        let plain = (
            filled | idle_columns,
            own_live & (own | own_threats),
            rival_live & (node.rival() | rival_threats),
        );
        // Of a position and its mirror image, the key uses the lesser.
        let image = || (plain.0.mirrored(), plain.1.mirrored(), plain.2.mirrored());
        let mirrored = empty >= MIRROR_FROM && image() < plain;
        let (shape, ours, theirs) = if mirrored { image() } else { plain };
        let words = [shape.bits() | ((empty as u64) << COUNT_SHIFT), ours.bits(), theirs.bits()];
        Self {
            place: place(words),
            check: check(words),
            mirrored,
            live_cells: live_cells.len() as u8,
        }
    }
}

/// The fractional parts of the square roots of the first six primes, made odd.
const PLACE: [u64; 3] = [0x6a09_e667_f3bc_c909, 0xbb67_ae85_84ca_a73b, 0x3c6e_f372_fe94_f82b];
const CHECK: [u64; 3] = [0xa54f_f53a_5f1d_36f1, 0x510e_527f_ade6_82d1, 0x9b05_688c_2b3e_6c1f];

/// A sum of products, whose top bits depend on every bit of the words.
#[inline(always)]
fn place(words: [u64; 3]) -> u64 {
    let term = |index: usize| words[index].wrapping_mul(PLACE[index]);
    term(0).wrapping_add(term(1)).wrapping_add(term(2))
}

/// Like `place`, with each 128-bit product folded in half, so that every bit reaches every other.
#[inline(always)]
fn check(words: [u64; 3]) -> u64 {
    let term = |index: usize| {
        let product = u128::from(words[index] ^ PLACE[index]) * u128::from(CHECK[index]);
        (product as u64) ^ ((product >> u64::BITS) as u64)
    };
    term(0).wrapping_add(term(1)).wrapping_add(term(2))
}

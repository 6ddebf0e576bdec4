//! Random boards for tests.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{Board, Column, Disc};
use crate::random::Random;

/// A game in progress with `discs` discs, and the colour on turn. Unless `alternating`, the
/// colours fell in any order, as on a board that was typed in.
pub fn open_board(discs: usize, alternating: bool, random: &mut Random) -> (Board, Disc) {
    loop {
        let add = |(board, disc): (Board, Disc), _| {
            let boards = Column::ALL.into_iter().filter_map(|column| board.with(disc, column));
            let next = boards.filter(|next| next.ending().is_none()).choose(random)?;
            Some((next, if alternating || random.random() { disc.other() } else { disc }))
        };
        if let Some(found) = (0..discs).try_fold((Board::default(), Disc::Black), add) {
            return found;
        }
    }
}

//! The easy and normal levels. The two numbers of `normal` were chosen by judgement, and
//! `tapicu duel` shows how strong they make it.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::estimate;
use crate::conecta4::rules::Column;
use crate::conecta4::solver::Position;
use crate::random::Random;

/// Moves of either side that `normal` sees after its own.
const NORMAL_DEPTH: u32 = 3;
/// Estimates this close count as equal, which varies the games.
const NORMAL_BLUR: i32 = 3;

/// Takes a win in one, notices half of the rival's, and otherwise plays anywhere.
pub fn easy(position: Position, random: &mut Random) -> Option<Column> {
    let winning = |position: Position, random: &mut Random| {
        position.columns().filter(|&column| position.wins_with(column)).choose(random)
    };
    winning(position, random)
        .or_else(|| winning(position.passed(), random).filter(|_| random.random()))
        .or_else(|| position.columns().choose(random))
}

pub fn normal(position: Position, random: &mut Random) -> Option<Column> {
    let mut columns: Vec<Column> = position.columns().collect();
    columns.shuffle(random);
    columns.into_iter().max_by_key(|&column| {
        let worth =
            estimate::after(position, column, NORMAL_DEPTH) + random.random_range(0..NORMAL_BLUR);
        // It blocks even where the game is lost anyway, since the rival may not have seen why.
        (position.wins_with(column), position.passed().wins_with(column), worth)
    })
}

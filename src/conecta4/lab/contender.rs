//! Whoever plays in a measurement: the machine, or a script that stands for a person.

use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::common::{Outcome, Pupil, Random, Seed};
use crate::conecta4::machine::{Machine, estimate};
use crate::conecta4::rules::{Column, Strength};
use crate::conecta4::screens::COURSE;
use crate::conecta4::solver::Position;

#[derive(Clone, Copy)]
pub enum Contender {
    Machine(Strength),
    /// Takes a win in one, blocks on so many turns in 100, and otherwise plays anywhere.
    Child(u32),
    /// Takes a win in one, always blocks, does not play under a threat, and leans to the centre.
    Careful,
    /// Sees the wins and losses within so many moves of either side, and otherwise plays anywhere.
    Tactics(u32),
    /// Plays the best estimate after so many moves of either side, its own included.
    Search(u32),
    Pupil(Pupil),
}

/// From the weakest to the strongest.
pub const SCRIPTS: [(&str, Contender); 6] = [
    ("careless", Contender::Child(60)),
    ("child", Contender::Child(100)),
    ("tactics-2", Contender::Tactics(2)),
    ("tactics-4", Contender::Tactics(4)),
    ("tactics-6", Contender::Tactics(6)),
    ("search-6", Contender::Search(6)),
];

impl Contender {
    fn choose(self, machine: &mut Machine, position: Position, seed: Seed) -> Option<Column> {
        let worth = |column, depth: u32| estimate::after(position, column, depth - 1);
        match self {
            Self::Machine(strength) => machine.choose(position, strength, seed),
            Self::Child(blocks) => child(position, blocks, &mut seed.random()),
            Self::Careful => best(position, seed, |it| {
                let leaning = it.steps_in() + seed.branch(it.index()).random().random_range(0..2);
                worth(it, 2) / estimate::WIN * 4 + leaning as i32
            }),
            Self::Tactics(depth) => best(position, seed, |it| worth(it, depth) / estimate::WIN),
            Self::Search(depth) => best(position, seed, |it| worth(it, depth)),
            Self::Pupil(pupil) => pupil.choose(&COURSE, &position, seed),
        }
    }
}

/// Any of the columns with the greatest `worth`.
fn best(position: Position, seed: Seed, worth: impl Fn(Column) -> i32) -> Option<Column> {
    let mut columns: Vec<Column> = position.columns().collect();
    columns.shuffle(&mut seed.random());
    columns.into_iter().max_by_key(|&column| worth(column))
}

fn child(position: Position, blocks: u32, random: &mut Random) -> Option<Column> {
    let winning = |position: Position| position.columns().find(|&each| position.wins_with(each));
    winning(position)
        .or_else(|| winning(position.passed()).filter(|_| random.random_ratio(blocks, 100)))
        .or_else(|| position.columns().choose(random))
}

/// A game from the empty board.
pub struct Played {
    /// For the first player.
    pub outcome: Outcome,
    /// The position before each move, and its column.
    pub moves: Vec<(Position, Column)>,
    pub times: Vec<Duration>,
}

pub fn play(contenders: [Contender; 2], seed: Seed) -> Played {
    play_after(0, contenders, seed)
}

/// A game whose first discs, as many as `opening`, are dropped at random.
pub fn play_after(opening: usize, contenders: [Contender; 2], mut seed: Seed) -> Played {
    let (mut machine, mut position) = (Machine::default(), Position::default());
    let mut game = Played { outcome: Outcome::Draw, moves: Vec::new(), times: Vec::new() };
    loop {
        let (mover, start) = (game.moves.len() % 2, Instant::now());
        let player = if game.moves.len() < opening {
            Contender::Pupil(Pupil::exact(0))
        } else {
            contenders[mover]
        };
        let Some(column) = player.choose(&mut machine, position, seed.advance()) else {
            return game;
        };
        game.times.push(start.elapsed());
        game.moves.push((position, column));
        if position.wins_with(column) {
            return Played { outcome: [Outcome::Win, Outcome::Loss][mover], ..game };
        }
        position = position.after(column);
    }
}

/// The outcome for `one` of the game with this `index` in a series. It opens the even ones.
pub fn play_in_turn(one: Contender, other: Contender, index: usize, seed: Seed) -> Outcome {
    match index.is_multiple_of(2) {
        true => play([one, other], seed.branch(index)).outcome,
        false => play([other, one], seed.branch(index)).outcome.reversed(),
    }
}

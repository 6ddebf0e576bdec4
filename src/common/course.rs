//! What the courses of both games do alike: play by their principles, and search for a puzzle.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::parallel;
use super::random::Seed;
use super::sort;

/// Puzzles are easy, middling or hard, numbered from 0.
pub const GRADES: usize = 3;
/// So many games are played side by side.
const GAMES_A_ROUND: usize = 128;

/// A game's principles. A player applies the least of them first.
pub trait Course: Copy + Ord + 'static {
    type Position;
    type Move: Copy + PartialEq;

    /// The principle whose merit is a count.
    const COUNTING: Self;

    fn moves(position: &Self::Position) -> Vec<Self::Move>;

    /// How well a move follows the principle, as its lesson states it. Greater is better.
    fn merit(self, position: &Self::Position, play: Self::Move) -> isize;

    /// The moves that are left once each `known` principle has had its turn.
    fn choices(known: &[Self], position: &Self::Position) -> Vec<Self::Move> {
        let apply =
            |moves, principle: Self| best(moves, &mut |play| principle.merit(position, play));
        in_order(known).into_iter().fold(Self::moves(position), apply)
    }

    /// The first of the `known` principles that rules `play` out, if one does.
    fn ruling_out(known: &[Self], position: &Self::Position, play: Self::Move) -> Option<Self> {
        let known = in_order(known);
        let is_left = |last: usize| Self::choices(&known[..=last], position).contains(&play);
        (0..known.len()).find(|&last| !is_left(last)).map(|last| known[last])
    }

    /// The principles of `course` that are studied before this one, and then this one.
    fn taught(self, course: &[Self]) -> Vec<Self> {
        course.iter().copied().take_while(|&each| each != self).chain([self]).collect()
    }

    /// The one move that this principle picks among several that the earlier ones leave. `course`
    /// has the principles in the order of study, and all of them together have to pick that move.
    fn decides(self, course: &[Self], position: &Self::Position) -> Option<Self::Move> {
        if Self::choices(&[self], position) == Self::moves(position) {
            return None;
        }
        let known = Vec::from_iter(self.taught(course).into_iter().filter(|&each| each <= self));
        let [answer] = Self::choices(&known, position)[..] else { return None };
        let is_needed = Self::choices(&known[..known.len() - 1], position).len() > 1;
        (is_needed && Self::choices(course, position) == [answer]).then_some(answer)
    }
}

fn in_order<C: Course>(principles: &[C]) -> Vec<C> {
    let mut principles = principles.to_vec();
    sort::ascending(&mut principles);
    principles
}

/// The `moves` that have the greatest `merit`.
fn best<M: Copy>(moves: Vec<M>, merit: &mut dyn FnMut(M) -> isize) -> Vec<M> {
    if moves.len() == 1 {
        return moves;
    }
    let rated = Vec::from_iter(moves.into_iter().map(|play| (merit(play), play)));
    let most = rated.iter().map(|it| it.0).max();
    rated.into_iter().filter(|it| Some(it.0) == most).map(|it| it.1).collect()
}

/// A script that follows the first `lessons` of a course, and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub lessons: usize,
    /// A fallible pupil is off by one in half of its counts, and overlooks what any other principle
    /// would show, such as a threat, one time in five.
    pub is_fallible: bool,
}

impl Pupil {
    pub const fn exact(lessons: usize) -> Self {
        Self { lessons, is_fallible: false }
    }

    /// Draws lots among the moves that the lessons leave.
    pub fn choose<C: Course>(self, course: &[C], at: &C::Position, seed: Seed) -> Option<C::Move> {
        let (random, mut moves) = (&mut seed.random(), C::moves(at));
        for principle in in_order(&course[..self.lessons]) {
            if self.is_fallible && principle == C::COUNTING {
                let mut slip = || [-1, 0, 0, 1][random.random_range(0..4)];
                moves = best(moves, &mut |play| principle.merit(at, play) + slip());
            } else if !(self.is_fallible && random.random_ratio(1, 5)) {
                moves = best(moves, &mut |play| principle.merit(at, play));
            }
        }
        moves.into_iter().choose(random)
    }
}

/// Coins that are tossed once for the puzzle of this `seed`. They tell which side of its principle
/// it shows, and which blind habits it must defeat.
pub fn toss<const COINS: usize>(seed: Seed) -> [bool; COINS] {
    seed.branch(COINS).random().random()
}

/// The first position that the engine can `confirm`. `candidate` plays a game, and gives a position
/// of it that the principle decides.
pub fn find_puzzle<C: Send + 'static, P>(
    mut seed: Seed,
    candidate: impl Fn(Seed) -> Option<C> + Sync,
    mut confirm: impl FnMut(C) -> Option<P>,
) -> P {
    let cores = parallel::cores();
    loop {
        let seeds = [(); GAMES_A_ROUND].map(|()| seed.advance());
        let found = parallel::map(cores, seeds.len(), |index| candidate(seeds[index]));
        if let Some(puzzle) = found.into_iter().flatten().find_map(&mut confirm) {
            return puzzle;
        }
    }
}

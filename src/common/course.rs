//! What the courses of both games do alike: play by their principles, and search for a puzzle.

use rand::RngExt;

use super::parallel;
use super::random::Seed;

/// Puzzles are easy, middling or hard, numbered from 0.
pub const GRADES: usize = 3;
/// How many candidates of each grade are gathered at a time.
const OF_A_GRADE: usize = 3;
/// So many games are played side by side.
const GAMES_A_ROUND: usize = 128;

/// The right move, and the others that only one principle rules out.
type Decided<Move> = (Move, Vec<Move>);

/// A game's principles. A player applies the least of them first.
pub trait Course: Copy + Ord + 'static {
    type Position;
    type Move: Copy + PartialEq;

    fn moves(position: &Self::Position) -> Vec<Self::Move>;

    /// How well a move follows the principle, as its lesson states it. Greater is better.
    fn merit(self, position: &Self::Position, play: Self::Move) -> isize;

    /// The `moves` that follow the principle best.
    fn best_of(self, position: &Self::Position, moves: Vec<Self::Move>) -> Vec<Self::Move> {
        if moves.len() == 1 {
            return moves;
        }
        let rated = Vec::from_iter(moves.into_iter().map(|it| (self.merit(position, it), it)));
        let most = rated.iter().map(|it| it.0).max();
        rated.into_iter().filter(|it| Some(it.0) == most).map(|it| it.1).collect()
    }

    /// The moves that are left once each `known` principle has had its turn.
    fn choices(known: &[Self], position: &Self::Position) -> Vec<Self::Move> {
        let mut known = known.to_vec();
        known.sort();
        known.into_iter().fold(Self::moves(position), |moves, it| it.best_of(position, moves))
    }

    /// The one move that this principle picks among those that its earlier lessons leave, and the
    /// rest of those moves. `course` has the principles in the order of their lessons, and all of
    /// them together have to pick the same move.
    fn decides(self, course: &[Self], position: &Self::Position) -> Option<Decided<Self::Move>> {
        if Self::choices(&[self], position) == Self::moves(position) {
            return None;
        }
        let earlier = course.iter().copied().take_while(|&each| each != self);
        let mut others = Self::choices(&Vec::from_iter(earlier.filter(|&it| it < self)), position);
        let [answer] = self.best_of(position, others.clone())[..] else { return None };
        others.retain(|&each| each != answer);
        let is_decided = !others.is_empty() && Self::choices(course, position) == [answer];
        is_decided.then_some((answer, others))
    }
}

/// For each blind habit, whether the puzzle of this `seed` must defeat it. Half of them must.
pub fn habits_to_defeat<const HABITS: usize>(seed: Seed) -> [bool; HABITS] {
    seed.branch(HABITS).random().random()
}

/// The first position that the engine can `confirm`, among those of a `grade`. `candidate` plays a
/// game, and gives a position of it that the principle decides, with how hard it looks. A grade is
/// a third of the candidates, by that measure.
pub fn find_puzzle<C: Send, P>(
    mut seed: Seed,
    grade: usize,
    candidate: impl Fn(Seed) -> Option<(usize, C)> + Sync,
    mut confirm: impl FnMut(C) -> Option<P>,
) -> P {
    let (mut found, cores) = (Vec::new(), parallel::cores());
    loop {
        while found.len() < GRADES * OF_A_GRADE {
            let seeds = [(); GAMES_A_ROUND].map(|()| seed.advance());
            found.extend(
                parallel::map(cores, seeds.len(), |it| candidate(seeds[it])).into_iter().flatten(),
            );
        }
        let mut batch = Vec::from_iter(found.drain(..GRADES * OF_A_GRADE));
        batch.sort_by_key(|each| each.0);
        let mut graded = batch.into_iter().skip(grade * OF_A_GRADE).take(OF_A_GRADE);
        if let Some(puzzle) = graded.find_map(|each| confirm(each.1)) {
            return puzzle;
        }
    }
}

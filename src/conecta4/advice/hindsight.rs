//! The mistakes of a finished game.

use std::cmp::Reverse;

use super::lesson::Lesson;
use super::mistake::{Kind, Mistake};
use super::sequel::{Crux, Sequel};
use crate::conecta4::machine::Machine;
use crate::conecta4::machine::analysis::{Analysis, BUDGET};
use crate::conecta4::rules::{Disc, Ending, Game};
use crate::conecta4::solver::{Bounds, Position};
use crate::outcome::Outcome;

/// Nodes for a whole game.
const GAME_BUDGET: u64 = 2 * BUDGET;

/// A mistake, and where in the game it was made.
#[derive(Clone, Copy)]
pub struct Lapse {
    /// Counts the moves of both players.
    pub number: usize,
    pub disc: Disc,
    pub mistake: Mistake,
    /// What a trap consists of.
    pub trap: Option<Crux>,
}

#[derive(Default)]
pub struct Review {
    /// The people's own mistakes: the worst, and then the plainest first.
    pub lapses: Vec<Lapse>,
    /// How many moves were made after a hint, and so are not judged.
    pub hinted: usize,
    /// The last move with which the machine changed the outcome, and what that offered the user.
    pub chance: Option<(usize, Outcome)>,
    /// The last move whose outcome there was no time to prove.
    pub unproven: Option<usize>,
    /// A person lost, and had no column that did not lose at any turn.
    pub was_lost_all_along: bool,
}

/// The outcomes before each move. It works from the last one back, where proofs are short and help
/// the longer ones.
fn look_back(Machine { prover }: &mut Machine, game: &Game) -> Vec<Analysis> {
    prover.begin(GAME_BUDGET);
    let mut analyses = Vec::new();
    for each in game.moves().iter().rev() {
        let mut analysis = Analysis::begin(prover, Position::new(each.before, each.disc));
        analysis.refine(prover, Bounds::has_outcome);
        analyses.insert(0, analysis);
    }
    analyses
}

impl Review {
    pub fn of(machine: &mut Machine, game: &Game) -> Self {
        let loser = match game.board().ending() {
            Some(Ending::Won(winner, _)) => Some(winner.other()),
            _ => None,
        };
        let is_a_person = |disc: Disc| game.players[disc].name().is_some();
        let mut review =
            Self { was_lost_all_along: loser.is_some_and(is_a_person), ..Self::default() };
        for ((analysis, each), number) in look_back(machine, game).iter().zip(game.moves()).zip(1..)
        {
            let (disc, mistake) = (each.disc, Mistake::of(analysis, each.cell.column()));
            if Some(disc) == loser && analysis.best().outcome() != Some(Outcome::Loss) {
                review.was_lost_all_along = false;
            }
            if !is_a_person(disc) {
                let gift = mistake.and_then(|Mistake { played, best, .. }| {
                    played.outcome().filter(|&left| Some(left) < best.outcome())
                });
                review.chance = gift.map(|left| (number, left.reversed())).or(review.chance);
            } else if game.hinted.contains(&number) {
                review.hinted += 1;
            } else {
                review.unproven = (!analysis.is_proven()).then_some(number).or(review.unproven);
                let trap = mistake.filter(|mistake| mistake.kind == Kind::FellInTrap);
                let trap = trap.and_then(|mistake| Sequel::of(machine, mistake.played).crux);
                review.lapses.extend(mistake.map(|mistake| Lapse { number, disc, mistake, trap }));
            }
        }
        review.sort(loser, game.has_machine());
        review
    }

    /// The lesson of the worst mistake.
    pub fn lesson(&self, machine: &mut Machine) -> Option<Lesson> {
        self.lapses.first().map(|worst| Lesson::of(machine, worst.mistake))
    }

    /// Against the machine, the worst mistake is one that had a good answer, and between two people
    /// it is the loser's, if there are any such. Of those it is the plainest, and then the last,
    /// since the game turned there.
    fn sort(&mut self, loser: Option<Disc>, has_machine: bool) {
        self.lapses.sort_by_key(|lapse| Reverse((lapse.mistake.plainness(), lapse.number)));
        let comes_first = |lapse: &Lapse| match has_machine {
            true => lapse.mistake.had_good_answer(),
            false => Some(lapse.disc) == loser,
        };
        if let Some(worst) = self.lapses.iter().position(comes_first) {
            self.lapses[..=worst].rotate_right(1);
        }
    }
}

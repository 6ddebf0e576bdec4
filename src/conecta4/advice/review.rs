//! The mistakes of a finished game.

use std::cmp::Reverse;

use super::explanation::{Explanation, Tip};
use super::mistake::{Kind, Mistake};
use super::sequel::KeyThreat;
use crate::conecta4::machine::{Analysis, BUDGET, Machine};
use crate::conecta4::rules::{Disc, Ending, Game};
use crate::conecta4::solver::{Bounds, Position};
use crate::outcome::Outcome;
use crate::ply::Ply;

/// Nodes for a whole game.
const GAME_BUDGET: u64 = 2 * BUDGET;

/// A mistake, and where in the game it was made.
#[derive(Clone, Copy)]
pub struct Moment {
    pub ply: Ply,
    pub disc: Disc,
    pub mistake: Mistake,
    /// What the trap consists of, if the move fell into one.
    pub trap: Option<KeyThreat>,
}

#[derive(Default)]
pub struct Review {
    /// The people's own mistakes: the worst, and then the nearest first.
    pub moments: Vec<Moment>,
    /// The moves that are known to be a person's own, and in which a mistake was possible.
    pub turns: Vec<Ply>,
    /// How many moves were made after a hint, and so are not judged.
    pub hinted: usize,
    /// The last move with which the machine changed the outcome, and what that offered the user.
    pub chance: Option<(Ply, Outcome)>,
    /// The last move whose outcome there was no time to prove.
    pub unproven: Option<Ply>,
    /// True if a person lost, and at each of their turns every column lost.
    pub was_lost_all_along: bool,
}

/// The outcomes before each move. The search goes from the last move back, since its short proofs
/// help the longer ones.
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
        let analyses = look_back(machine, game);
        let is_a_person = |disc: Disc| game.players[disc].name().is_some();
        let has_lost_a_game = loser.is_some_and(is_a_person) && !game.moves().is_empty();
        let mut review = Self { was_lost_all_along: has_lost_a_game, ..Self::default() };
        for ((analysis, each), ply) in analyses.iter().zip(game.moves()).zip(Ply::all()) {
            let (disc, mistake) = (each.disc, Mistake::of(analysis, each.cell.column()));
            if Some(disc) == loser && analysis.best().outcome() != Some(Outcome::Loss) {
                review.was_lost_all_along = false;
            }
            if !is_a_person(disc) {
                if let Some(gift) = mistake.and_then(|mistake| mistake.gift()) {
                    review.chance = Some((ply, gift));
                }
            } else if game.hinted.contains(&ply) {
                review.hinted += 1;
            } else {
                if Mistake::is_possible(analysis) && !game.has_unknown_help() {
                    review.turns.push(ply);
                }
                if !analysis.is_proven() {
                    review.unproven = Some(ply);
                }
                if let Some(mistake) = mistake {
                    let trap = mistake.trap(machine);
                    review.moments.push(Moment { ply, disc, mistake, trap });
                }
            }
        }
        review.sort(loser, game.has_machine());
        review
    }

    /// The explanation of the worst mistake.
    pub fn explanation(&self, machine: &mut Machine) -> Option<Explanation> {
        let worst = self.moments.first()?;
        let is_plain = |other: &&Moment| {
            other.disc == worst.disc && !matches!(other.mistake.kind, Kind::Turned(..))
        };
        let plain = self.moments.iter().find(is_plain);
        let tip = plain.map(|plain| Tip::LookAhead(plain.ply, plain.mistake.kind));
        Some(Explanation::of(machine, worst.mistake, tip))
    }

    /// Against the machine, the worst mistake is one that had a good answer, and between two people
    /// it is the loser's, if there are any such. Of those it is the nearest, and then the last,
    /// since the game turned there.
    fn sort(&mut self, loser: Option<Disc>, has_machine: bool) {
        self.moments.sort_by_key(|moment| Reverse((moment.mistake.nearness(), moment.ply)));
        let comes_first = |moment: &Moment| match has_machine {
            true => moment.mistake.had_good_answer(),
            false => Some(moment.disc) == loser,
        };
        if let Some(worst) = self.moments.iter().position(comes_first) {
            self.moments[..=worst].rotate_right(1);
        }
    }
}

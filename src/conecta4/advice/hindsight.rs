//! Judges each move of a finished game against the best one.

use crate::conecta4::machine::Machine;
use crate::conecta4::machine::analysis::{Analysis, BUDGET, QUICK};
use crate::conecta4::machine::judgement::Judgement;
use crate::conecta4::rules::{Column, Disc, Ending, Game};
use crate::conecta4::solver::{Bounds, Position};
use crate::outcome::Outcome;

/// Nodes for a whole game.
const GAME_BUDGET: u64 = 2 * BUDGET;
/// A win or a loss within this many of the winner's discs is one that a player could have seen.
const IN_SIGHT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// It did not make four in a row, and could have.
    MissedWin,
    /// It blocked no line, and the rival had one to complete.
    MissedBlock,
    /// It changed the best outcome that its player could force, from the first to the second.
    Turned(Outcome, Outcome),
}

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub played: Judgement,
    pub best: Judgement,
    /// It is known whether the move changed the outcome.
    pub is_proven: bool,
}

impl Verdict {
    /// The plainest thing that was wrong with the move.
    pub fn mistake(&self) -> Option<Mistake> {
        let Judgement { position, column, .. } = self.played;
        if position.wins_with(column) {
            None
        } else if position.can_win_now() {
            Some(Mistake::MissedWin)
        } else if position.passed().can_win_now() && !self.played.blocks() {
            Some(Mistake::MissedBlock)
        } else {
            let (before, after) = (self.best.outcome()?, self.played.outcome()?);
            (before > after).then_some(Mistake::Turned(before, after))
        }
    }

    /// How much the move lowered its player's `prospect`. It is 0 if that is not known.
    pub fn cost(&self) -> u32 {
        prospect(self.best)
            .zip(prospect(self.played))
            .map_or(0, |(best, played)| best.saturating_sub(played))
    }
}

/// A person's chances after a move, out of 10. People seldom hold on to a distant win, so what is
/// in sight counts for more than the outcome of perfect play. The steps were chosen by judgement.
fn prospect(judgement: Judgement) -> Option<u32> {
    Some(match (judgement.outcome()?, judgement.winners_moves()) {
        (Outcome::Win, Some(1)) => 10,
        (Outcome::Win, Some(..=IN_SIGHT)) => 9,
        (Outcome::Win, Some(..=QUICK)) => 7,
        (Outcome::Win, _) => 6,
        (Outcome::Draw, _) => 5,
        (Outcome::Loss, Some(1)) => 0,
        (Outcome::Loss, Some(..=IN_SIGHT)) => 1,
        (Outcome::Loss, Some(..=QUICK)) => 3,
        (Outcome::Loss, _) => 4,
    })
}

/// A verdict for each of `moves`. It works from the last one back, where proofs are short and help
/// the longer ones.
pub fn look_back(Machine { prover }: &mut Machine, moves: &[(Position, Column)]) -> Vec<Verdict> {
    prover.begin(GAME_BUDGET);
    let judge = |&(position, column): &(Position, Column)| {
        let mut analysis = Analysis::begin(prover, position);
        analysis.refine(prover, Bounds::has_outcome);
        let Some(played) = analysis.of(column) else {
            panic!("column {column} was played in {position:?}, where it is full");
        };
        let is_proven = analysis.is_proven() || played.outcome() == Some(Outcome::Win);
        Verdict { played, best: analysis.best(), is_proven }
    };
    let mut verdicts: Vec<Verdict> = moves.iter().rev().map(judge).collect();
    verdicts.reverse();
    verdicts
}

/// The index of the move with most to teach. The pupil's moves come first: those of the person who
/// played the machine, or else the loser's. Of equally costly moves, it takes the last.
pub fn costliest(game: &Game, verdicts: &[Verdict]) -> Option<usize> {
    let is_pupil = |disc: Disc| match game.board().ending() {
        _ if game.has_machine() => game.players[disc].name().is_some(),
        Some(Ending::Won(winner, _)) => disc != winner,
        _ => true,
    };
    let costly = (0..verdicts.len()).filter(|&index| verdicts[index].cost() > 0);
    costly.max_by_key(|&index| (is_pupil(game.moves()[index].disc), verdicts[index].cost()))
}

/// How many moves came before the costliest one, if a person made it, and otherwise none.
pub fn retry_point(game: &Game, verdicts: &[Verdict]) -> usize {
    let is_by_a_person = |&index: &usize| game.players[game.moves()[index].disc].name().is_some();
    costliest(game, verdicts).filter(is_by_a_person).unwrap_or(0)
}

//! The mistakes of a finished game, and what decided it.

use std::cmp::Reverse;

use super::judgement::{Judgement, Mistake, VERSION, polish};
use super::principle::{Principle, Threat};
use crate::common::{Outcome, Ply, Report, Risk, sort};
use crate::conecta4::machine::{POLISH, Prover};
use crate::conecta4::rules::{Column, Disc, Game};
use crate::conecta4::solver::Position;

/// Nodes for the standing threats of a whole game. They take about half a second at most.
const GAME_BUDGET: u64 = 2_000_000;
/// A board that was typed in may not be in the book, and its first turns would use up any budget.
const RESTORED_BUDGET: u64 = GAME_BUDGET / 4;

/// A mistake, and where in the game it was made.
pub struct Moment {
    pub ply: Ply,
    pub disc: Disc,
    pub mistake: Mistake,
}

#[derive(Default)]
pub struct Review {
    /// The people's own mistakes, from the one that has most to teach.
    pub moments: Vec<Moment>,
    pub risks: Vec<Risk<Principle>>,
    /// How many moves were made after a hint, and so are not judged.
    pub hinted: usize,
    /// The machine's last mistake that let the user win.
    pub chance: Option<Ply>,
    /// False if the budget ran out, so that a mistake by a standing threat may be missing.
    pub is_complete: bool,
}

impl Review {
    /// The search goes from the last move back, since its short proofs help the longer ones.
    pub fn of(prover: &mut Prover, game: &Game) -> Self {
        let is_restored = !game.start().filled().is_empty();
        let mut nodes = if is_restored { RESTORED_BUDGET } else { GAME_BUDGET };
        let mut review = Self::default();
        prover.begin(nodes);
        for (each, ply) in Vec::from_iter(game.moves().iter().zip(Ply::all())).into_iter().rev() {
            let (disc, is_a_person) = (each.disc, game.players[each.disc].name().is_some());
            if game.hinted.contains(ply) {
                review.hinted += 1;
                continue;
            }
            // Of the machine's mistakes, only the near ones are looked for.
            let position = Position::new(each.before, disc);
            let judgement = Judgement::of(prover, position, if is_a_person { nodes } else { 0 });
            let mistake = judgement.mistake(each.cell.column()).cloned();
            if !is_a_person {
                let gives_a_win = |it: &Mistake| it.played.outcome() == Some(Outcome::Loss);
                review.chance = review.chance.or(mistake.filter(gives_a_win).map(|_| ply));
                continue;
            }
            nodes = prover.left();
            review.moments.extend(mistake.map(|mistake| Moment { ply, disc, mistake }));
            let at_stake = judgement.mistakes.iter().map(|mistake| mistake.reason.principle).min();
            if let Some(principle) = at_stake.filter(|_| game.is_unaided(ply)) {
                let (wrong, moves) = (judgement.mistakes.len(), judgement.analysis.columns.len());
                review.risks.insert(0, Risk::new(ply, principle, wrong, moves));
            }
        }
        review.is_complete = nodes > 0;
        // Near mistakes come first, and then the loser's, the most basic and the last.
        sort::by_key(
            &mut review.moments,
            |Moment { ply, disc, mistake: Mistake { reason, .. } }| {
                let depth = (reason.turns(), reason.principle);
                (!reason.is_near, Some(*disc) == game.winner(), depth, Reverse(*ply))
            },
        );
        review
    }

    /// `key` gives the stored name of a principle.
    pub fn report(&self, key: fn(Principle) -> &'static str) -> Report {
        let mistakes = self.moments.iter().map(|it| (it.ply, it.mistake.reason.principle));
        Report::new(VERSION, &self.risks, mistakes, key)
    }
}

impl Mistake {
    /// The column to recommend. Against a near loss it is the hint's, if that is quick to find.
    pub fn recommended(&self) -> Column {
        if self.reason.is_own || !self.reason.is_near {
            return self.better.column;
        }
        let prover = &mut Prover::default();
        prover.begin(0);
        let mut analysis = Judgement::of(prover, self.played.position, POLISH).analysis;
        polish(prover, &mut analysis);
        analysis.best().column
    }
}

/// The threat that won `game`, after the one that the loser had just blocked if there was one. Each
/// comes with the move that made it, unless the first board had it.
pub fn deciding_threats(game: &Game, winner: Disc) -> Vec<(Threat, Option<Ply>)> {
    let last_two = &game.moves()[game.moves().len().saturating_sub(2)..];
    let threats = last_two.iter().filter_map(|each| {
        let on = |board| Threat::among(Position::new(board, winner), each.cell.into()).next();
        on(each.before)?;
        // The threat is taken from the first board that has it, since its line may change later.
        let mut boards = game.moves().iter().enumerate();
        let (made_at, threat) =
            boards.find_map(|(moves, next)| Some((Ply(moves), on(next.before)?)))?;
        Some((threat, Some(made_at).filter(|&ply| ply >= Ply::FIRST)))
    });
    threats.collect()
}

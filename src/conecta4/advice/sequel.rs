//! What follows a column: best play from there on, and the threats that decide it.

use super::threat::Threat;
use crate::conecta4::machine::{Analysis, BUDGET, Judgement, Machine, narrow};
use crate::conecta4::rules::Column;
use crate::conecta4::solver::{Bounds, Position};
use crate::outcome::Outcome;

/// The most discs that are shown. Their numbers have one digit, and a person can still follow them.
const SHOWN: usize = 7;

#[derive(Clone, Debug)]
pub struct Sequel {
    pub first: Judgement,
    /// Best play as far as it is shown, from the first column on.
    pub line: Vec<Column>,
    /// The threats that explain the line, if the discs shown are enough to see any.
    pub key_threat: Option<KeyThreat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyThreat {
    /// The winner could already play there.
    AtOnce(Threat),
    /// The first disc is played right under this threat of the rival's.
    Above(Threat),
    /// The winner makes two threats that can both be played, or that stand one on top of the other.
    TwoThreats([Threat; 2]),
    /// The first disc is played right under its player's own threat, which the rival then blocks.
    Wasted(Threat),
    /// This threat stands after the discs shown, and the winner ends the game there.
    Decisive(Threat),
    /// The side that comes off better makes this threat with the discs shown, and keeps it.
    Gained(Threat),
}

impl Sequel {
    pub fn of(machine: &mut Machine, mut first: Judgement) -> Self {
        machine.prover.allow(2 * BUDGET);
        narrow(&mut machine.prover, &mut first, Bounds::is_exact, BUDGET);
        let moves: Vec<Judgement> =
            std::iter::successors(Some(first), |&last| best_reply(machine, last)).collect();
        let line = moves.iter().take(SHOWN).map(|each| each.column).collect();
        Self { first, line, key_threat: finish(&moves).or_else(|| distant_threat(&moves)) }
    }
}

/// The move that keeps all that is proven of `last`. `None` if the game is over, or if the budget
/// is not enough to find it.
fn best_reply(Machine { prover }: &mut Machine, last: Judgement) -> Option<Judgement> {
    let Judgement { position, column, bounds } = last;
    if position.wins_with(column) || position.empty() == 1 {
        return None;
    }
    let (expected, outcome) = (-bounds, last.outcome()?.reversed());
    let mut analysis = Analysis::begin(prover, position.after(column));
    for reply in &mut analysis.columns {
        reply.bounds.upper = reply.bounds.upper.min(expected.upper);
    }
    for reply in &mut analysis.columns {
        prover.test(reply, expected.lower - 1, BUDGET);
        if reply.bounds.lower >= expected.lower {
            break;
        }
    }
    let mut reply = analysis.best();
    narrow(prover, &mut reply, Bounds::is_exact, BUDGET);
    (reply.outcome() == Some(outcome) && reply.bounds.lower >= expected.lower).then_some(reply)
}

/// How the game is won, if the threats that win it are made by the discs shown.
fn finish(moves: &[Judgement]) -> Option<KeyThreat> {
    let (last, earlier) = moves.split_last()?;
    let won_at = Threat::in_column(last.position, last.column)?;
    let Some(defence) = earlier.last() else { return Some(KeyThreat::AtOnce(won_at)) };
    let attack = defence.position.passed();
    let playable = attack.threats() & attack.filled().landings();
    if earlier.len() == 1 {
        let was_open = playable.contains(won_at.cell);
        return Some(if was_open { KeyThreat::AtOnce(won_at) } else { KeyThreat::Above(won_at) });
    }
    let pair = if playable.has_several() { playable } else { playable | playable.above() };
    let mut threats = Threat::among(attack, pair);
    let two = KeyThreat::TwoThreats([threats.next()?, threats.next()?]);
    (defence.position.discs() <= moves[0].position.discs() + SHOWN).then_some(two)
}

/// What the discs shown do to the threats, where the end is still far.
fn distant_threat(moves: &[Judgement]) -> Option<KeyThreat> {
    let (first, last) = (moves.first()?, moves.last()?);
    let comes_off_better = first.outcome()? == Outcome::Win;
    let above = first.position.landing(first.column).above();
    if let Some(own) = Threat::among(first.position, above).next()
        && moves.get(1)?.column == first.column
        && !comes_off_better
    {
        return Some(KeyThreat::Wasted(own));
    }
    // The board before each move, from the side that comes off better.
    let board_before = |index: usize| -> Position {
        let position = moves[index].position;
        if index.is_multiple_of(2) == comes_off_better { position } else { position.passed() }
    };
    let (start, shown) = (board_before(0), board_before(SHOWN.min(moves.len() - 1)));
    let won_at = Threat::in_column(last.position, last.column);
    let decisive = won_at.and_then(|threat| Threat::among(shown, threat.cell.into()).next());
    // One that can be played at once is about to be blocked.
    let lasting = !start.threats() - shown.filled().landings();
    decisive
        .map(KeyThreat::Decisive)
        .or_else(|| Threat::among(shown, lasting).next().map(KeyThreat::Gained))
}

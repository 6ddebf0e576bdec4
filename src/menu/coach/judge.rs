//! A finished game's report, from its own game's advice.

use super::learner::Learner;
use crate::common::{Finding, Report};
use crate::conecta4::advice as four;
use crate::domino::advice as domino;
use crate::store::Record;

/// Judges the people's own moves. The proofs of a game of four in a row build on each other, so
/// they take one thread whatever `threads` is.
pub fn judge(game: &Record, threads: usize) -> Report {
    match game {
        Record::Domino(saved) => saved.review(domino::Wanted::Verdicts, threads).report(),
        Record::Conecta4(game) => four::Review::of(&mut Default::default(), game).report(),
    }
}

/// False for a report by another version of the judge, or of a game that has since been edited.
pub fn is_current(report: &Report, game: &Record) -> bool {
    let version = match game {
        Record::Domino(_) => domino::judgement::VERSION,
        Record::Conecta4(_) => four::mistake::VERSION,
    };
    let was_played = |mistake: &Finding| Learner::who_made(mistake.ply, game).is_some();
    report.judge == version && report.mistakes.iter().all(was_played)
}

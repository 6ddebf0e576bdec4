//! A finished game's report, from its own game's advice.

use super::learner::Learner;
use crate::conecta4::advice as four;
use crate::domino::advice as domino;
use crate::ply::Ply;
use crate::store::{Finding, Record, Report};

/// Judges the people's own moves. The proofs of a game of four in a row build on each other, so
/// they take one thread whatever `threads` is.
pub fn judge(game: &Record, threads: usize) -> Report {
    let is_own = |ply: &Ply| Learner::who_made(*ply, game).is_some();
    match game {
        Record::Domino(saved) => (&saved.review(threads)).into(),
        Record::Conecta4(game) => {
            let mut own_moves = Ply::all().take(game.moves().len()).filter(is_own);
            let has_work = own_moves.any(|ply| !game.hinted.contains(&ply));
            let review = has_work.then(|| four::review::Review::of(&mut Default::default(), game));
            (&review.unwrap_or_default()).into()
        }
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

impl From<&domino::review::Review> for Report {
    fn from(review: &domino::review::Review) -> Self {
        let kinds = review.moments.iter().map(|each| (each.ply, each.mistake.reason.kind().key()));
        report(domino::judgement::VERSION, &review.turns, kinds.collect())
    }
}

impl From<&four::review::Review> for Report {
    fn from(review: &four::review::Review) -> Self {
        let kinds = review.moments.iter().map(|each| (each.ply, each.mistake.kind.key()));
        report(four::mistake::VERSION, &review.turns, kinds.collect())
    }
}

fn report(judge: u64, turns: &[Ply], kinds: Vec<(Ply, &str)>) -> Report {
    let mistakes = kinds.into_iter().map(|(ply, kind)| Finding { ply, kind: kind.into() });
    Report { judge, turns: turns.to_vec(), mistakes: mistakes.collect() }
}

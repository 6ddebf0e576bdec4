//! Reads and judges games for the coach, and words what its screens share.

use crate::coach::{Entry, FEW_GAMES, Learner, Logbook, Queue, judge};
use crate::parallel::{self, Series};
use crate::random::Seed;
use crate::session::Session;
use crate::store::{Kind, Notes, Record, Report, Store};
use crate::text::Lang;

/// As tall as the main menu, which is the tallest that has to follow a screen of the coach.
pub const MENU: &str = "\n1\n2\n3";

pub fn open_logbook(session: &mut Session, last: Option<&Record>) -> Logbook {
    Logbook::new(&session.store(Store::history), last)
}

/// Judges the games at `indices` that have no report, and keeps the reports.
pub fn judge(session: &mut Session, book: &mut Logbook, mut indices: Vec<usize>) {
    indices.sort_unstable();
    indices.dedup();
    indices.retain(|&index| book.entries[index].report.is_none());
    let (console, count, cores) = (&mut session.console, indices.len(), parallel::cores());
    let judge = |job: usize, threads| judge::judge(&book.entries[indices[job]].game, threads);
    let reports = match count {
        0 => return,
        1..=FEW_GAMES => console.think(|| parallel::map(cores, count, |job| judge(job, cores))),
        _ => {
            console.say(console.lang.judging(count));
            let series = Series { length: count, seed: Seed(0), threads: cores };
            console.run(String::new(), series, |job| judge(job, 1))
        }
    };
    for (index, report) in indices.into_iter().zip(reports) {
        keep(session, &mut book.entries[index], report);
    }
    session.store(Store::save_notes);
}

/// Gives a game its report, in the logbook and in the store, unless it has one.
pub fn keep(session: &mut Session, entry: &mut Entry, report: Report) {
    if entry.report.replace(report.clone()).is_none() {
        session.store(|store| store.add_notes(Notes::new(&entry.game, Some(report), Vec::new())));
    }
}

/// "3 mistakes", with "at least" if some games are not judged. `None` if no mistake is known.
pub fn size(queue: &Queue, lang: Lang) -> Option<String> {
    let count = queue.mistakes().count();
    (count > 0).then(|| lang.so_many_mistakes(count, count < queue.0.len()))
}

pub fn game_title(learner: &Learner, lang: Lang) -> String {
    if learner.kind == Kind::Conecta4 { lang.conecta4_title() } else { lang.domino_title() }
}

/// What is typed after `practicar` to choose `learner`: the name, or else the game's.
pub fn word(learner: &Learner, lang: Lang) -> String {
    learner.name.clone().unwrap_or_else(|| game_title(learner, lang).to_lowercase())
}

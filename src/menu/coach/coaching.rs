//! Reads and judges games for the coach, and words what its screens share.

use super::judge;
use super::learner::Learner;
use super::lesson::Lesson;
use super::logbook::{Entry, Logbook};
use super::queue::FEW_GAMES;
use crate::common::{Report, parallel};
use crate::conecta4::screens as conecta4;
use crate::domino::screens as domino;
use crate::store::{Kind, Notes, Record, Store};
use crate::ui::{Lang, Progress, Session};

/// As tall as the main menu, which is the tallest that has to follow a screen of the coach.
pub const MENU: &str = "\n1\n2\n3";

pub fn open_logbook(session: &mut Session, last: Option<&Record>) -> Logbook {
    Logbook::new(&session.store(Store::history), last, session.player().cloned())
}

/// Judges the games at `indices` that have no report. It saves the reports a few at a time, so that
/// a wait that is cut short is not wasted.
pub fn judge(session: &mut Session, book: &mut Logbook, mut indices: Vec<usize>) {
    indices.sort_unstable();
    indices.dedup();
    indices.retain(|&index| book.entries[index].report.is_none());
    let (lang, cores) = (session.console.lang, parallel::cores());
    let progress = (indices.len() > FEW_GAMES).then(|| {
        session.say(lang.judging(&counted(indices.iter().map(|&it| &book.entries[it]), lang)));
        session.console.flush();
        Progress::new(String::new(), indices.len(), lang)
    });
    for batch in indices.chunks(FEW_GAMES) {
        let judge = |job: usize| {
            let report = judge::judge(&book.entries[batch[job]].game, cores);
            progress.iter().for_each(Progress::step);
            report
        };
        let reports = match progress {
            Some(_) => parallel::map(cores, batch.len(), judge),
            None => session.console.think(|| parallel::map(cores, batch.len(), judge)),
        };
        for (&index, report) in batch.iter().zip(reports) {
            keep(session, &mut book.entries[index], report);
        }
        session.store(Store::save_notes);
    }
}

/// Gives a game its report, in the logbook and in the store.
pub fn keep(session: &mut Session, entry: &mut Entry, report: Report) {
    if entry.report.replace(report.clone()).as_ref() != Some(&report) {
        session.store(|store| store.add_notes(Notes::new(&entry.game, Some(report), Vec::new())));
    }
}

/// How many `entries` there are, as games, as hands or as both: "3 hands".
pub fn counted<'a>(entries: impl IntoIterator<Item = &'a Entry>, lang: Lang) -> String {
    let kinds = Vec::from_iter(entries.into_iter().map(|entry| entry.game.kind()));
    match kinds.iter().filter(|&&kind| kind == Kind::Match).count() {
        0 => lang.games(kinds.len()),
        hands if hands == kinds.len() => lang.hands(hands),
        _ => lang.games_and_hands(kinds.len()),
    }
}

/// The game, and the learner's name if there is one.
pub fn title(learner: &Learner, lang: Lang) -> String {
    let name = learner.name.as_ref().map(|name| format!(", {}", name.as_str()));
    game_title(learner.kind, lang) + &name.unwrap_or_default()
}

pub fn game_title(kind: Kind, lang: Lang) -> String {
    if kind == Kind::Conecta4 { lang.conecta4_title() } else { lang.domino_title() }
}

/// The learner's name, or else the game's.
pub fn word(learner: &Learner, lang: Lang) -> String {
    let game = || game_title(learner.kind, lang).to_lowercase();
    learner.name.as_ref().map_or_else(game, |name| lang.person(Some(name)))
}

/// The name of a lesson's principle, and what to look for at the table.
pub fn name_and_tip(lesson: Lesson, lang: Lang) -> [String; 2] {
    match lesson {
        Lesson::Domino(principle) => domino::name_and_tip(principle, lang),
        Lesson::Four(principle) => conecta4::name_and_tip(principle, lang),
        Lesson::Mixed(_) => [lang.mixed_lesson(), lang.mixed_tip()],
    }
}

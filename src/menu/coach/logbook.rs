//! The finished games as the coach sees them: each with its report and its tries.

use super::learner::Learner;
use super::trend::RiskyTurn;
use crate::common::{Finding, Name, Ply, Report, name, parallel, sort};
use crate::store::{History, Kind, Marks, Notes, Record, Store, Try};
use crate::ui::{Lang, Progress, Session};
use crate::{conecta4, domino};

/// This many games are judged in well under a second.
pub const FEW_GAMES: usize = 6;
/// In a long wait, the reports are saved after so many games. Cores stand idle at each save.
const GAMES_A_SAVE: usize = 24;
/// Progress and the lessons go by this many of a learner's latest games.
pub const RECENT_GAMES: usize = 40;

pub struct Entry {
    pub game: Record,
    pub learners: Vec<Learner>,
    /// `None` until the current judge has seen the game.
    pub report: Option<Report>,
    pub tries: Vec<Try>,
}

impl Entry {
    fn new(game: &Record, notes: Option<&Notes>) -> Self {
        let report = notes.and_then(|notes| notes.report.clone());
        Self {
            game: game.clone(),
            learners: Learner::all_in(game),
            report: report.filter(|report| is_current(report, game)),
            tries: notes.map(|notes| notes.tries.clone()).unwrap_or_default(),
        }
    }

    /// Gives the game its report, here and in the store.
    pub fn keep(&mut self, session: &mut Session, report: Report) {
        if self.report.as_ref() != Some(&report) {
            self.report = Some(report.clone());
            session
                .store(|store| store.add_notes(Notes::new(&self.game, Some(report), Vec::new())));
        }
    }

    fn is_by(&self, ply: Ply, learners: &[Learner]) -> bool {
        Learner::who_made(ply, &self.game).is_some_and(|mover| learners.contains(&mover))
    }

    /// The mistakes of any of `learners`. The one that has most to teach comes first.
    pub fn mistakes_of(&self, learners: &[Learner]) -> impl Iterator<Item = &Finding> {
        let all = self.report.iter().flat_map(|report| &report.mistakes);
        all.filter(move |mistake| self.is_by(mistake.ply, learners))
    }

    /// The turns of `learners` in which a mistake was possible.
    pub fn turns_of(&self, learners: &[Learner]) -> Vec<RiskyTurn<'_>> {
        let risks = self.report.iter().flat_map(|report| &report.risks);
        let is_good = |ply| self.mistakes_of(learners).all(|mistake| mistake.ply != ply);
        risks.filter(|it| self.is_by(it.ply, learners)).map(|it| (it, is_good(it.ply))).collect()
    }
}

pub struct Logbook {
    /// The newest game first.
    pub entries: Vec<Entry>,
    /// The marks of the player at the keyboard.
    pub lessons: Vec<Marks>,
    /// Who is at the keyboard.
    pub player: Option<Name>,
}

impl Logbook {
    /// The games of the history, with `last` as the newest. The history may lack that game.
    pub fn open(session: &mut Session, last: Option<&Record>) -> Self {
        Self::new(&session.store(Store::history), last, session.player().cloned())
    }

    pub fn new(history: &History, last: Option<&Record>, player: Option<Name>) -> Self {
        let is_other = |game: &&Record| Some(game.identity()) != last.map(Record::identity);
        let games = last.into_iter().chain(history.games.iter().rev().filter(is_other));
        let notes = history.notes_by_game();
        let entries = games.map(|game| Entry::new(game, notes.get(&game.identity()).copied()));
        let entries = entries.filter(|entry| !entry.learners.is_empty()).collect();
        let is_own = |marks: &&Marks| name::is_same(marks.name.as_ref(), player.as_ref());
        Self { entries, lessons: history.lessons.iter().filter(is_own).cloned().collect(), player }
    }

    /// Judges the games at `indices` that have no report. The reports are saved a few at a time,
    /// so that a wait that is cut short is not wasted.
    pub fn judge(&mut self, session: &mut Session, mut indices: Vec<usize>) {
        sort::ascending(&mut indices);
        indices.dedup();
        indices.retain(|&index| self.entries[index].report.is_none());
        let (lang, cores) = (session.console.lang, parallel::cores());
        let progress = (indices.len() > FEW_GAMES).then(|| {
            session.say(lang.judging(&counted(indices.iter().map(|&it| &self.entries[it]), lang)));
            session.console.flush();
            Progress::new("", indices.len(), lang)
        });
        for batch in indices.chunks(GAMES_A_SAVE) {
            let judge = |job: usize| {
                let report = report_on(&self.entries[batch[job]].game);
                progress.iter().for_each(Progress::step);
                report
            };
            let reports = match progress {
                Some(_) => parallel::map(cores, batch.len(), judge),
                None => session.console.think(|| parallel::map(cores, batch.len(), judge)),
            };
            for (&index, report) in batch.iter().zip(reports) {
                self.entries[index].keep(session, report);
            }
            session.store(Store::save_notes);
        }
    }

    /// The games of any of `learners`, newest first, each with its index in `entries`.
    pub fn games_of(&self, learners: &[Learner]) -> impl Iterator<Item = (usize, &Entry)> {
        let played = |entry: &Entry| entry.learners.iter().any(|each| learners.contains(each));
        self.entries.iter().enumerate().filter(move |(_, entry)| played(entry))
    }

    /// The player, as a learner of each game. Four in a row always asks for names, so for the
    /// unnamed player this adds the people of the last such game.
    pub fn learners_at_the_keyboard(&self) -> Vec<Learner> {
        let own = [Kind::Domino, Kind::Conecta4].map(|it| Learner::new(it, self.player.as_ref()));
        let last = self.entries.iter().find(|entry| entry.game.kind() == Kind::Conecta4);
        let seated = last.filter(|_| self.player.is_none()).map_or(&[][..], |it| &it.learners);
        [&own, seated].concat()
    }

    /// Everyone who has a game. Whoever played last comes first.
    pub fn learners(&self) -> Vec<Learner> {
        let mut learners = Vec::new();
        for learner in self.entries.iter().flat_map(|entry| &entry.learners) {
            if !learners.contains(learner) {
                learners.push(learner.clone());
            }
        }
        learners
    }
}

fn report_on(game: &Record) -> Report {
    match game {
        Record::Domino(saved) => domino::screens::report(saved),
        Record::Conecta4(game) => conecta4::screens::report(game),
    }
}

/// False for a report by another version of the judge, or one that names a move that no person
/// made in `game`, as after an edit.
fn is_current(report: &Report, game: &Record) -> bool {
    let version = match game {
        Record::Domino(_) => domino::advice::judgement::VERSION,
        Record::Conecta4(_) => conecta4::advice::judgement::VERSION,
    };
    let was_played = |mistake: &Finding| Learner::who_made(mistake.ply, game).is_some();
    report.judge == version && report.mistakes.iter().all(was_played)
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

//! The exercises of Practicar, and the verdict on a try.

use super::coaching;
use crate::coach::{Exercise, Item, Learner, Logbook, Source, Status, Visit};
use crate::console::{Answer, Style};
use crate::ply::Ply;
use crate::session::Session;
use crate::store::{Notes, Record, Store, Try};
use crate::table::{Frame, Table, Turn, Verdict};
use crate::text::{Lang, LangCode, join_lines};

const AGAIN: &[&str] = &["o", "otra vez", "again"];
const NEXT: &[&str] = &["s", "siguiente", "siguiente fallo", "next", "next mistake"];
/// The number of a move may follow these words, or whose mistakes to practise.
const PRACTISE: &[&str] = &["practicar", "reintentar", "practise", "practice", "retry"];
/// What may follow them with no meaning of its own, as in the option's label.
const REST_OF_LABEL: &[&str] =
    &["tus fallos", "la ultima partida", "your mistakes", "the last game"];

/// A practice that was announced, or `None` if there is no game, or the cause of a refusal.
type Begun = Result<Option<Practice>, String>;

/// A key of practice. The menus and the tables all take them.
pub enum Command<'a> {
    Again(&'a Practice),
    Next(&'a Practice),
    /// With what follows the word `practicar`.
    Begin(Answer),
}

impl<'a> Command<'a> {
    pub fn read(answer: &Answer, current: Option<&'a Practice>) -> Option<Self> {
        match current {
            Some(practice) if answer.is(AGAIN) => Some(Self::Again(practice)),
            Some(practice) if answer.is(NEXT) => Some(Self::Next(practice)),
            _ => answer.after(PRACTISE).map(Self::Begin),
        }
    }

    /// `last` is the game to begin from, if not the newest.
    pub fn run(self, session: &mut Session, last: Option<&Record>) -> Begun {
        match self {
            Self::Again(practice) => {
                session.say(heading(&practice.exercise, session.console.lang));
                Ok(Some(Practice { awaits_try: true, ..practice.clone() }))
            }
            Self::Next(Practice { visit, .. }) => {
                let book = coaching::open_logbook(session, Some(&visit.last));
                Ok(Some(set_next(session, visit.clone(), book)))
            }
            Self::Begin(request) => begin(session, last, &request),
        }
    }
}

#[derive(Clone)]
pub struct Practice {
    pub exercise: Exercise,
    pub visit: Visit,
    /// True if there may be another mistake to go on to.
    pub has_next: bool,
    /// True if the player's next move gets a verdict.
    pub awaits_try: bool,
}

impl Practice {
    pub fn frame(&self, lang: Lang) -> Frame {
        let mut keys = vec![("O", lang.again_word())];
        keys.extend(self.has_next.then(|| ("S", lang.next_word())));
        Frame { is_scored: false, is_saved: false, keys, help: lang.practice_help() }
    }

    pub fn note(&mut self, session: &mut Session, table: &mut dyn Table, turn: Turn) {
        match turn {
            Turn::Moved if self.awaits_try => self.give(table.judge(&session.console), session),
            // A mistake that needs the hint counts as missed.
            Turn::Hinted if self.awaits_try => drop(self.keep_try(session, false)),
            // The board is no longer the one that was set up, so the next move is no try at it.
            Turn::Undone => (self.exercise.source, self.awaits_try) = (Source::Position, true),
            _ => {}
        }
    }

    /// Says the verdict, and what it does to the mistake.
    fn give(&mut self, verdict: Verdict, session: &mut Session) {
        self.awaits_try = false;
        let status = self.keep_try(session, matches!(verdict, Verdict::Good(_)));
        let (lang, console) = (session.console.lang, &mut session.console);
        let note = match (status, &self.exercise.source) {
            (Some(Status::Retired), _) => lang.retired(),
            (Some(_), _) => lang.once_more_to_retire(),
            (None, Source::Mistake(_)) => lang.try_does_not_count(),
            (None, Source::Position) => String::new(),
        };
        let (headline, detail, note) = match verdict {
            Verdict::Good(why) => (lang.good_try(), why, note),
            Verdict::Mistake(why) => (lang.poor_try(), why, console.once(lang.how_to_retry())),
        };
        let headline = console.paint(Style::Strong, headline);
        console.say(join_lines(&[format!("{headline} {detail}"), note]));
    }

    /// Keeps a try at a mistake, and returns its new status, unless the position is answered.
    fn keep_try(&mut self, session: &mut Session, good: bool) -> Option<Status> {
        let Exercise { game, ply, source, .. } = &mut self.exercise;
        let is_first = session.answered.insert(game.position_before(ply.unwrap_or(Ply::FIRST)));
        let (Source::Mistake(tries), true) = (source, is_first) else { return None };
        let attempt = Try { ply: (*ply)?, good };
        session.store(|store| store.add_notes(Notes::new(game, None, vec![attempt])));
        session.store(Store::save_notes);
        tries.push(attempt);
        Some(Status::of(attempt.ply, tries))
    }
}

fn begin(session: &mut Session, last: Option<&Record>, request: &Answer) -> Begun {
    let (lang, mut book) = (session.console.lang, coaching::open_logbook(session, last));
    if book.entries.is_empty() {
        session.say(lang.no_games_to_coach());
        return Ok(None);
    }
    let (learners, ply) = read_request(request, &book, lang)?;
    // The learner's own last game leads, whoever has played since.
    let own_last = book.games_of(&learners).next().map_or(0, |(index, _)| index);
    book.entries.drain(..own_last);
    coaching::judge(session, &mut book, vec![0]);
    let visit = Visit::new(&book.entries[0], learners);
    Ok(Some(match ply {
        Some(_) => set(session, visit, &book, Item { game_index: 0, ply }),
        None => set_next(session, visit, book),
    }))
}

/// Whose mistakes are to be practised, and from which move of the newest game if that is given.
type Wanted = (Vec<Learner>, Option<Ply>);

fn read_request(request: &Answer, book: &Logbook, lang: Lang) -> Result<Wanted, String> {
    let newest = &book.entries[0];
    if request.key().is_empty() || request.is(REST_OF_LABEL) {
        return Ok((newest.learners.clone(), None));
    }
    if request.is_number() {
        let ply = request.key().parse().ok().map(Ply);
        let mover = ply.and_then(|ply| Learner::who_made(ply, &newest.game));
        return Ok((vec![mover.ok_or_else(|| lang.not_an_own_move())?], ply));
    }
    let learners = book.learners();
    let answers_to = |learner: &&Learner| {
        let word = |code| Answer::new(&coaching::word(learner, Lang::drawn(code)));
        LangCode::ALL.iter().any(|&code| word(code).key() == request.key())
    };
    // "José" and "Jose" may both have games, so the exact name comes first.
    let found = learners.iter().find(|each| each.is_called(request.typed()));
    let found = found.or(learners.iter().find(answers_to));
    Ok((vec![found.ok_or_else(|| lang.no_such_learner())?.clone()], None))
}

/// Sets the first mistake that the visit has not seen, or else the start of its last game.
fn set_next(session: &mut Session, visit: Visit, mut book: Logbook) -> Practice {
    loop {
        let indices = visit.queue(&book).games_to_judge();
        coaching::judge(session, &mut book, indices.clone());
        // A game with nothing to judge, such as one of hints alone, takes no time.
        let mut reports = indices.iter().flat_map(|&index| &book.entries[index].report);
        if indices.is_empty() || reports.any(|report| !report.risks.is_empty()) {
            break;
        }
    }
    let first = visit.queue(&book).mistakes().next();
    set(session, visit, &book, first.unwrap_or(Item { game_index: 0, ply: None }))
}

/// Takes the exercise at `item`, and says where it is from and what is left after it.
fn set(session: &mut Session, mut visit: Visit, book: &Logbook, item: Item) -> Practice {
    let (lang, exercise) = (session.console.lang, visit.take(book, item));
    let queue = visit.queue(book);
    let (has_next, unseen) = (!queue.items.is_empty(), queue.mistakes().count());
    let names = lang.series(visit.learners.iter().map(|it| coaching::word(it, lang)), Lang::nor);
    let own_games = book.games_of(std::slice::from_ref(&exercise.learner));
    let since = Vec::from_iter(own_games.take_while(|it| it.0 < item.game_index).map(|it| it.1));
    let sentences = [
        exercise.ply.is_none().then(|| lang.no_mistakes_left(&names)),
        (!since.is_empty()).then(|| lang.games_ago(&coaching::counted(since, lang))),
        queue.waiting.filter(|&all| all > 0).map(|all| lang.waiting(&lang.so_many_mistakes(all))),
        has_next.then(|| match queue.waiting {
            Some(_) if unseen > 0 => lang.more_to_see(unseen),
            _ => lang.more_games_to_judge(),
        }),
    ];
    let sentences = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
    session.say(join_lines(&[heading(&exercise, lang), sentences]));
    Practice { exercise, visit, has_next, awaits_try: true }
}

fn heading(exercise: &Exercise, lang: Lang) -> String {
    lang.practice_from(exercise.ply.unwrap_or(Ply::FIRST))
}

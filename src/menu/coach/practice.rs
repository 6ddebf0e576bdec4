//! The exercises of Practicar, and the verdict on a try.

use super::filter::{Filter, REST_OF_LABEL};
use super::learner::Learner;
use super::logbook::{self, Logbook};
use super::puzzle;
use super::queue::{Exercise, Item, PracticeRun, Source, Status};
use crate::common::{Finding, Ply};
use crate::menu::screen::{Practice, Puzzle, Screen};
use crate::store::{Notes, Record, Store, Try};
use crate::ui::{
    Answer, Console, Frame, Lang, Lesson, Session, Style, Table, Turn, Verdict, join_lines,
};

impl Practice {
    pub fn heading(&self, console: &Console) -> String {
        let lang = console.lang;
        let Some(Puzzle { lesson, number, words }) = &self.puzzle else {
            return lang.practice_from(self.exercise.ply.unwrap_or(Ply::FIRST));
        };
        let title = match number {
            0 => lang.example(),
            _ => lang.puzzle_title(*number, &lesson.name(lang)),
        };
        let purpose = self.visit.as_ref().map(|_| lang.puzzle_retires()).unwrap_or_default();
        join_lines(&[&console.paint(Style::Strong, title), &purpose, &words.task])
    }

    pub fn frame(&self, session: &Session) -> Frame {
        let lang = session.console.lang;
        let (again, next) = match self.puzzle.as_ref().filter(|_| self.visit.is_none()) {
            Some(Puzzle { number: 0, .. }) => (lang.try_the_example(), lang.begin_the_puzzles()),
            Some(_) => (lang.again_word(), lang.next_puzzle_word()),
            None => (lang.again_word(), lang.next_word()),
        };
        let (mut keys, is_puzzle) = (vec![("O", again)], self.puzzle.is_some());
        keys.extend(self.has_next.then_some(("S", next)));
        let help = match &self.origin {
            Some(viewer) => lang.try_from_a_step(viewer.ply, viewer.game.plies()),
            None if is_puzzle => lang.puzzle_help(),
            None => lang.practice_help(),
        };
        let starts_no_game = self.origin.is_some() || !session.is_own(&self.exercise.game);
        Frame { is_puzzle, starts_no_game, keys, help, ..Frame::default() }
    }

    /// Deals with a turn at the table, and returns the next screen if that ends the exercise.
    pub fn note(
        &mut self,
        session: &mut Session,
        table: &mut dyn Table,
        turn: Turn,
    ) -> Option<Screen> {
        if let (Some(Puzzle { lesson, .. }), Turn::Hinted) = (&self.puzzle, turn) {
            puzzle::keep(session, self, *lesson, false);
        }
        match turn {
            Turn::Moved if self.puzzle.is_some() => return puzzle::judge(session, self, table),
            Turn::Moved if self.awaits_try => self.give(table.judge(&session.console), session),
            // A mistake that needs the hint counts as missed.
            Turn::Hinted if self.awaits_try => self.keep_try(session, false),
            // The board is no longer the one that was set up, so the next move is no try at it.
            Turn::Undone => (self.exercise.source, self.awaits_try) = (Source::Position, true),
            _ => {}
        }
        None
    }

    /// Says the verdict, and what it does to the mistake.
    fn give(&mut self, verdict: Verdict, session: &mut Session) {
        self.awaits_try = false;
        self.keep_try(session, !matches!(verdict, Verdict::Mistake(_)));
        let (lang, console) = (session.console.lang, &mut session.console);
        let note = match (&self.exercise.source, self.exercise.ply) {
            (Source::Mistake(tries), Some(ply)) => match Status::of(ply, tries) {
                Status::Retired => String::new(),
                _ if self.exercise.is_mended() => lang.puzzle_to_come(),
                _ => lang.try_does_not_count(),
            },
            _ => String::new(),
        };
        let (headline, detail, note) = match verdict {
            Verdict::Good(why) | Verdict::Lesser(why) => (lang.good_try(), why, note),
            Verdict::Mistake(why) => (lang.poor_try(), why, console.once(lang.how_to_retry())),
        };
        let headline = console.paint(Style::Strong, headline);
        console.say(join_lines(&[format!("{headline} {detail}"), note]));
    }

    /// Keeps a try at a mistake, unless the position is answered or this repeats a good try.
    fn keep_try(&mut self, session: &mut Session, good: bool) {
        let is_repeated = good && self.exercise.is_mended();
        let Exercise { game, ply, source, .. } = &mut self.exercise;
        let is_first = session.answered.insert(game.position_before(ply.unwrap_or(Ply::FIRST)));
        if let (Source::Mistake(tries), Some(ply), true) = (source, *ply, is_first && !is_repeated)
        {
            tries.push(Try { ply, good });
            session.store(|store| store.add_notes(Notes::new(game, None, vec![Try { ply, good }])));
            session.store(Store::save_notes);
        }
    }
}

/// A practice that was announced, or `None` if there is no game, or the cause of a refusal.
pub fn begin(
    session: &mut Session,
    last: Option<&Record>,
    request: &Answer,
) -> Result<Option<Practice>, String> {
    let (lang, mut book) = (session.console.lang, logbook::open_logbook(session, last));
    let ply = request.is_number().then(|| Ply(request.key().parse().unwrap_or(0)));
    let wanted = match book.entries.first() {
        None => None,
        Some(_) if ply.is_none() && !request.is(REST_OF_LABEL) => {
            let filter = Filter::read(request, book.entries.iter().map(|entry| &entry.game));
            let newest = filter.and_then(|filter| filter.newest(&book, session));
            Some(newest.ok_or_else(|| lang.no_such_games(&lang.practice_word()))?)
        }
        Some(first) if last.is_some() => Some((0, first.learners.clone())),
        Some(_) => Filter::default().newest(&book, session),
    };
    let Some((own_last, mut learners)) = wanted else {
        session.say(lang.no_games_to_coach());
        return Ok(None);
    };
    if let Some(ply) = ply {
        let mover = Learner::who_made(ply, &book.entries[own_last].game);
        learners = vec![mover.ok_or_else(|| lang.not_an_own_move())?];
    }
    // The learner's own last game leads, whoever has played since.
    book.entries.drain(..own_last);
    logbook::judge(session, &mut book, vec![0]);
    let visit = PracticeRun::new(&book.entries[0], learners);
    Ok(Some(match ply {
        Some(_) => set(session, visit, &book, Item { game_index: 0, ply }, false),
        None => set_next(session, visit, book),
    }))
}

/// Sets the first mistake that the visit has not seen, or else the start of its last game.
pub fn set_next(session: &mut Session, visit: PracticeRun, mut book: Logbook) -> Practice {
    loop {
        let indices = visit.queue(&book).games_to_judge();
        logbook::judge(session, &mut book, indices.clone());
        // A game with nothing to judge, such as one of hints alone, takes no time.
        let mut reports = indices.iter().flat_map(|&index| &book.entries[index].report);
        if indices.is_empty() || reports.any(|report| !report.risks.is_empty()) {
            break;
        }
    }
    let first = visit.queue(&book).mistakes().next();
    set(session, visit, &book, first.unwrap_or(Item { game_index: 0, ply: None }), true)
}

/// Takes the exercise at `item`, and says where it is from and what is left after it. If it comes
/// `in_turn`, a mistake that has had a good try gives way to a fresh puzzle.
fn set(
    session: &mut Session,
    mut visit: PracticeRun,
    book: &Logbook,
    item: Item,
    in_turn: bool,
) -> Practice {
    let (lang, exercise) = (session.console.lang, visit.take(book, item));
    let is_mended = |it: &&Finding| in_turn && exercise.is_mended() && Some(it.ply) == item.ply;
    let mended = book.entries[item.game_index].mistakes_of(&visit.learners).find(is_mended);
    let lesson = mended.and_then(|mistake| Lesson::with_key(&mistake.principle));
    let queue = visit.queue(book);
    let (has_next, unseen) = (!queue.items.is_empty(), queue.mistakes().count());
    let names = lang.series(visit.learners.iter().map(|it| logbook::word(it, lang)), Lang::nor);
    let own_games = book.games_of(std::slice::from_ref(&exercise.learner));
    let since = Vec::from_iter(own_games.take_while(|it| it.0 < item.game_index).map(|it| it.1));
    let sentences = [
        exercise.ply.is_none().then(|| lang.no_mistakes_left(&names)),
        (!since.is_empty() && lesson.is_none())
            .then(|| lang.games_ago(&logbook::counted(since, lang))),
        queue.waiting.filter(|&all| all > 0).map(|all| lang.waiting(&lang.so_many_mistakes(all))),
        has_next.then(|| match queue.waiting {
            Some(_) if unseen > 0 => lang.more_to_see(unseen),
            _ => lang.more_games_to_judge(),
        }),
    ];
    let sentences = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
    let number = visit.seen.iter().filter(|seen| seen.is_mended()).count();
    let practice = match lesson {
        Some(lesson) => puzzle::fresh(session, lesson, &exercise.learner, number),
        None => Practice::new(exercise),
    };
    let practice = Practice { visit: Some(visit), has_next, ..practice };
    session.say(join_lines(&[practice.heading(&session.console), sentences]));
    practice
}

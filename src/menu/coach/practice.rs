//! Practicar: which position comes next, what stands around it, and the verdict on a try.

use super::filter::{Filter, REST_OF_LABEL};
use super::learner::Learner;
use super::logbook::{self, Logbook};
use super::puzzle;
use super::queue::{Exercise, Item, PracticeRun, Queue, Source, Status};
use crate::common::Ply;
use crate::menu::screen::{Next, Practice, Puzzle, Screen, Stage};
use crate::store::{Notes, Record, Store, Try};
use crate::ui::{
    Answer, Console, Frame, Lang, Lesson, Mode, Session, Style, Table, Turn, Verdict, join_lines,
};

impl Practice {
    pub fn heading(&self, console: &Console) -> String {
        let lang = console.lang;
        match self {
            Self::Retest { puzzle, .. } => puzzle.heading(&lang.puzzle_retires(), console),
            Self::Lesson(puzzle) => puzzle.heading("", console),
            Self::Replay { .. } | Self::Step { .. } => {
                lang.practice_from(self.position().1.unwrap_or(Ply::FIRST))
            }
        }
    }

    /// Whether S may have another position to go on to.
    pub fn has_next(&self) -> bool {
        match self {
            Self::Replay { run, .. } | Self::Retest { run, .. } => run.has_more,
            Self::Lesson(_) => true,
            Self::Step { .. } => false,
        }
    }

    pub fn frame(&self, session: &Session) -> Frame {
        let lang = session.console.lang;
        let (again, next) = match self {
            Self::Lesson(Puzzle { number: 0, .. }) => {
                (lang.try_the_example(), lang.begin_the_puzzles())
            }
            Self::Lesson(_) => (lang.again_word(), lang.next_puzzle_word()),
            _ => (lang.again_word(), lang.next_word()),
        };
        let mut keys = vec![("O", again)];
        keys.extend(self.has_next().then_some(("S", next)));
        // A new game would go to the player's own slot, so none starts from somebody else's.
        let can_start_a_game = session.is_own(self.position().0);
        let (mode, help) = match self {
            Self::Replay { .. } => (Mode::Practice { can_start_a_game }, lang.practice_help()),
            Self::Retest { .. } | Self::Lesson(_) => {
                (Mode::Puzzle { can_start_a_game }, lang.puzzle_help())
            }
            Self::Step { viewer, .. } => {
                let help = lang.try_from_a_step(viewer.ply, viewer.game.plies());
                (Mode::Practice { can_start_a_game: false }, help)
            }
        };
        Frame { mode, keys, help }
    }

    /// Gives a move its verdict, and keeps what `turn` shows of the player's skill.
    pub fn judge(
        &mut self,
        session: &mut Session,
        table: &mut dyn Table,
        stage: &mut Stage,
        turn: Turn,
    ) -> Next {
        let is_the_try = *stage == Stage::BeforeTheTry;
        if turn == Turn::Moved {
            *stage = Stage::PlayingOn;
        }
        match (self.puzzle(), turn) {
            (Some(puzzle), Turn::Moved) => return puzzle.judge(session, self, table, is_the_try),
            (None, Turn::Moved) if is_the_try => {
                let verdict = table.judge(&session.console);
                self.keep_try(session, !matches!(verdict, Verdict::Mistake(_)));
                self.say_verdict(&mut session.console, verdict);
            }
            // A position that needs the hint counts as missed.
            (Some(puzzle), Turn::Hinted) => _ = puzzle.keep_result(session, self.run(), false),
            (None, Turn::Hinted) if is_the_try => self.keep_try(session, false),
            // After an undo the next move gets a verdict too, but it is no try at the mistake.
            (None, Turn::Undone) => {
                *stage = Stage::BeforeTheTry;
                if let Self::Replay { exercise, .. } = self {
                    exercise.source = Source::Position;
                }
            }
            _ => {}
        }
        Next::Stay
    }

    /// Stores a try at a mistake. It does not count if the position is already revealed, or if it
    /// only repeats a good try.
    fn keep_try(&mut self, session: &mut Session, good: bool) {
        let (game, ply) = self.position();
        let is_unrevealed =
            session.revealed.insert(game.position_before(ply.unwrap_or(Ply::FIRST)));
        let Self::Replay { exercise, .. } = self else { return };
        let counts = is_unrevealed && !(good && exercise.is_mended());
        if counts
            && let Exercise { game, ply: Some(ply), source: Source::Mistake(tries) } = exercise
        {
            let new = Try { ply: *ply, good };
            tries.push(new);
            session.store(|store| store.add_notes(Notes::new(game, None, vec![new])));
            session.store(Store::save_notes);
        }
    }

    fn say_verdict(&self, console: &mut Console, verdict: Verdict) {
        let lang = console.lang;
        let (headline, detail, note) = match verdict {
            Verdict::Good(why) | Verdict::Lesser(why) => {
                (lang.good_try(), why, self.what_a_good_try_earns(lang))
            }
            Verdict::Mistake(why) => (lang.poor_try(), why, console.once(lang.how_to_retry())),
        };
        let headline = console.paint(Style::Strong, headline);
        console.say(join_lines(&[format!("{headline} {detail}"), note]));
    }

    /// The text is empty unless the position is a mistake that is still waiting.
    fn what_a_good_try_earns(&self, lang: Lang) -> String {
        let Self::Replay { exercise, .. } = self else { return String::new() };
        let (Source::Mistake(tries), Some(ply)) = (&exercise.source, exercise.ply) else {
            return String::new();
        };
        match Status::of(ply, tries) {
            Status::Retired => String::new(),
            _ if exercise.is_mended() => lang.puzzle_to_come(),
            _ => lang.try_does_not_count(),
        }
    }
}

/// Serves `practicar`, or gives the cause of its refusal. `request` may have a move's number, or
/// whose games to practise. Without the latter it means the `last` game, or else the player's own.
pub fn begin(
    session: &mut Session,
    last: Option<&Record>,
    request: &Answer,
) -> Result<Next, String> {
    let (lang, mut book) = (session.console.lang, Logbook::open(session, last));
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
    let Some((game_index, mut learners)) = wanted else {
        session.say(lang.no_games_to_coach());
        return Ok(Next::Stay);
    };
    if let Some(ply) = ply {
        let mover = Learner::who_made(ply, &book.entries[game_index].game);
        learners = vec![mover.ok_or_else(|| lang.not_an_own_move())?];
    }
    // The run begins from that game, whoever has played since.
    book.entries.drain(..game_index);
    book.judge(session, vec![0]);
    let mut run = PracticeRun::new(&book.entries[0], learners);
    let practice = match ply {
        Some(_) => {
            let item = Item { game_index: 0, ply };
            let (exercise, left) = run.take(&book, item);
            announce(session, Practice::Replay { run, exercise }, &book, item, &left)
        }
        None => next_in_the_queue(session, run, book),
    };
    Ok(Next::Go(Screen::Practise(practice)))
}

/// Serves S in Practicar.
pub fn go_on(session: &mut Session, run: PracticeRun) -> Practice {
    let book = Logbook::open(session, Some(&run.first_game));
    next_in_the_queue(session, run, book)
}

/// The first mistake that `run` has not seen, or else the start of its first game. A mistake that
/// has already had a good try gives way to a fresh puzzle on its principle.
fn next_in_the_queue(session: &mut Session, mut run: PracticeRun, mut book: Logbook) -> Practice {
    judge_the_next_games(session, &run, &mut book);
    let item = run.queue(&book).mistakes().next().unwrap_or(Item { game_index: 0, ply: None });
    let (exercise, left) = run.take(&book, item);
    let entry = &book.entries[item.game_index];
    let mistake = entry.mistakes_of(&run.learners).find(|mistake| Some(mistake.ply) == item.ply);
    let lesson = mistake.and_then(|mistake| Lesson::with_key(&mistake.principle));
    let practice = match lesson.filter(|_| exercise.is_mended()) {
        Some(lesson) => {
            let number = run.seen.iter().filter(|seen| seen.is_mended()).count();
            let puzzle = puzzle::fresh(session, lesson, run.learners[0].name.as_ref(), number);
            Practice::Retest { run, puzzle }
        }
        None => Practice::Replay { run, exercise },
    };
    announce(session, practice, &book, item, &left)
}

/// Judges a few games from the head of the queue. If they had no turn to judge, as in a game of
/// hints alone, that took no time, so it goes on to the next few.
fn judge_the_next_games(session: &mut Session, run: &PracticeRun, book: &mut Logbook) {
    loop {
        let indices = run.queue(book).games_to_judge();
        book.judge(session, indices.clone());
        let mut reports = indices.iter().flat_map(|&index| &book.entries[index].report);
        if indices.is_empty() || reports.any(|report| !report.risks.is_empty()) {
            return;
        }
    }
}

/// Says which position this is, how old its game is, and what is `left` to practise after it.
fn announce(
    session: &mut Session,
    practice: Practice,
    book: &Logbook,
    item: Item,
    left: &Queue,
) -> Practice {
    let (lang, Some(run)) = (session.console.lang, practice.run()) else { return practice };
    let mut sentences = Vec::new();
    if item.ply.is_none() {
        let names = lang.series(run.learners.iter().map(|it| it.word(lang)), Lang::nor);
        sentences.push(lang.no_mistakes_left(&names));
    }
    let newer = book.games_of(&run.learners[..1]).take_while(|&(index, _)| index < item.game_index);
    let newer = Vec::from_iter(newer.map(|(_, entry)| entry));
    if !newer.is_empty() && practice.puzzle().is_none() {
        sentences.push(lang.games_ago(&logbook::counted(newer, lang)));
    }
    if let Some(waiting @ 1..) = left.waiting {
        sentences.push(lang.waiting(&lang.so_many_mistakes(waiting)));
    }
    if run.has_more {
        sentences.push(match (left.waiting, left.mistakes().count()) {
            (Some(_), unseen @ 1..) => lang.more_to_see(unseen),
            _ => lang.more_games_to_judge(),
        });
    }
    session.say(join_lines(&[practice.heading(&session.console), sentences.join(" ")]));
    practice
}

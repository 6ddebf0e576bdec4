//! Practicar: which position comes next, what stands around it, and the verdict on a try.

use super::filter::{Filter, REST_OF_LABEL};
use super::learner::Learner;
use super::logbook::{self, Logbook};
use super::puzzle::{self, say_poor_try};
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
            Self::Retest { puzzle, .. } | Self::Lesson(puzzle) => puzzle.heading(console),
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
            Self::Retest { puzzle, .. } | Self::Lesson(puzzle) => {
                let (topic, is_guided) = (puzzle.words.topic, puzzle.is_guided);
                (Mode::Puzzle { can_start_a_game, topic, is_guided }, lang.puzzle_help())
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
                let verdict = table.judge(&session.console, None);
                return self.judge_the_try(session, verdict);
            }
            // A position that needs the hint counts as missed.
            (Some(puzzle), Turn::Hinted) => _ = puzzle.keep_result(session, self, false),
            (None, Turn::Hinted) if is_the_try => _ = self.keep_try(session, false),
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

    /// Says the `verdict` on a try, and keeps it. A good one that the review had given away is
    /// followed by a fresh puzzle, which counts in its place.
    fn judge_the_try(&mut self, session: &mut Session, verdict: Verdict) -> Next {
        let was_explained = self.keep_try(session, !matches!(verdict, Verdict::Mistake(_)));
        let why = match verdict {
            Verdict::Good(why) | Verdict::Lesser(why) => why,
            Verdict::Mistake(why) => {
                let (lang, console) = (session.console.lang, &mut session.console);
                let how = console.once(lang.how_to_retry());
                say_poor_try(console, &how, &why);
                return Next::Stay;
            }
        };
        let lang = session.console.lang;
        session.say(format!("{} {why}", session.console.paint(Style::Strong, lang.good_try())));
        if let Self::Replay { run, exercise } = self
            && let (Source::Mistake(_), Some(lesson)) = (&exercise.source, exercise.lesson)
            && was_explained
            && !exercise.is_mended()
        {
            let retest = retest(session, run.clone(), lesson, lang.puzzle_in_its_place());
            return Next::Go(Screen::Again(retest));
        }
        session.say(self.what_a_good_try_earns(lang));
        Next::Stay
    }

    /// Stores a try at a mistake. It does not count if the position is already revealed, or if it
    /// only repeats a good try. Returns whether it is the first try since a review explained it.
    fn keep_try(&mut self, session: &mut Session, good: bool) -> bool {
        let (game, ply) = self.position();
        let position = game.position_before(ply.unwrap_or(Ply::FIRST));
        let was_explained = session.explained.remove(&position);
        let is_unrevealed = session.revealed.insert(position);
        let Self::Replay { exercise, .. } = self else { return was_explained };
        let counts = is_unrevealed && !(good && exercise.is_mended());
        if counts
            && let Exercise { game, ply: Some(ply), source: Source::Mistake(tries), .. } = exercise
        {
            let new = Try { ply: *ply, good };
            tries.push(new);
            session.store(|store| store.add_notes(Notes::new(game, None, vec![new])));
            session.store(Store::save_notes);
        }
        was_explained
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
    let practice = match exercise.lesson.filter(|_| exercise.is_mended()) {
        Some(lesson) => retest(session, run, lesson, session.console.lang.puzzle_retires()),
        None => Practice::Replay { run, exercise },
    };
    announce(session, practice, &book, item, &left)
}

/// A fresh puzzle of `lesson` in the place of the mistake that `run` has just reached.
fn retest(session: &mut Session, run: PracticeRun, lesson: Lesson, note: String) -> Practice {
    let number = run.seen.iter().filter(|seen| seen.is_mended()).count().max(1);
    let puzzle = puzzle::fresh(session, lesson, run.learners[0].name.as_ref(), number);
    Practice::Retest { run, puzzle: Puzzle { note, ..puzzle } }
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

//! Sets a puzzle, judges its moves and keeps the result.

use rand::seq::SliceRandom;

use super::logbook::Logbook;
use super::queue::Exercise;
use super::reward::Reward;
use crate::common::{GRADES, Name, Ply, Seed};
use crate::conecta4::screens::Conecta4Table;
use crate::menu::screen::{AtTable, Next, Practice, Purpose, Puzzle, Screen, Stage};
use crate::store::{Notes, Record, Store, Try};
use crate::ui::{
    Console, Lesson, Missed, Session, Style, Table, Topic, Turn, Verdict, WordedPuzzle, join_lines,
};
use crate::{conecta4, domino};

/// The puzzles get a grade harder with every so many of the latest that were right.
const RIGHT_A_GRADE: usize = 3;
/// A missed puzzle comes back after so many others.
const WAIT: usize = 2;

/// The puzzle of `seed` in a lesson that is not mixed. `None` is the unnamed `solver`.
pub fn generate(
    console: &Console,
    lesson: Lesson,
    solver: Option<&Name>,
    grade: usize,
    seed: Seed,
) -> WordedPuzzle {
    let name = solver.cloned().unwrap_or_else(|| console.lang.stand_in(1));
    console.think(|| match lesson.topic {
        Topic::Domino(principle) => domino::screens::puzzle(console, principle, grade, seed),
        Topic::Conecta4(principle) => {
            conecta4::screens::puzzle(console, principle, name, grade, seed)
        }
        Topic::Mixed(_) => unreachable!("a mixed lesson takes its puzzles from the others"),
    })
}

/// The puzzle that follows `last` in its lesson: a missed one whose turn has come, or a fresh one.
pub fn after(session: &mut Session, last: &Puzzle) -> Puzzle {
    let (missed, number) = (&mut session.backlog.missed, last.number + 1);
    let is_own = |each: &Missed| each.lesson.number == last.lesson.number;
    if let Some(place) = missed.iter().position(|each| is_own(each) && each.wait == 0) {
        let (words, note) = (missed.remove(place).words, session.console.lang.came_back());
        return Puzzle { number, words, note, ..last.clone() };
    }
    missed.iter_mut().filter(|each| is_own(each)).for_each(|each| each.wait -= 1);
    fresh(session, last.lesson, last.solver.as_ref(), number)
}

/// A puzzle that the player has not seen since the program started.
pub fn fresh(
    session: &mut Session,
    lesson: Lesson,
    solver: Option<&Name>,
    number: usize,
) -> Puzzle {
    let book = Logbook::open(session, None);
    let marks = lesson.marks(&book);
    let grade = (marks.right() / RIGHT_A_GRADE).min(GRADES - 1);
    let is_mixed = matches!(lesson.topic, Topic::Mixed(_));
    let theme = if is_mixed { next_theme(session, lesson, &book) } else { lesson };
    loop {
        // A later start with the same `--seed` must not get the same puzzles again.
        let seed = session.puzzle_seeds.advance().branch(marks.tried as usize);
        let mut words = generate(&session.console, theme, solver, grade, seed);
        if is_mixed || marks.passed {
            words.side.clear();
        }
        if !session.revealed.contains(&words.game.position_before(Ply::UNPLAYED)) {
            let (solver, is_guided) = (solver.cloned(), !marks.passed);
            return Puzzle { lesson, number, solver, words, is_guided, note: String::new() };
        }
    }
}

/// The themes of a `mixed` lesson take turns, in a new order each round.
fn next_theme(session: &mut Session, mixed: Lesson, book: &Logbook) -> Lesson {
    let themes = &mut session.backlog.themes;
    if themes.last().is_none_or(|theme| theme.kind() != mixed.kind()) {
        *themes = mixed.themes(book);
        themes.shuffle(&mut session.puzzle_seeds.advance().random());
    }
    themes.pop().unwrap_or_else(|| panic!("a course has a core"))
}

/// Says that there is a better move, with `advice` on the same line, and then `why`.
pub fn say_poor_try(console: &mut Console, advice: &str, why: &str) {
    let headline = format!("{} {advice}", console.paint(Style::Strong, console.lang.poor_try()));
    console.say(join_lines(&[headline.trim_end(), why]));
}

impl Puzzle {
    /// The title, the note and the task.
    pub fn heading(&self, console: &Console) -> String {
        let (lang, words) = (console.lang, &self.words);
        let title = match self.number {
            0 => lang.example(),
            number => lang.puzzle_title(number, &self.lesson.name(lang)),
        };
        join_lines(&[&console.paint(Style::Strong, title), &self.note, &words.task, &words.side])
    }

    /// Judges the move just made in this puzzle of `practice`. A wrong move is taken back, and the
    /// last right one solves the puzzle.
    pub fn judge(
        &self,
        session: &mut Session,
        practice: &Practice,
        table: &mut dyn Table,
        is_first_move: bool,
    ) -> Next {
        let lang = session.console.lang;
        let why = match table.judge(&session.console, Some(self.words.topic)) {
            Verdict::Good(why) => why,
            Verdict::Lesser(why) | Verdict::Mistake(why) => {
                self.keep_result(session, practice, false);
                say_poor_try(&mut session.console, &lang.try_it_again(), &why);
                return Next::Go(take_back(session, practice, table, is_first_move));
            }
        };
        let good = session.console.paint(Style::Strong, lang.good_try());
        session.say(if is_first_move { format!("{good} {why}") } else { good });
        if self.words.is_combination && table.record().is_some_and(|game| !game.is_over()) {
            session.say(lang.play_it_out());
            return Next::Stay;
        } else if self.words.is_combination {
            table.show(session, Turn::Moved, &practice.frame(session));
        }
        let before = Logbook::open(session, None);
        let counts = self.keep_result(session, practice, true);
        let reward = Reward::of(self, practice, &before, counts, lang);
        let solved = session.console.paint(Style::Strong, lang.solved());
        session.say(format!("{solved} {}", reward.words));
        Next::Go(Screen::AfterPractice(practice.clone(), reward.next_answer))
    }

    /// Stores a result, unless the puzzle was tried before or its answer was shown. Returns whether
    /// it did. In Practicar, the result is also a try at the mistake whose place the puzzle took.
    pub fn keep_result(&self, session: &mut Session, practice: &Practice, good: bool) -> bool {
        if !session.revealed.insert(self.words.game.position_before(Ply::UNPLAYED)) {
            return false;
        }
        let blank = self.lesson.blank_marks(session.player());
        session.store(|store| store.add_puzzle(blank, good));
        let mistake = practice.run().and_then(|run| run.seen.last());
        if let Some(&Exercise { ref game, ply: Some(ply), .. }) = mistake {
            session.store(|store| store.add_notes(Notes::new(game, None, vec![Try { ply, good }])));
        } else if !good {
            let words = self.words.clone();
            session.backlog.missed.push(Missed { lesson: self.lesson, wait: WAIT, words });
        }
        session.store(Store::save_notes);
        true
    }
}

/// The puzzle as it stood before the wrong move on `table`.
fn take_back(
    session: &mut Session,
    practice: &Practice,
    table: &dyn Table,
    is_first_move: bool,
) -> Screen {
    match table.record() {
        // Only a combination of four in a row has later moves.
        Some(Record::Conecta4(game)) if !is_first_move => {
            let table = Conecta4Table::set_up(&game, Some(Ply(game.moves().len())));
            let purpose = Purpose::Practice(Box::new(practice.clone()), Stage::PlayingOn);
            AtTable { table, purpose }.follow(session, Turn::Arrived)
        }
        _ => Screen::Practise(practice.clone()),
    }
}

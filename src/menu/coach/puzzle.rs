//! Sets a fresh puzzle, judges its moves and keeps the result.

use rand::seq::IteratorRandom;

use super::logbook::Logbook;
use super::queue::{Exercise, PracticeRun};
use crate::common::{GRADES, Name, Ply, Seed};
use crate::menu::screen::{Next, Practice, Puzzle, Screen};
use crate::store::{LATEST, Marks, Notes, Store, TO_PASS, Try};
use crate::ui::{
    Console, Frame, Lang, Lesson, Mode, Session, Style, Table, Topic, Turn, Verdict, WordedPuzzle,
    join_lines,
};
use crate::{conecta4, domino};

/// What a solved puzzle has earned.
enum Reward {
    /// The puzzle had been missed before, or its answer shown.
    Nothing,
    MistakeRetired,
    /// One more right answer, in a lesson that is not passed yet.
    TowardsAPass(Marks),
    /// One more right answer, in a lesson that was passed before.
    AfterAPass(Marks),
    LessonPassed {
        next: Lesson,
    },
    CoursePassed,
}

/// The puzzle of `seed`. `solver` is who plays it, and `None` is the unnamed player.
pub fn generate(
    console: &Console,
    lesson: Lesson,
    solver: Option<&Name>,
    grade: usize,
    seed: Seed,
) -> WordedPuzzle {
    match lesson.topic {
        Topic::Domino(principle) => {
            console.think(|| domino::screens::puzzle(console, principle, grade, seed))
        }
        Topic::Conecta4(principle) => {
            let name = solver.cloned().unwrap_or_else(|| console.lang.stand_in(1));
            console.think(|| conecta4::screens::puzzle(console, principle, name, grade, seed))
        }
        Topic::Mixed(_) => {
            let drawn = lesson.others().choose(&mut seed.random());
            generate(console, drawn.unwrap_or(lesson), solver, grade, seed)
        }
    }
}

/// A puzzle that the player has not seen since the program started. It is a grade harder for every
/// two of their latest puzzles that were right.
pub fn fresh(
    session: &mut Session,
    lesson: Lesson,
    solver: Option<&Name>,
    number: usize,
) -> Puzzle {
    let marks = lesson.marks(&Logbook::open(session, None));
    let grade = (marks.right() / 2).min(GRADES - 1);
    loop {
        // A later start with the same `--seed` must not get the same puzzles again.
        let seed = session.puzzle_seeds.advance().branch(marks.tried as usize);
        let words = generate(&session.console, lesson, solver, grade, seed);
        if !session.revealed.contains(&words.game.position_before(Ply::UNPLAYED)) {
            return Puzzle { lesson, number, solver: solver.cloned(), words };
        }
    }
}

impl Puzzle {
    /// The title, a `note` on why the puzzle is set, and the task.
    pub fn heading(&self, note: &str, console: &Console) -> String {
        let lang = console.lang;
        let title = match self.number {
            0 => lang.example(),
            number => lang.puzzle_title(number, &self.lesson.name(lang)),
        };
        join_lines(&[&*console.paint(Style::Strong, title), note, &self.words.task])
    }

    /// Judges the move just made in this puzzle of `practice`. A wrong move sets the puzzle up
    /// again, and the last right one solves it.
    pub fn judge(
        &self,
        session: &mut Session,
        practice: &Practice,
        table: &mut dyn Table,
        is_first_move: bool,
    ) -> Next {
        let lang = session.console.lang;
        if let Some(flaw) = self.flaw(table.judge(&session.console), is_first_move, lang) {
            self.keep_result(session, practice.run(), false);
            let headline = session.console.paint(Style::Strong, lang.poor_try());
            session.say(format!("{headline} {flaw}\n{}", lang.try_it_again()));
            return Next::Go(Screen::Practise(practice.clone()));
        }
        let good = session.console.paint(Style::Strong, lang.good_try());
        session.say(if is_first_move { format!("{good} {}", self.words.reason) } else { good });
        if self.words.is_combination && table.record().is_some_and(|game| !game.is_over()) {
            session.say(lang.play_it_out());
            return Next::Stay;
        }
        table.show(session, Turn::Moved, &Frame::bare(Mode::Puzzle { can_start_a_game: false }));
        Next::Go(self.finish(session, practice))
    }

    /// What is wrong with a move. In a puzzle, only the best one is right.
    fn flaw(&self, verdict: Verdict, is_first_move: bool, lang: Lang) -> Option<String> {
        match verdict {
            Verdict::Good(_) => None,
            Verdict::Lesser(_) if is_first_move => Some(lang.worse_result(&self.lesson.tip(lang))),
            Verdict::Lesser(_) => Some(lang.slower_win()),
            Verdict::Mistake(why) => Some(why),
        }
    }

    /// Keeps the solved puzzle, says what it has earned, and offers what comes next.
    fn finish(&self, session: &mut Session, practice: &Practice) -> Screen {
        let reward = self.keep_as_solved(session, practice);
        let lang = session.console.lang;
        let solved = session.console.paint(Style::Strong, lang.solved());
        session.say(format!("{solved} {}", reward.words(lang)));
        let default = if practice.has_next() { reward.next_answer(lang) } else { "V".into() };
        Screen::AfterPractice(practice.clone(), default)
    }

    fn keep_as_solved(&self, session: &mut Session, practice: &Practice) -> Reward {
        let book_before = Logbook::open(session, None);
        if !self.keep_result(session, practice.run(), true) {
            Reward::Nothing
        } else if let Practice::Retest { .. } = practice {
            Reward::MistakeRetired
        } else {
            Reward::in_lesson(self.lesson, &book_before)
        }
    }

    /// Stores a result, unless the puzzle was tried before or its answer was shown. Returns whether
    /// it did. In Practicar, the result is also a try at the mistake whose place the puzzle took.
    pub fn keep_result(
        &self,
        session: &mut Session,
        run: Option<&PracticeRun>,
        good: bool,
    ) -> bool {
        if !session.revealed.insert(self.words.game.position_before(Ply::UNPLAYED)) {
            return false;
        }
        let blank = self.lesson.blank_marks(session.player());
        session.store(|store| store.add_puzzle(blank, good));
        let mistake = run.and_then(|run| run.seen.last());
        if let Some(&Exercise { ref game, ply: Some(ply), .. }) = mistake {
            session.store(|store| store.add_notes(Notes::new(game, None, vec![Try { ply, good }])));
        }
        session.store(Store::save_notes);
        true
    }
}

impl Reward {
    /// The reward for a right answer in `lesson`, given the logbook from `before` that answer.
    fn in_lesson(lesson: Lesson, before: &Logbook) -> Self {
        let mut marks = lesson.marks(before);
        let had_passed = marks.passed;
        marks.add(true);
        if had_passed {
            return Self::AfterAPass(marks);
        } else if !marks.passed {
            return Self::TowardsAPass(marks);
        }
        let next = lesson.others().find(|other| !other.marks(before).passed);
        next.map_or(Self::CoursePassed, |next| Self::LessonPassed { next })
    }

    fn words(&self, lang: Lang) -> String {
        let tally = |marks: &Marks| lang.right_of_the_latest(marks.right(), marks.latest.len());
        match self {
            Self::Nothing => lang.not_at_the_first_try(),
            Self::MistakeRetired => lang.retired(),
            Self::TowardsAPass(marks) => tally(marks) + " " + &lang.to_pass(TO_PASS, LATEST),
            Self::AfterAPass(marks) => tally(marks),
            Self::LessonPassed { .. } => lang.lesson_passed(),
            Self::CoursePassed => lang.course_passed(),
        }
    }

    /// The answer that an empty line then stands for.
    fn next_answer(&self, lang: Lang) -> String {
        match self {
            Self::LessonPassed { next } => lang.learn(next.number),
            Self::CoursePassed => "V".into(),
            _ => "S".into(),
        }
    }
}

//! Sets a fresh puzzle, judges its moves and keeps the result.

use rand::seq::IteratorRandom;

use super::learner::Learner;
use super::logbook;
use super::queue::{Exercise, Source};
use crate::common::{GRADES, Ply, Seed};
use crate::conecta4::screens as conecta4;
use crate::domino::screens as domino;
use crate::menu::screen::{Practice, Puzzle, Screen};
use crate::store::history::{LATEST, TO_PASS};
use crate::store::{Notes, Store, Try};
use crate::ui::{
    Console, Frame, Lesson, Session, Style, Table, Topic, Turn, Verdict, WordedPuzzle,
};

pub fn generate(
    console: &Console,
    lesson: Lesson,
    learner: &Learner,
    grade: usize,
    seed: Seed,
) -> WordedPuzzle {
    let name = learner.name.clone().unwrap_or_else(|| console.lang.stand_in(1));
    match lesson.topic {
        Topic::Domino(it) => console.think(|| domino::puzzle(console, it, grade, seed)),
        Topic::Conecta4(it) => console.think(|| conecta4::puzzle(console, it, name, grade, seed)),
        Topic::Mixed(_) => {
            let drawn = lesson.others().choose(&mut seed.random());
            generate(console, drawn.unwrap_or(lesson), learner, grade, seed)
        }
    }
}

/// A puzzle that this run has not answered. It is a grade harder for every two of the player's
/// latest that were right.
pub fn fresh(session: &mut Session, lesson: Lesson, learner: &Learner, number: usize) -> Practice {
    let marks = lesson.marks(&logbook::open_logbook(session, None));
    let grade = (marks.right() / 2).min(GRADES - 1);
    loop {
        // A later run with the same `--seed` must not get the same puzzles again.
        let seed = session.puzzle_seeds.advance().branch(marks.tried as usize);
        let words = generate(&session.console, lesson, learner, grade, seed);
        if !session.answered.contains(&words.game.position_before(Ply::UNPLAYED)) {
            return set(Puzzle { lesson, number, words }, learner.clone());
        }
    }
}

pub fn set(puzzle: Puzzle, learner: Learner) -> Practice {
    let (game, ply) = (puzzle.words.game.clone(), Some(Ply::UNPLAYED));
    let exercise = Exercise { game, ply, learner, source: Source::Position };
    Practice { puzzle: Some(puzzle), has_next: true, ..Practice::new(exercise) }
}

/// Judges a move. A wrong one sets the puzzle up again, and the last right one solves it.
pub fn judge(
    session: &mut Session,
    practice: &mut Practice,
    table: &mut dyn Table,
) -> Option<Screen> {
    let (lang, Puzzle { lesson, words, .. }) = (session.console.lang, practice.puzzle.clone()?);
    let is_first = std::mem::take(&mut practice.awaits_try);
    let [good, poor, solved] = [lang.good_try(), lang.poor_try(), lang.solved()]
        .map(|it| session.console.paint(Style::Strong, it));
    let flaw = match table.judge(&session.console) {
        Verdict::Good(_) => None,
        Verdict::Lesser(_) if is_first => Some(lang.worse_result(&lesson.tip(lang))),
        Verdict::Lesser(_) => Some(lang.slower_win()),
        Verdict::Mistake(why) => Some(why),
    };
    if let Some(flaw) = flaw {
        keep(session, practice, lesson, false);
        session.say(format!("{poor} {flaw}\n{}", lang.try_it_again()));
        return Some(Screen::Practise(Practice { awaits_try: true, ..practice.clone() }));
    }
    session.say(if is_first { format!("{good} {}", words.reason) } else { good });
    if words.is_combination && table.record().is_some_and(|game| !game.is_over()) {
        session.say(lang.play_it_out());
        return None;
    }
    table.show(session, Turn::Moved, &Frame::default());
    let (news, default) = finish(session, practice, lesson);
    session.say(format!("{solved} {news}"));
    Some(Screen::BetweenPuzzles(
        practice.clone(),
        if practice.has_next { default } else { "V".into() },
    ))
}

/// Keeps a solved puzzle. Returns what that has changed, and the answer that goes on from there.
fn finish(session: &mut Session, practice: &Practice, lesson: Lesson) -> (String, String) {
    let (lang, book) = (session.console.lang, &logbook::open_logbook(session, None));
    let mut marks = lesson.marks(book);
    let (had_passed, counts) = (marks.passed, keep(session, practice, lesson, true));
    marks.add(true);
    let is_open = |other: &Lesson| !other.marks(book).passed;
    let tally = lang.right_of_the_latest(marks.right(), marks.latest.len());
    let news = match lesson.others().find(is_open) {
        _ if !counts => lang.not_at_the_first_try(),
        _ if practice.visit.is_some() => lang.retired(),
        _ if had_passed => tally,
        _ if !marks.passed => format!("{tally} {}", lang.to_pass(TO_PASS, LATEST)),
        Some(next) => return (lang.lesson_passed(), lang.learn(next.number)),
        None => return (lang.course_passed(), "V".into()),
    };
    (news, "S".into())
}

/// Keeps the result of a puzzle, and returns whether it counts. Only the first does. In Practicar
/// it is also a try at the mistake whose place it took.
pub fn keep(session: &mut Session, practice: &Practice, lesson: Lesson, good: bool) -> bool {
    let is_first = session.answered.insert(practice.exercise.game.position_before(Ply::UNPLAYED));
    if is_first {
        let blank = lesson.blank_marks(session.player());
        session.store(|store| store.add_puzzle(blank, good));
        let mistake = practice.visit.as_ref().and_then(|visit| visit.seen.last());
        if let Some(&Exercise { ref game, ply: Some(ply), .. }) = mistake {
            session.store(|store| store.add_notes(Notes::new(game, None, vec![Try { ply, good }])));
        }
        session.store(Store::save_notes);
    }
    is_first
}

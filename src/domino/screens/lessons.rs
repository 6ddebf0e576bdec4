//! The table of lessons, and their puzzles in words: the task, the answer, and each wrong move.

use std::sync::LazyLock;

use super::{hint, picture, reason};
use crate::common::{Course, Seed, sort};
use crate::domino::advice::{Principle, is_hand_known, puzzle};
use crate::domino::record::SavedGame;
use crate::domino::rules::{Move, Pip, TileSet, View};
use crate::store::{Kind, Record};
use crate::ui::Topic::{Domino, Mixed};
use crate::ui::{Console, Lang, Lesson, Verdict, WordedPuzzle, join, join_lines};

/// In the order of study: the core, and then the extras.
#[rustfmt::skip]
pub const LESSONS: &[Lesson] = &[
    Lesson { number: 1, is_core: true, key: "few-answers", topic: Domino(Principle::FewAnswers),
        example: Seed(59), name: Lang::few_answers, tip: Lang::few_answers_tip, idea: Lang::few_answers_lesson },
    Lesson { number: 2, is_core: true, key: "go-out", topic: Domino(Principle::GoOut),
        example: Seed(10), name: Lang::go_out, tip: Lang::go_out_tip, idea: Lang::go_out_lesson },
    Lesson { number: 3, is_core: true, key: "lay-double", topic: Domino(Principle::LayDouble),
        example: Seed(42), name: Lang::lay_double, tip: Lang::lay_double_tip, idea: Lang::lay_double_lesson },
    Lesson { number: 4, is_core: true, key: "close", topic: Domino(Principle::Close),
        example: Seed(25), name: Lang::close, tip: Lang::close_tip, idea: Lang::close_lesson },
    Lesson { number: 5, is_core: false, key: "keep-reply", topic: Domino(Principle::KeepReply),
        example: Seed(61), name: Lang::keep_reply, tip: Lang::keep_reply_tip, idea: Lang::keep_reply_lesson },
    Lesson { number: 6, is_core: false, key: "cover-suit", topic: Domino(Principle::CoverSuit),
        example: Seed(31), name: Lang::cover_suit, tip: Lang::cover_suit_tip, idea: Lang::cover_suit_lesson },
    Lesson { number: 7, is_core: false, key: "mixed", topic: Mixed(Kind::Domino),
        example: Seed(43), name: Lang::mixed, tip: Lang::mixed_tip, idea: Lang::mixed_lesson },
];

/// The principles, in the order of their lessons.
pub static COURSE: LazyLock<Vec<Principle>> = LazyLock::new(|| {
    let principle = |lesson: &Lesson| if let Domino(it) = lesson.topic { Some(it) } else { None };
    LESSONS.iter().filter_map(principle).collect()
});

pub fn lesson_on(principle: Principle) -> Lesson {
    Lesson::find(LESSONS, Domino(principle))
}

pub fn puzzle(console: &Console, lesson: Principle, grade: usize, seed: Seed) -> WordedPuzzle {
    let (lang, game) = (console.lang, puzzle::find(&COURSE, lesson, grade, seed));
    let (view, adds_up) = (&game.view(), lesson == Principle::Close);
    let example = join_lines(&[
        lang.example_of_tiles(),
        picture::position(console, &game),
        if adds_up { aid(console, view, lesson) } else { String::new() },
        lang.right_move(&picture::choice(answer(view, lesson), view, lang)),
        explain(console, view, lesson, None),
    ]);
    let closes = view.closed_by(answer(view, lesson)).is_some();
    let mut saved = SavedGame::new(game);
    saved.level = Some(puzzle::LEVEL);
    WordedPuzzle {
        game: Record::Domino(saved),
        topic: Domino(lesson),
        task: lang.find_the_tile(),
        side: if adds_up { lang.close_side(closes) } else { String::new() },
        example,
        is_combination: false,
    }
}

/// The only move of a puzzle that the lessons up to `lesson` leave.
fn answer(view: &View, lesson: Principle) -> Move {
    Course::choices(&lesson.taught(&COURSE), view)[0]
}

/// The verdict on `play`, in a puzzle of this `lesson`.
pub fn verdict(console: &Console, view: &View, play: Move, lesson: Principle) -> Verdict {
    let (answer, play) = (answer(view, lesson), play.canonical(view.ends));
    match Course::ruling_out(&lesson.taught(&COURSE), view, play) {
        Some(principle) => {
            Verdict::Mistake(reason::refutation(console, principle, view, [answer, play]))
        }
        None => Verdict::Good(explain(console, view, lesson, None)),
    }
}

/// Why the answer is better than the move that is `asked` about, or else than all the others.
pub fn explain(console: &Console, view: &View, lesson: Principle, asked: Option<Move>) -> String {
    let (answer, taught) = (answer(view, lesson), lesson.taught(&COURSE));
    let asked = asked.filter(|&asked| asked != answer);
    let others = view.moves().filter(|&play| asked.is_none_or(|asked| asked == play));
    let ruled_out = |play| Some((play, Course::ruling_out(&taught, view, play)?));
    let mut others = Vec::from_iter(others.filter_map(ruled_out));
    // The closest move that the lesson's own principle rules out comes first.
    sort::by_key(&mut others, |&(play, principle)| {
        (principle != lesson, -principle.merit(view, play))
    });
    let double_waits = lesson == Principle::LayDouble && lesson.merit(view, answer) == 0;
    let remark = if double_waits { console.lang.double_waits() } else { String::new() };
    reason::comparison(console, view, answer, &others, &remark)
}

/// What a beginner is shown under a puzzle: the unseen tiles, by the suits that a move may leave
/// at an end, and what the machine's play has given away.
pub fn aid(console: &Console, view: &View, lesson: Principle) -> String {
    let (lang, unseen) = (console.lang, view.unseen());
    let may_be_an_end =
        |&pip: &Pip| view.moves().any(|it| it.ends_after(view.ends).pips().any(|end| end == pip));
    let of_suit = |pip: Pip| {
        picture::row(console, &lang.unseen_with(pip.index()), (unseen & TileSet::suit(pip)).iter())
    };
    let tiles = match is_hand_known(view) {
        true => picture::row(console, &lang.machine_holds(), unseen.iter()),
        false if lesson == Principle::Close => {
            picture::row(console, &lang.unseen_tiles(), unseen.iter())
        }
        false => join(Pip::all().filter(may_be_an_end).map(of_suit), "\n"),
    };
    let deductions = match lesson {
        Principle::CoverSuit => hint::deductions(view, lang),
        _ => reason::left_out(lesson, view, lang).unwrap_or_default(),
    };
    join_lines(&[tiles, deductions])
}

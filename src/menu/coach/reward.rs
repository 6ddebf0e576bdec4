//! What a solved puzzle has earned, and what is offered next.

use super::logbook::Logbook;
use super::queue::Exercise;
use crate::menu::screen::{Practice, Puzzle};
use crate::store::Kind;
use crate::ui::{Lang, Lesson, join_lines};

pub struct Reward {
    pub words: String,
    /// The answer that an empty line then stands for.
    pub next_answer: String,
}

impl Reward {
    /// The reward for `puzzle`, given the logbook from `before` its answer and whether that `counts`.
    pub fn of(
        puzzle: &Puzzle,
        practice: &Practice,
        before: &Logbook,
        counts: bool,
        lang: Lang,
    ) -> Self {
        let mut marks = puzzle.lesson.marks(before);
        let had_passed = marks.passed;
        if counts {
            marks.add(true);
        }
        let mistake = practice.run().and_then(|run| run.seen.last());
        let mut words = match mistake.map(Exercise::is_mended) {
            _ if !counts => lang.not_at_the_first_try(),
            Some(true) => lang.retired(),
            Some(false) => lang.puzzle_to_come(),
            None => lang.right_of_the_latest(marks.right(), marks.latest.len()),
        };
        if marks.passed && !had_passed {
            let pass = Self::for_passing(puzzle.lesson, before, lang);
            return Self { words: join_lines(&[words, pass.words]), ..pass };
        } else if !marks.passed && mistake.is_none() {
            words = join_lines(&[words, lang.to_pass(marks.to_go())]);
        }
        Self { words, next_answer: if practice.has_next() { "S" } else { "V" }.into() }
    }

    /// Offers a game if `lesson` was the last of its core, and else the next lesson that is left.
    fn for_passing(lesson: Lesson, before: &Logbook, lang: Lang) -> Self {
        let next = lesson.others().find(|other| !other.marks(before).passed);
        let game = lang.game_title(lesson.kind()).to_lowercase();
        let (news, next_answer) = match next {
            _ if lesson.is_core && next.is_none_or(|next| !next.is_core) => {
                let offer = lang.offer_a_rival(lesson.kind() == Kind::Conecta4);
                (lang.core_passed(&game) + "\n" + &offer, lang.play_word())
            }
            Some(next) => (lang.on_to_another(), lang.learn(next.number)),
            None => (lang.all_passed(&game), "V".into()),
        };
        Self { words: format!("{} {news}", lang.lesson_passed()), next_answer }
    }
}

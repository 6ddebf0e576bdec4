//! The lessons of both courses, and how a learner stands in them.

use std::cmp::Reverse;

use super::learner::Learner;
use super::logbook::Logbook;
use super::queue::RECENT_GAMES;
use crate::conecta4::advice::Principle as Four;
use crate::course::Course;
use crate::domino::advice::Principle as Domino;
use crate::store::{Kind, Marks};

/// Lessons compare as their principles do: the one to apply first is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    Domino(Domino),
    Four(Four),
    /// The end of a course, whose puzzles come from all its other lessons.
    Mixed(Kind),
}

impl Lesson {
    /// In the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        let dominoes = Domino::LESSONS.iter().copied().map(Self::Domino);
        let four = Four::LESSONS.iter().copied().map(Self::Four);
        dominoes.chain([Self::Mixed(Kind::Domino)]).chain(four).chain([Self::Mixed(Kind::Conecta4)])
    }

    pub fn course(kind: Kind) -> impl Iterator<Item = Self> {
        Self::all().filter(move |lesson| lesson.kind() == kind)
    }

    /// The lesson on the principle with this key.
    pub fn on(key: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.key() == key)
    }

    pub fn number(self) -> usize {
        1 + Self::all().take_while(|&earlier| earlier != self).count()
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Domino(_) => Kind::Domino,
            Self::Four(_) => Kind::Conecta4,
            Self::Mixed(kind) => kind,
        }
    }

    /// The lesson's name in `history.dat`.
    fn key(self) -> &'static str {
        match self {
            Self::Domino(principle) => principle.key(),
            Self::Four(principle) => principle.key(),
            Self::Mixed(_) => "mixed",
        }
    }

    /// The marks of a learner who has not begun the lesson.
    pub fn blank_marks(self, learner: &Learner) -> Marks {
        Marks::new(self.kind(), learner.name.clone(), self.key())
    }

    pub fn marks(self, learner: &Learner, book: &Logbook) -> Marks {
        let blank = self.blank_marks(learner);
        book.lessons.iter().find(|marks| marks.goes_with(&blank)).cloned().unwrap_or(blank)
    }

    /// How often `learner` has broken the principle in the recent games that are judged.
    pub fn mistakes(self, learner: &Learner, book: &Logbook) -> usize {
        let alone = std::slice::from_ref(learner);
        let recent = book.games_of(alone).take(RECENT_GAMES).flat_map(|it| it.1.mistakes_of(alone));
        recent.filter(|mistake| mistake.principle == self.key()).count()
    }

    /// The lesson that is needed most: one not yet passed, and then the one with most mistakes.
    /// Without any, it is the first of the game that was played, or else studied, last.
    pub fn most_needed(book: &Logbook) -> Option<Self> {
        let students = book.students();
        let played = book.games_of(&students).next().map(|(_, entry)| entry.learners[0].kind);
        let last = played.or(book.lessons.last().map(|marks| marks.kind));
        Self::all().min_by_key(|lesson| {
            let learner = &book.student(lesson.kind());
            let mistakes = Reverse(lesson.mistakes(learner, book));
            (lesson.marks(learner, book).passed, mistakes, Some(lesson.kind()) != last)
        })
    }
}

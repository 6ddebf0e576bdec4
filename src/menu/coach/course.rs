//! The lessons of both courses, and how the player stands in them.

use std::cmp::Reverse;

use super::learner::Learner;
use super::logbook::Logbook;
use super::queue::RECENT_GAMES;
use crate::common::{Course, Name};
use crate::conecta4::advice::Principle as Four;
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

    /// The marks of a player who has not begun the lesson.
    pub fn blank_marks(self, player: Option<&Name>) -> Marks {
        Marks::new(self.kind(), player.cloned(), self.key())
    }

    /// The marks of the player at the keyboard.
    pub fn marks(self, book: &Logbook) -> Marks {
        let blank = self.blank_marks(book.player.as_ref());
        book.lessons.iter().find(|marks| marks.goes_with(&blank)).cloned().unwrap_or(blank)
    }

    /// How often `learners` have broken the principle in the recent games that are judged.
    pub fn mistakes(self, learners: &[Learner], book: &Logbook) -> usize {
        let games = book.games_of(learners).take(RECENT_GAMES);
        let recent = games.flat_map(|(_, entry)| entry.mistakes_of(learners));
        recent.filter(|mistake| mistake.principle == self.key()).count()
    }

    /// The lesson that is needed most: one not yet passed, and then the one with most mistakes.
    /// Without any, it is the first of the game that was played, or else studied, last.
    pub fn most_needed(book: &Logbook) -> Option<Self> {
        let own = &book.at_the_keyboard();
        let played = book.games_of(own).next().map(|(_, entry)| entry.learners[0].kind);
        let last = played.or(book.lessons.last().map(|marks| marks.kind));
        Self::all().min_by_key(|lesson| {
            let mistakes = Reverse(lesson.mistakes(own, book));
            (lesson.marks(book).passed, mistakes, Some(lesson.kind()) != last)
        })
    }
}

//! The lessons of both games, and how the player stands in them.

use std::cmp::Reverse;

use super::learner::Learner;
use super::logbook::{Logbook, RECENT_GAMES};
use crate::common::Name;
use crate::store::{Kind, Marks};
use crate::ui::Lesson;
use crate::{conecta4, domino};

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        domino::screens::LESSONS.iter().chain(conecta4::screens::LESSONS).copied()
    }

    /// One game's lessons, in the order of study.
    pub fn course(kind: Kind) -> impl Iterator<Item = Self> {
        Self::all().filter(move |lesson| lesson.kind() == kind)
    }

    /// The other lessons of this one's course.
    pub fn others(self) -> impl Iterator<Item = Self> {
        Self::course(self.kind()).filter(move |other| other.number != self.number)
    }

    /// The lessons that this mixed one takes its puzzles from: the core, and the extras passed.
    pub fn themes(self, book: &Logbook) -> Vec<Self> {
        self.others().filter(|other| other.is_core || other.marks(book).passed).collect()
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.key == key)
    }

    /// The marks of a player who has not begun the lesson.
    pub fn blank_marks(self, player: Option<&Name>) -> Marks {
        Marks::new(self.kind(), player.cloned(), self.key)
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
        recent.filter(|mistake| mistake.principle == self.key).count()
    }

    /// The lesson to suggest: of those not yet passed, the one with most mistakes against it, and
    /// an extra only after the core. A tie goes to the game last played, or else last studied.
    pub fn most_needed(book: &Logbook) -> Option<Self> {
        let own = &book.learners_at_the_keyboard();
        let played = book.games_of(own).next().map(|(_, entry)| entry.learners[0].kind);
        let last_game = played.or(book.lessons.last().map(|marks| marks.kind));
        Self::all().min_by_key(|lesson| {
            let is_of_the_other_game = Some(lesson.kind()) != last_game;
            let mistakes = Reverse(lesson.mistakes(own, book));
            (lesson.marks(book).passed, !lesson.is_core, mistakes, is_of_the_other_game)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_lessons_share_a_number_and_no_two_of_a_game_share_a_key_or_a_topic() {
        let mut numbers = Vec::from_iter(Lesson::all().map(|lesson| lesson.number));
        numbers.sort();
        assert_eq!(numbers, Vec::from_iter(1..=numbers.len()));
        for lesson in Lesson::all() {
            assert!(lesson.others().all(|it| it.key != lesson.key && it.topic != lesson.topic));
        }
    }
}

//! What the machine remembers of the user: the last finished games and hands, as the history keeps
//! them. The style is fitted from them when it is needed, so no stored number depends on the model.

use super::machine::style::learning::{Choice, Lesson, MEMORY};
use super::record::SavedGame;

/// The choices that the user made without a hint. `None` if there were none, or if the game is not
/// over: they would give away tiles that are still hidden.
pub fn lesson(saved: &SavedGame) -> Option<Lesson> {
    let hinted = saved.hinted();
    let unaided = saved.game.users_plays().filter(|(ply, _)| !hinted.contains(ply));
    let lesson: Lesson =
        unaided.filter_map(|(_, (before, play))| Choice::new(&before.view(), play)).collect();
    (saved.game.is_over() && !lesson.is_empty()).then_some(lesson)
}

/// The latest lessons in `games` that the user has not had forgotten. Both come oldest first.
pub fn lessons<'a>(games: impl DoubleEndedIterator<Item = &'a SavedGame>) -> Vec<Lesson> {
    let remembered = games.rev().filter(|saved| !saved.forgotten);
    let mut lessons: Vec<_> = remembered.filter_map(lesson).take(MEMORY).collect();
    lessons.reverse();
    lessons
}

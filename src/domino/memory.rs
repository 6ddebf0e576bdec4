//! What the machine remembers of the user: the last finished games and hands, as the history keeps
//! them. The style is fitted from them when it is needed, so no stored number depends on the model.

use super::machine::{Choice, Example, MEMORY};
use super::record::SavedGame;
use crate::store::Record;

/// The choices that the user made without a hint. `None` if there were none, or if the game is not
/// over: they would give away tiles that are still hidden.
pub fn example(saved: &SavedGame) -> Option<Example> {
    let hinted = saved.hinted();
    let unaided = saved.game.users_plays().filter(|(ply, _)| !hinted.contains(ply));
    let example: Example =
        unaided.filter_map(|(_, (before, play))| Choice::new(&before.view(), play)).collect();
    (saved.game.is_over() && !example.is_empty()).then_some(example)
}

/// The latest examples in `history` that the user has not had forgotten. Both come oldest first.
pub fn studied(history: &[Record]) -> Vec<Example> {
    let remembered = history.iter().rev().filter_map(Record::as_domino).filter(|it| !it.forgotten);
    let mut examples: Vec<_> = remembered.filter_map(example).take(MEMORY).collect();
    examples.reverse();
    examples
}

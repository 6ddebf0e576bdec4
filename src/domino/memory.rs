//! What the machine remembers of the user: the last finished games and hands, as the history keeps
//! them. The style is fitted from them when it is needed, so no stored number depends on the model.

use super::machine::{Choice, Example, MEMORY};
use super::record::SavedGame;
use crate::common::Name;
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

/// The latest examples by `player` in `history`, but for the forgotten. Both come oldest first.
pub fn studied(history: &[Record], player: Option<&Name>) -> Vec<Example> {
    let own = history.iter().rev().filter(|game| game.is_of(player)).filter_map(Record::as_domino);
    let remembered = own.filter(|saved| !saved.forgotten);
    let mut examples: Vec<_> = remembered.filter_map(example).take(MEMORY).collect();
    examples.reverse();
    examples
}

//! What the machine remembers of the user's play, and what it has noticed there.

use crate::common::Name;
use crate::domino::machine::{Choice, Example, Habit, MEMORY, Theme, portrait};
use crate::domino::record::SavedGame;
use crate::store::Record;
use crate::ui::{Lang, join_lines};

/// The choices that the user made without a hint. `None` if there were none, or if the game is not
/// over: they would give away tiles that are still hidden.
pub fn example(saved: &SavedGame) -> Option<Example> {
    let hinted = saved.hinted();
    let unaided = saved.game.users_plays().filter(|(ply, _)| !hinted.contains(ply));
    let example: Example =
        unaided.filter_map(|(_, (before, play))| Choice::new(&before.view(), play)).collect();
    (saved.game.is_over() && !example.is_empty()).then_some(example)
}

/// The latest examples by `player` in `history`, oldest first, without the games to forget. A style
/// is fitted from them whenever it is needed, so no stored number depends on the model.
pub fn studied(history: &[Record], player: Option<&Name>) -> Vec<Example> {
    let own = history.iter().rev().filter(|game| game.is_of(player)).filter_map(Record::as_domino);
    let remembered = own.filter(|saved| !saved.forgotten);
    let mut examples: Vec<_> = remembered.filter_map(example).take(MEMORY).collect();
    examples.reverse();
    examples
}

/// The user's habits in words, or `None` if the machine remembers no game.
pub fn noticed(history: &[Record], player: Option<&Name>, lang: Lang) -> Option<String> {
    let examples = studied(history, player);
    let Some(portrait) = portrait(&examples) else {
        return (!examples.is_empty()).then(|| lang.noticed_nothing());
    };
    let habits = portrait.habits.iter().map(|&habit| name(habit, lang));
    let sentence = lang.noticed(&lang.series(habits, Lang::and));
    let consistent = portrait.is_consistent.then(|| lang.you_are_consistent());
    Some(join_lines(&[sentence, consistent.unwrap_or_default()]))
}

fn name(Habit { theme, is_sought }: Habit, lang: Lang) -> String {
    let [sought, avoided] = match theme {
        Theme::Points => [lang.sheds_high_tiles(), lang.sheds_low_tiles()],
        Theme::Doubles => [lang.sheds_doubles(), lang.keeps_doubles()],
        Theme::Suits => [lang.keeps_suits(), lang.empties_suits()],
        Theme::Following => [lang.leaves_own_ends(), lang.leaves_other_ends()],
        Theme::Blocking => [lang.tries_to_block(), lang.leaves_easy_moves()],
        Theme::SoundMoves => [lang.plays_sound_moves(), lang.plays_risky_moves()],
    };
    if is_sought { sought } else { avoided }
}

//! What the machine has noticed of the user's play, in a sentence or two.

use crate::common::Name;
use crate::domino::machine::{Habit, Theme, portrait};
use crate::domino::memory;
use crate::store::Record;
use crate::ui::{Lang, join_lines};

/// The user's habits in words, or `None` if the machine remembers no game.
pub fn noticed(history: &[Record], player: Option<&Name>, lang: Lang) -> Option<String> {
    let examples = memory::studied(history, player);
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

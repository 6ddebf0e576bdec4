//! What the machine has noticed of the user's play, in a sentence or two.

use crate::domino::machine::style::habit::{Habit, Theme, portrait};
use crate::domino::memory;
use crate::store::Record;
use crate::text::Lang;

/// `None` if the machine remembers no game.
pub fn noticed(history: &[Record], lang: Lang) -> Option<String> {
    let lessons = memory::lessons(history.iter().filter_map(Record::as_domino));
    let Some(portrait) = portrait(&lessons) else {
        return (!lessons.is_empty()).then(|| lang.noticed_nothing());
    };
    let habits = portrait.habits.iter().map(|&habit| name(habit, lang));
    let sentence = lang.noticed(&lang.series(habits, Lang::and));
    Some(if portrait.is_consistent {
        format!("{sentence}\n{}", lang.you_are_consistent())
    } else {
        sentence
    })
}

fn name(Habit { theme, is_sought }: Habit, lang: Lang) -> String {
    match (theme, is_sought) {
        (Theme::Points, true) => lang.sheds_high_tiles(),
        (Theme::Points, false) => lang.sheds_low_tiles(),
        (Theme::Doubles, true) => lang.sheds_doubles(),
        (Theme::Doubles, false) => lang.keeps_doubles(),
        (Theme::Suits, true) => lang.keeps_suits(),
        (Theme::Suits, false) => lang.empties_suits(),
        (Theme::Following, true) => lang.leaves_own_ends(),
        (Theme::Following, false) => lang.leaves_other_ends(),
        (Theme::Blocking, true) => lang.tries_to_block(),
        (Theme::Blocking, false) => lang.leaves_easy_moves(),
        (Theme::SoundMoves, true) => lang.plays_sound_moves(),
        (Theme::SoundMoves, false) => lang.plays_risky_moves(),
    }
}

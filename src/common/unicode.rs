//! When two texts are the same name or word, and which characters are safe to print.

use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

/// What keyboards and word processors give for `'`.
const APOSTROPHES: [char; 7] = ['‘', '’', 'ʼ', '´', '`', '′', '＇'];

/// Unicode's full case folding of `text`, with each accent after its letter.
fn fold_case(text: &str) -> String {
    UniCase::new(text.nfd().collect::<String>()).to_folded_case().nfd().collect()
}

/// `fold_case`, without the accents. Keywords are compared in this form.
pub fn fold_case_and_accents(text: &str) -> String {
    fold_case(text).replace(|c| matches!(c, '\u{300}'..='\u{36f}'), "")
}

/// Two names are the same if their keys are equal. The key ignores letter case, how accents are
/// encoded, spacing, the kind of apostrophe, and invisible characters.
pub fn name_key(name: &str) -> String {
    let marks = name.replace(is_invisible, "").replace(APOSTROPHES, "'");
    fold_case(&marks.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Whether `c` takes room of its own on a terminal. An accent or a joiner does not.
pub fn takes_room(c: char) -> bool {
    c.width() != Some(0)
}

/// The characters of `text` as a reader counts them, however their accents are encoded.
pub fn length(text: &str) -> usize {
    text.chars().filter(|&c| takes_room(c)).count()
}

pub fn is_visible(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    takes_room(c) && !c.is_whitespace() && !is_control(c) && c != BLANK_BRAILLE
}

/// Control characters, and the invisible ones that hide, reorder or break text. The two joiners
/// are not among them: Persian, Indic scripts and emoji are spelt with those.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}' | '\u{200e}'
            | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}'
            | '\u{feff}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}')
}

/// The joiners and the variation selectors, which only change how their neighbours are drawn.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{34f}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
        | '\u{e0080}'..='\u{e0fff}')
}

/// Text from outside the program, made safe to print.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_control(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_folds_in_any_script() {
        let pairs =
            [("Straße", "STRASSE"), ("ΟΔΟΣ", "οδος"), ("Jose\u{301}", "JOSÉ"), ("Иван", "иВАН")];
        for (one, other) in pairs {
            assert_eq!(fold_case(one), fold_case(other));
        }
        for (one, other) in [("Peña", "Pena"), ("Sıla", "Sila"), ("Sıla", "SILA")] {
            assert_ne!(fold_case(one), fold_case(other));
        }
    }

    #[test]
    fn a_name_is_the_same_whatever_its_spacing_or_apostrophe() {
        let pairs = [
            ("Ana María", " ana  mari\u{301}a"),
            ("Ana María", "Ana\u{a0}María"),
            ("O'Neil", "O’NEIL"),
            ("Андрей", "Андреи\u{306}"),
            ("Ễnh", "E\u{302}\u{303}nh"),
            ("Việt", "Vie\u{302}\u{323}t"),
            ("한", "\u{1112}\u{1161}\u{11ab}"),
            ("Eva", "E\u{200d}va\u{fe0f}"),
        ];
        for (one, other) in pairs {
            assert_eq!(name_key(one), name_key(other));
        }
        assert_ne!(name_key("Ana María"), name_key("Anamaría"));
    }

    #[test]
    fn length_does_not_depend_on_how_accents_are_encoded() {
        let pairs =
            [("ễ", "e\u{302}\u{303}"), ("が", "か\u{3099}"), ("한", "\u{1112}\u{1161}\u{11ab}")];
        for (composed, decomposed) in pairs {
            assert_eq!([composed, decomposed].map(length), [1, 1]);
        }
    }
}

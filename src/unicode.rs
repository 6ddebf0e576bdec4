//! The little of Unicode that names and answers need and `std` lacks: caseless comparison,
//! accents, invisible characters and width on a terminal. `docs/playing.md` says what these short
//! tables leave out.

/// Each combining accent, the lower-case letters that carry it, and those letters without it.
const ACCENTED: [(char, &str, &str); 13] = [
    ('\u{300}', "àèìòù", "aeiou"),
    ('\u{301}', "áéíóúýćńśźάέήίόύώ", "aeiouycnszαεηιουω"),
    ('\u{302}', "âêîôû", "aeiou"),
    ('\u{303}', "ãẽĩñõũỹ", "aeinouy"),
    ('\u{304}', "āēīōū", "aeiou"),
    ('\u{306}', "ăğй", "agи"),
    ('\u{307}', "ėż", "ez"),
    ('\u{308}', "äëïöüÿёї", "aeiouyеі"),
    ('\u{30a}', "åů", "au"),
    ('\u{30b}', "őű", "ou"),
    ('\u{30c}', "čďěňřšťž", "cdenrstz"),
    ('\u{327}', "çş", "cs"),
    ('\u{328}', "ąę", "ae"),
];

/// What keyboards and word processors give for `'`.
const APOSTROPHES: [char; 7] = ['‘', '’', 'ʼ', '´', '`', '′', '＇'];

/// A form that is equal for texts that differ only in letter case, or in whether an accent was
/// typed as part of its letter or after it.
fn fold_case(text: &str) -> String {
    // Going up and down again is what joins ß with SS, and ς with σ.
    let letters = text.chars().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    let mut folded = String::with_capacity(text.len());
    for letter in letters.flat_map(char::to_lowercase) {
        match split_accent(letter) {
            Some(parts) => folded.extend(parts),
            None => folded.push(letter),
        }
    }
    folded
}

/// `fold_case`, without the accents. Keywords are compared in this form.
pub fn fold_case_and_accents(text: &str) -> String {
    fold_case(text).replace(is_accent, "")
}

/// A form that is equal for two ways of typing one name. Besides what `fold_case` ignores, it
/// ignores spacing, the kind of apostrophe, and characters that leave no mark.
pub fn name_key(name: &str) -> String {
    let marks = name.replace(is_invisible, "").replace(APOSTROPHES, "'");
    fold_case(&marks.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn split_accent(letter: char) -> Option<[char; 2]> {
    if letter.is_ascii() {
        return None;
    }
    ACCENTED.iter().find_map(|&(accent, with, without)| {
        let (_, bare) = with.chars().zip(without.chars()).find(|&(known, _)| known == letter)?;
        Some([bare, accent])
    })
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Whether `c` is drawn as part of the letter before it: the accents, the marks of Cyrillic, Hebrew
/// and Arabic, the Indic nukta, the voicing marks of kana, and all but the start of a Hangul
/// syllable.
fn is_combining(c: char) -> bool {
    is_accent(c)
        || matches!(c,
            '\u{483}'..='\u{489}' | '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}'
            | '\u{64b}'..='\u{65f}' | '\u{93c}' | '\u{9bc}' | '\u{a3c}' | '\u{b3c}'
            | '\u{1160}'..='\u{11ff}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}'
            | '\u{20d0}'..='\u{20ff}' | '\u{3099}' | '\u{309a}' | '\u{fe20}'..='\u{fe2f}')
}

/// The characters of `text` as a reader counts them, however their accents are encoded.
pub fn length(text: &str) -> usize {
    text.chars().filter(|&c| width(c) > 0).count()
}

pub fn is_visible(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    width(c) > 0 && !c.is_whitespace() && !is_control(c) && c != BLANK_BRAILLE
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

/// Terminal columns that `c` takes. In doubt it says more, so that lines still fit.
pub fn width(c: char) -> usize {
    match c {
        _ if is_combining(c) || is_invisible(c) => 0,
        '\u{1100}'..='\u{115f}'
        | '\u{231a}'..='\u{23f3}'
        | '\u{25fd}'..='\u{27bf}'
        | '\u{2b1b}'..='\u{2b55}'
        | '\u{2e80}'..='\u{a4cf}'
        | '\u{a960}'..='\u{a97f}'
        | '\u{ac00}'..='\u{d7a3}'
        | '\u{f900}'..='\u{faff}'
        | '\u{fe10}'..='\u{fe6f}'
        | '\u{ff00}'..='\u{ff60}'
        | '\u{ffe0}'..='\u{ffe6}'
        | '\u{16fe0}'..='\u{1b2ff}'
        | '\u{1f000}'..='\u{3ffff}' => 2,
        _ => 1,
    }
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
        assert_ne!(fold_case("Peña"), fold_case("Pena"));
    }

    #[test]
    fn a_name_is_the_same_whatever_its_spacing_or_apostrophe() {
        let pairs = [
            ("Ana María", " ana  mari\u{301}a"),
            ("Ana María", "Ana\u{a0}María"),
            ("O'Neil", "O’NEIL"),
            ("Андрей", "Андреи\u{306}"),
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

    #[test]
    fn every_accented_letter_has_its_bare_letter() {
        for (_, with, without) in ACCENTED {
            assert_eq!(with.chars().count(), without.chars().count(), "{with}");
        }
    }
}

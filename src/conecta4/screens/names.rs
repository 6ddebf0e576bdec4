//! What a player may be called: the colours, the machine, and a person's name.

use crate::common::{BadName, Level, Name, unicode};
use crate::conecta4::rules::Disc;
use crate::store::player::LangCode;
use crate::ui::{Answer, Lang, Question};

pub const COLOURS: &[(Disc, &[&str])] = &[
    (Disc::Black, &["x", "negra", "negras", "negro", "ficha_negra", "ficha negra", "black"]),
    (Disc::White, &["o", "blanca", "blancas", "blanco", "ficha_blanca", "ficha blanca", "white"]),
];

pub const STEP_BACK: &[&str] = &["<"];
pub const MACHINE: &[&str] = &["maquina", "la maquina", "machine", "the machine"];

/// Whether `answer` is what the screens or the score call the machine, in either language.
pub fn names_the_machine(answer: &Answer) -> bool {
    let rows = |lang: Lang| {
        let levels = Level::ALL.map(|level| lang.level(level)).into_iter().chain([lang.ladder()]);
        levels.map(move |level| lang.aside(&lang.machine_row(), &level))
    };
    let mut rows = LangCode::ALL.map(Lang::drawn).into_iter().flat_map(rows);
    answer.is(MACHINE) || rows.any(|row| Answer::new(&row).key() == answer.key())
}

const MOST_CHARACTERS: usize = 30;

/// The names last used, by colour.
pub type LastNames = [Option<Name>; 2];

/// The names to offer: the player's for black, and then one of the `last` that is not theirs.
pub fn offered(last: &LastNames, player: Option<&Name>) -> LastNames {
    let Some(player) = player else { return last.clone() };
    let other = last.iter().rev().flatten().find(|name| !name.matches(player.as_str()));
    [Some(player.clone()), other.cloned()]
}

/// The question for the name of whoever plays `disc`. `taken` is the other player's name.
pub fn question(last: &LastNames, disc: Disc, taken: Option<&Name>, lang: Lang) -> Question {
    let prompt = [Lang::black_name_prompt, Lang::white_name_prompt][disc](lang);
    let remembered = last[disc].iter().map(|name| name.as_str().to_owned());
    let numbered = [disc, disc.other()].map(|disc| lang.default_name(disc as usize + 1));
    // A remembered name may have become a reserved word since it was saved.
    let is_accepted = |name: &String| read(&Answer::new(name), taken, lang).is_ok();
    let default = remembered.chain(numbered).find(is_accepted).unwrap_or_default();
    Question::new(prompt, lang.name_help(MOST_CHARACTERS)).with_default(default)
}

/// The name that `answer` gives, or the cause of its refusal.
pub fn read(answer: &Answer, taken: Option<&Name>, lang: Lang) -> Result<Name, String> {
    let name = Name::new(answer.typed()).map_err(|bad| match bad {
        BadName::Blank => lang.name_blank(),
        BadName::TooLong => lang.name_too_long(MOST_CHARACTERS),
        BadName::Control => lang.name_control(),
        BadName::Bracket => lang.name_bracket(),
    })?;
    let is_command = answer.cancels() || answer.asks_for_help() || answer.is(STEP_BACK);
    if unicode::length(name.as_str()) > MOST_CHARACTERS {
        Err(lang.name_too_long(MOST_CHARACTERS))
    } else if !name.as_str().contains(unicode::is_visible) {
        Err(lang.name_blank())
    } else if answer.key().chars().all(char::is_numeric) {
        Err(lang.name_digits())
    } else if is_command || answer.is(&["x", "o"]) {
        Err(lang.name_reserved())
    } else if names_the_machine(answer) {
        Err(lang.name_machine())
    } else if taken.is_some_and(|taken| taken.matches(name.as_str())) {
        Err(lang.name_taken())
    } else {
        Ok(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reserved_words_are_refused_at_the_prompt_and_are_still_valid_in_a_file() {
        let lang = Lang::drawn(LangCode::Es);
        let refused: [(&[&str], String); 5] = [
            (&[&"ñ".repeat(31)], lang.name_too_long(30)),
            (&["\u{e0100}", "\u{301}", "\u{2800}", "\u{200d} \u{fe0f}"], lang.name_blank()),
            (&["12", "1."], lang.name_digits()),
            (&["X", "o.", "cancelar", "?", "<", "<.", "< )"], lang.name_reserved()),
            (&["LA MAQUINA", "Máquina (difícil)", "the machine"], lang.name_machine()),
        ];
        for (names, cause) in refused {
            for name in names {
                assert_eq!(read(&Answer::new(name), None, lang), Err(cause.clone()), "{name}");
                assert!(Name::new(name).is_ok(), "{name}");
            }
        }
        for name in ["Blanca", "Black", "R2D2", "Ayuda", "<3", "Máximo"] {
            assert_eq!(read(&Answer::new(name), None, lang).unwrap().as_str(), name);
        }
    }
}

//! Asks for a person's name, and refuses one that a later question would take for something else.

use super::dialogue::{Stop, ask};
use super::words;
use crate::conecta4::rules::{BadName, Disc, Name};
use crate::console::{Answer, Console, Question};
use crate::text::Lang;
use crate::unicode;

const MOST_CHARACTERS: usize = 30;

/// The names last used, by colour.
pub type LastNames = [Option<Name>; 2];

/// An answer to a name question of B.
pub enum Seated {
    Person(Name),
    Machine,
    StepBack,
}

pub struct NameQuestion<'a> {
    lang: Lang,
    question: Question,
    /// The other player's name.
    taken: Option<&'a Name>,
}

impl<'a> NameQuestion<'a> {
    pub fn black(lang: Lang, last: &LastNames) -> Self {
        Self::new(lang, lang.black_name_prompt(), last, Disc::Black, None)
    }

    /// `black` is `None` for the machine.
    pub fn white(lang: Lang, last: &LastNames, black: Option<&'a Name>) -> Self {
        Self::new(lang, lang.white_name_prompt(), last, Disc::White, black)
    }

    /// For whoever plays the machine.
    pub fn user(lang: Lang, last: &LastNames) -> Self {
        Self::new(lang, lang.your_name_prompt(), last, Disc::Black, None)
    }

    fn new(
        lang: Lang,
        prompt: String,
        last: &LastNames,
        disc: Disc,
        taken: Option<&'a Name>,
    ) -> Self {
        let remembered = last[disc].iter().map(|name| name.as_str().to_owned());
        let numbered = [disc, disc.other()].map(|disc| lang.default_name(disc as usize + 1));
        // A remembered name may have become a reserved word since it was saved.
        let is_accepted = |name: &String| read(&Answer::new(name), taken, lang).is_ok();
        let default = remembered.chain(numbered).find(is_accepted);
        let help = lang.name_help(MOST_CHARACTERS);
        Self { lang, question: Question { prompt, help, default, ..Question::default() }, taken }
    }

    pub fn ask(&self, console: &mut Console) -> Result<Name, Stop> {
        ask(console, &self.question, |answer| read(answer, self.taken, self.lang))
    }

    /// The same question on a restored board, where the machine may take a seat that `is_open`.
    pub fn ask_restoring(&self, console: &mut Console, is_open: bool) -> Result<Seated, Stop> {
        ask(console, &self.question, |answer| {
            if words::steps_back(answer) {
                Ok(Seated::StepBack)
            } else if !answer.is(words::MACHINE) {
                read(answer, self.taken, self.lang).map(Seated::Person)
            } else if is_open {
                Ok(Seated::Machine)
            } else {
                Err(self.lang.machine_is_seated())
            }
        })
    }
}

/// The name that `answer` gives, or the cause of its refusal.
fn read(answer: &Answer, taken: Option<&Name>, lang: Lang) -> Result<Name, String> {
    let name = Name::new(answer.typed()).map_err(|bad| match bad {
        BadName::Blank => lang.name_blank(),
        BadName::TooLong => lang.name_too_long(MOST_CHARACTERS),
        BadName::Control => lang.name_control(),
        BadName::Bracket => lang.name_bracket(),
    })?;
    let is_command = answer.cancels() || answer.asks_for_help() || words::steps_back(answer);
    if unicode::length(name.as_str()) > MOST_CHARACTERS {
        Err(lang.name_too_long(MOST_CHARACTERS))
    } else if !name.as_str().contains(unicode::is_visible) {
        Err(lang.name_blank())
    } else if answer.key().chars().all(char::is_numeric) {
        Err(lang.name_digits())
    } else if is_command || answer.is(&["x", "o"]) {
        Err(lang.name_reserved())
    } else if words::names_the_machine(answer) {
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
        let lang = Lang::drawn(crate::text::LangCode::Es);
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

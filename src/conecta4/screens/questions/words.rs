//! The words that mean the same at several questions.

use crate::common::Level;
use crate::conecta4::rules::Disc;
use crate::ui::{Answer, Lang, LangCode};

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

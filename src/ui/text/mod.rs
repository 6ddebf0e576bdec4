//! The catalogue: every text that a player reads, as a method of `Lang`.
//!
//! An entry gives Spanish, then English, and does not compile without both. There is a file for
//! each part of the program. Texts take plain values, so the catalogue knows no game's rules.
//!
//! A text is *drawn*, for the eye, or *spoken*, for a screen reader. An entry whose signs would be
//! lost on the ear adds a `spoken` pair, and `layout` arranges whole screens in both ways. A screen
//! hands over the same values in either case, and never asks which way is in use.

use std::fmt::Display;
use std::path::Path;

use crate::store::LangCode;

/// A `format!` string, or one with its extra arguments in parentheses.
macro_rules! phrase {
    (($($format:tt)*)) => { $crate::ui::text::render(format_args!($($format)*)) };
    ($format:literal) => { $crate::ui::text::render(format_args!($format)) };
}

/// Unlike `format!`, this is not inlined into each text, which keeps the first build short.
#[inline(never)]
fn render(text: std::fmt::Arguments) -> String {
    std::fmt::format(text)
}

macro_rules! catalogue {
    ($(
        $name:ident($($argument:ident: $type:ty),*) => $spanish:tt, $english:tt
        $(, spoken $spoken_spanish:tt, $spoken_english:tt)?;
    )*) => {
        impl $crate::ui::text::Lang {
            $(pub fn $name(self, $($argument: $type),*) -> String {
                match self.code {
                    $(
                        $crate::store::LangCode::Es if self.is_spoken => phrase!($spoken_spanish),
                        $crate::store::LangCode::En if self.is_spoken => phrase!($spoken_english),
                    )?
                    $crate::store::LangCode::Es => phrase!($spanish),
                    $crate::store::LangCode::En => phrase!($english),
                }
            })*
        }
    };
}

mod cli;
mod coach;
mod conecta4;
mod conecta4_advice;
mod domino;
mod domino_advice;
mod files;
mod games;
mod layout;
mod menu;
mod players;
mod words;

/// Spanish or English, drawn or spoken.
#[derive(Clone, Copy, Debug)]
pub struct Lang {
    pub code: LangCode,
    pub is_spoken: bool,
}

impl Lang {
    pub const fn drawn(code: LangCode) -> Self {
        Self { code, is_spoken: false }
    }
}

/// `path` as it is safe to print.
pub fn shown(path: &Path) -> String {
    crate::common::unicode::printable(&path.to_string_lossy())
}

/// The `parts`, with `separator` between them.
pub fn join(parts: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    texts(parts).join(separator)
}

/// Each of `parts` as text. A loop compiles to far less than `collect` does, and there are many
/// kinds of `parts`.
fn texts(parts: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    let mut texts = Vec::new();
    for part in parts {
        texts.push(render(format_args!("{part}")));
    }
    texts
}

/// The parts that are not empty, one under another.
pub fn join_lines(parts: &[impl AsRef<str>]) -> String {
    join(parts.iter().map(AsRef::as_ref).filter(|part| !part.is_empty()), "\n")
}

/// The words for a `condition` that holds, or for one that does not.
fn either(condition: bool, yes: &'static str, no: &'static str) -> &'static str {
    if condition { yes } else { no }
}

/// The ending of a regular plural, in both languages.
fn s<N: PartialEq + From<u8>>(count: N) -> &'static str {
    if count == N::from(1) { "" } else { "s" }
}

/// The ending of a Spanish verb whose subject is `count` things.
fn n(count: usize) -> &'static str {
    if count == 1 { "" } else { "n" }
}

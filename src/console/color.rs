//! Whether to colour, and with which codes.

use std::fmt::Display;
use std::io::IsTerminal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColorChoice {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy)]
pub enum Style {
    Strong,
    Playable,
    OpenEnd,
    LastMove,
    WinningLine,
}

impl Style {
    /// Green and magenta are the basic colours that read well on both black and white.
    fn code(self) -> &'static str {
        match self {
            Self::Strong => "1",
            Self::Playable => "32",
            Self::OpenEnd => "1;35",
            Self::LastMove => "7",
            Self::WinningLine => "7;32",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    colored: bool,
}

impl Palette {
    pub const PLAIN: Self = Self { colored: false };

    pub fn for_stdout(choice: ColorChoice) -> Self {
        let variable = |name: &str| Some(std::env::var_os(name)?.to_string_lossy().into_owned());
        let terminal = std::io::stdout().is_terminal();
        Self { colored: wants_color(choice, terminal, cfg!(windows), variable) }
    }

    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.colored { format!("\x1b[{}m{text}\x1b[0m", style.code()) } else { text.to_string() }
    }
}

fn wants_color(
    choice: ColorChoice,
    terminal: bool,
    windows: bool,
    variable: impl Fn(&str) -> Option<String>,
) -> bool {
    let is_set = |name: &str| variable(name).is_some_and(|value| !value.is_empty());
    let equals = |name: &str, value: &str| variable(name).as_deref() == Some(value);
    // The classic Windows console prints escape codes as text. The hosts that take them say so.
    let takes_codes = !(windows && terminal)
        || ["WT_SESSION", "ANSICON", "TERM_PROGRAM"].into_iter().any(is_set)
        || equals("ConEmuANSI", "ON");
    takes_codes
        && match choice {
            ColorChoice::Auto => terminal && !is_set("NO_COLOR") && !equals("TERM", "dumb"),
            ColorChoice::Always => true,
            ColorChoice::Never => false,
        }
}

#[cfg(test)]
mod tests {
    use super::ColorChoice::{Always, Auto, Never};
    use super::*;

    #[test]
    fn colour_follows_the_flag_the_terminal_and_the_environment() {
        let cases = [
            // choice, terminal, Windows, one variable, colour
            (Auto, true, false, ("TERM", "xterm"), true),
            (Auto, false, false, ("TERM", "xterm"), false),
            (Auto, true, false, ("TERM", "dumb"), false),
            (Auto, true, false, ("NO_COLOR", "1"), false),
            (Auto, true, false, ("NO_COLOR", ""), true),
            (Always, false, false, ("NO_COLOR", "1"), true),
            (Never, true, false, ("TERM", "xterm"), false),
            (Auto, true, true, ("OS", "Windows_NT"), false),
            (Always, true, true, ("OS", "Windows_NT"), false),
            (Always, false, true, ("OS", "Windows_NT"), true),
            (Auto, true, true, ("WT_SESSION", "1"), true),
            (Auto, true, true, ("ConEmuANSI", "OFF"), false),
        ];
        for case @ (choice, terminal, windows, (name, value), expected) in cases {
            let variable = |asked: &str| (asked == name).then(|| value.to_owned());
            assert_eq!(wants_color(choice, terminal, windows, variable), expected, "{case:?}");
        }
    }
}

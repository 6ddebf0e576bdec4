//! Whether to colour, and with which codes.

use std::io::IsTerminal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorChoice {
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
    BlackDisc,
    WhiteDisc,
}

impl Style {
    /// Each reads well on both black and white, which the brighter orange 208 does not. The discs
    /// are blue and orange, a pair that colour-blind players can tell apart.
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Strong => "1",
            Self::Playable => "32",
            Self::OpenEnd => "1;35",
            Self::LastMove => "7",
            Self::WinningLine => "1;7",
            Self::BlackDisc => "38;5;33",
            Self::WhiteDisc => "38;5;166",
        }
    }
}

impl ColorChoice {
    pub const ALL: [Self; 3] = [Self::Auto, Self::Always, Self::Never];

    pub fn colors_stdout(self) -> bool {
        let variable = |name: &str| Some(std::env::var_os(name)?.to_string_lossy().into_owned());
        // A Windows console has to be asked to take colour codes, and an old one refuses.
        let enable = || anstyle_query::windows::enable_ansi_colors().unwrap_or(true);
        let takes_codes = self != Self::Never && enable();
        wants_color(self, std::io::stdout().is_terminal(), takes_codes, variable)
    }
}

fn wants_color(
    choice: ColorChoice,
    terminal: bool,
    takes_codes: bool,
    variable: impl Fn(&str) -> Option<String>,
) -> bool {
    let is_set = |name: &str| variable(name).is_some_and(|value| !value.is_empty());
    let equals = |name: &str, value: &str| variable(name).as_deref() == Some(value);
    // On Windows, these name programs that draw the colours in place of the console.
    let takes_codes =
        takes_codes || is_set("TERM") || is_set("ANSICON") || equals("ConEmuANSI", "ON");
    let is_suitable = terminal && takes_codes && !is_set("NO_COLOR") && !equals("TERM", "dumb");
    choice == ColorChoice::Always || (choice == ColorChoice::Auto && is_suitable)
}

#[cfg(test)]
mod tests {
    use super::ColorChoice::{Always, Auto, Never};
    use super::*;

    #[test]
    fn colour_follows_the_flag_the_terminal_and_the_environment() {
        let cases = [
            // choice, terminal, it takes codes, one variable, colour
            (Auto, true, true, ("TERM", "xterm"), true),
            (Auto, false, true, ("TERM", "xterm"), false),
            (Auto, true, true, ("TERM", "dumb"), false),
            (Auto, true, true, ("NO_COLOR", "1"), false),
            (Auto, true, true, ("NO_COLOR", ""), true),
            (Always, false, true, ("NO_COLOR", "1"), true),
            (Never, true, true, ("TERM", "xterm"), false),
            (Auto, true, false, ("OS", "Windows_NT"), false),
            (Always, true, false, ("OS", "Windows_NT"), true),
            (Auto, true, false, ("ConEmuANSI", "ON"), true),
            (Auto, true, false, ("ConEmuANSI", "OFF"), false),
        ];
        for case @ (choice, terminal, codes, (name, value), expected) in cases {
            let variable = |asked: &str| (asked == name).then(|| value.to_owned());
            assert_eq!(wants_color(choice, terminal, codes, variable), expected, "{case:?}");
        }
    }
}

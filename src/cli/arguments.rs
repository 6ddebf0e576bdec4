//! Reads the arguments.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use crate::console::ColorChoice;
use crate::domino::lab::Rival;
use crate::level::Level;
use crate::text::Lang;
use crate::unicode::printable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Command {
    #[default]
    Play,
    Solve,
    Book,
    Prove,
    Duel,
    Arena,
    Calibrate,
    Tune,
}

/// Each command's name, and the flags that it takes besides `COMMON`.
const COMMANDS: [(&str, Command, &[&str]); 7] = [
    ("solve", Command::Solve, &["--analyze", "-a", "--weak", "-w", "--threads", "--table-mb"]),
    ("book", Command::Book, &["--out", "--threads", "--table-mb"]),
    ("prove", Command::Prove, &["--games", "--threads"]),
    ("duel", Command::Duel, &["--games", "--ladder", "--advice", "--threads"]),
    (
        "arena",
        Command::Arena,
        &["--games", "--against", "--baseline", "--match", "--curve", "--threads"],
    ),
    ("calibrate", Command::Calibrate, &["--games", "--against", "--match", "--threads"]),
    ("tune", Command::Tune, &["--out", "--steps", "--threads"]),
];
const COMMON: [&str; 10] = [
    "--",
    "--data-dir",
    "--seed",
    "--lang",
    "--level",
    "--color",
    "--help",
    "-h",
    "--version",
    "-V",
];

const COLORS: [(&str, ColorChoice); 3] =
    [("auto", ColorChoice::Auto), ("always", ColorChoice::Always), ("never", ColorChoice::Never)];

#[derive(Debug, Default)]
pub struct Flags {
    pub command: Command,
    pub help: bool,
    pub version: bool,
    data_dir: Option<PathBuf>,
    pub seed: Option<u64>,
    pub lang: Option<Lang>,
    pub level: Option<Level>,
    pub color: ColorChoice,
    pub analyze: bool,
    pub weak: bool,
    pub ladder: bool,
    pub advice: bool,
    pub plays_matches: bool,
    pub shows_curve: bool,
    pub threads: Option<usize>,
    pub table_mb: Option<usize>,
    pub games: Option<usize>,
    pub steps: Option<usize>,
    pub against: Vec<Rival>,
    pub baseline: Option<Rival>,
    pub out: Option<PathBuf>,
}

#[derive(Debug)]
pub enum Misuse {
    Unknown(String),
    NotForThisCommand(String),
    NeedsValue(String),
    NotAmong(String, Vec<&'static str>),
    OutOfRange(String, String, String),
}

impl Misuse {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Unknown(word) => {
                lang.unknown_argument(&printable(word).chars().take(40).collect::<String>())
            }
            Self::NotForThisCommand(flag) => lang.flag_not_for_command(flag),
            Self::NeedsValue(flag) => lang.flag_needs_value(flag),
            Self::NotAmong(flag, words) => lang.flag_takes(flag, &lang.series(words, Lang::or)),
            Self::OutOfRange(flag, least, most) => lang.flag_takes_number(flag, least, most),
        }
    }
}

impl Flags {
    /// The flags, and the first mistake. Reading goes on past it, to learn its language.
    pub fn read(mut arguments: impl Iterator<Item = OsString>) -> (Self, Option<Misuse>) {
        let (mut flags, mut misuse, mut given) = (Self::default(), None, Vec::new());
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy();
            let outcome = match text.split_once('=') {
                Some((name, _)) => {
                    let mut value = Some(after_equals_sign(&argument));
                    let outcome = flags.set(name, || value.take());
                    outcome.and(value.map_or(Ok(()), |_| Err(Misuse::Unknown(text.to_string()))))
                }
                None => flags.set(&text, || arguments.next()),
            };
            misuse = misuse.or(outcome.err());
            given.extend(
                text.split('=').next().filter(|name| name.starts_with('-')).map(String::from),
            );
        }
        let own =
            COMMANDS.iter().find(|entry| entry.1 == flags.command).map_or(&[][..], |entry| entry.2);
        let stray =
            given.into_iter().find(|flag| !COMMON.iter().chain(own).any(|known| known == flag));
        (flags, misuse.or(stray.map(Misuse::NotForThisCommand)))
    }

    pub fn data_dir(&self) -> PathBuf {
        let variable = || std::env::var_os("TAPICU_DATA_DIR").filter(|path| !path.is_empty());
        self.data_dir
            .clone()
            .or_else(|| variable().map(PathBuf::from))
            .unwrap_or_else(|| ".".into())
    }

    fn set(
        &mut self,
        name: &str,
        mut next: impl FnMut() -> Option<OsString>,
    ) -> Result<(), Misuse> {
        let is_value =
            |value: &OsString| !value.is_empty() && !value.as_encoded_bytes().starts_with(b"--");
        let mut value = || next().filter(is_value).ok_or_else(|| Misuse::NeedsValue(name.into()));
        let rivals: Vec<_> = Rival::all().map(|rival| (rival.name(), rival)).collect();
        match name {
            // The commands, which are all that `--` could introduce, never look like flags.
            "--" => {}
            "help" | "--help" | "-h" => self.help = true,
            "--version" | "-V" => self.version = true,
            "--analyze" | "-a" => self.analyze = true,
            "--weak" | "-w" => self.weak = true,
            "--ladder" => self.ladder = true,
            "--advice" => self.advice = true,
            "--match" => self.plays_matches = true,
            "--curve" => self.shows_curve = true,
            "--data-dir" => self.data_dir = Some(value()?.into()),
            "--out" => self.out = Some(value()?.into()),
            "--seed" => self.seed = Some(number(name, &value()?, 0..=u64::MAX)?),
            "--threads" => self.threads = Some(number(name, &value()?, 1..=256)?),
            "--table-mb" => self.table_mb = Some(number(name, &value()?, 1..=4096)?),
            "--games" => self.games = Some(number(name, &value()?, 1..=1_000_000)?),
            "--steps" => self.steps = Some(number(name, &value()?, 1..=1_000_000)?),
            "--lang" => {
                self.lang = Some(word(name, &value()?, &[("es", Lang::Es), ("en", Lang::En)])?)
            }
            "--level" => {
                self.level = Some(word(name, &value()?, &Level::ALL.map(|l| (l.flag(), l)))?)
            }
            "--color" => self.color = word(name, &value()?, &COLORS)?,
            "--against" => self.against.push(word(name, &value()?, &rivals)?),
            "--baseline" => self.baseline = Some(word(name, &value()?, &rivals)?),
            _ => {
                let named =
                    COMMANDS.iter().find(|entry| entry.0 == name && self.command == Command::Play);
                self.command = named.ok_or_else(|| Misuse::Unknown(name.into()))?.1;
            }
        }
        Ok(())
    }
}

/// The value of `--flag=value`, which need not be Unicode.
fn after_equals_sign(argument: &OsStr) -> OsString {
    #[cfg(unix)]
    {
        use std::os::unix::ffi::{OsStrExt, OsStringExt};
        let bytes = argument.as_bytes().iter().copied();
        OsString::from_vec(bytes.skip_while(|&byte| byte != b'=').skip(1).collect())
    }
    #[cfg(windows)]
    {
        use std::os::windows::ffi::{OsStrExt, OsStringExt};
        let units = argument.encode_wide().skip_while(|&unit| unit != u16::from(b'=')).skip(1);
        OsString::from_wide(&units.collect::<Vec<_>>())
    }
}

fn number<T>(flag: &str, value: &OsStr, range: RangeInclusive<T>) -> Result<T, Misuse>
where
    T: FromStr + PartialOrd + Display,
{
    let number = value.to_str().and_then(|text| text.parse().ok()).filter(|n| range.contains(n));
    number.ok_or_else(|| {
        Misuse::OutOfRange(flag.into(), range.start().to_string(), range.end().to_string())
    })
}

fn word<T: Copy>(flag: &str, value: &OsStr, words: &[(&'static str, T)]) -> Result<T, Misuse> {
    let found =
        words.iter().find(|(word, _)| value.eq_ignore_ascii_case(word)).map(|entry| entry.1);
    found.ok_or_else(|| Misuse::NotAmong(flag.into(), words.iter().map(|entry| entry.0).collect()))
}

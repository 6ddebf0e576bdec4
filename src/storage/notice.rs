//! What the player must be told about the files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::json::{Content, Damage, MAX_MIB};
use super::saves::Impossible;
use crate::console::Console;
use crate::score::Score;
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Created(PathBuf),
    Newer { file: &'static str },
    Damaged { file: &'static str, damage: Damage, kept: Option<PathBuf>, restored: bool },
    CannotRead { file: &'static str, cause: ErrorKind },
    CannotWrite(ErrorKind),
    WritesAgain,
    GameInUse,
    ResultsLost(usize),
}

impl Notice {
    /// Whether it describes a state that lasts, which is told once and not at every move.
    pub fn lasts(&self) -> bool {
        matches!(
            self,
            Self::Newer { .. }
                | Self::Damaged { kept: None, .. }
                | Self::CannotRead { .. }
                | Self::CannotWrite(_)
        )
    }

    pub fn tell(&self, console: &mut Console, folder: &Path) {
        let lang = console.lang;
        match self {
            Self::Created(path) => console.say_whole(&lang.score_created(path.as_path().into())),
            Self::Newer { file } if *file == Score::FILE => console.say(lang.newer_score(file)),
            Self::Newer { file } => console.say(lang.newer_saves(file)),
            Self::Damaged { file, damage, kept, restored } => {
                console.say(lang.damaged(file, &describe(damage, lang)));
                match kept {
                    Some(path) => console.say_whole(&lang.damaged_kept(path.as_path().into())),
                    None => console.say(lang.damaged_left()),
                }
                console.say(if *restored { lang.backup_used() } else { lang.no_backup() });
            }
            Self::CannotRead { file, cause } => {
                console.say(lang.cannot_read(file, &lang.io_cause(*cause)));
            }
            Self::CannotWrite(cause) => {
                console.say_whole(&lang.cannot_write(folder.into()));
                console.say(lang.cannot_write_cause(&lang.io_cause(*cause)));
            }
            Self::WritesAgain => console.say(lang.writes_again()),
            Self::GameInUse => console.say(lang.game_in_use()),
            Self::ResultsLost(count) => console.say(lang.results_lost(*count)),
        }
    }
}

fn describe(damage: &Damage, lang: Lang) -> String {
    match *damage {
        Damage::NotAFile => lang.not_a_file(),
        Damage::TooLarge => lang.file_too_large(MAX_MIB),
        Damage::NotText => lang.not_text(),
        Damage::NotAnObject => lang.not_an_object(),
        Damage::BadVersion => lang.bad_version(),
        Damage::BadJson { line } => lang.bad_json(line),
        Damage::Negative { line } => lang.negative_count(line),
        Damage::BadValue { line } => lang.bad_value(line),
        Damage::ImpossibleGame(why) => lang.impossible_game(&match why {
            Impossible::Shape => lang.impossible_shape(),
            Impossible::Deal => lang.impossible_deal(),
            Impossible::Board => lang.impossible_board(),
            Impossible::Players => lang.impossible_players(),
            Impossible::Move(number) => lang.impossible_move(number),
        }),
    }
}

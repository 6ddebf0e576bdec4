//! Words what happened to the files.

use std::path::Path;

use crate::console::Console;
use crate::saves::{Contents, Impossible, Notice};
use crate::score::Score;
use crate::storage::{Cause, Damage, Format, MAX_MIB, Trouble};
use crate::text::Lang;

pub fn tell(console: &mut Console, notice: Notice, folder: &Path) {
    let lang = console.lang;
    match notice {
        Notice::ScoreCreated(path) => console.say_whole(&lang.score_created(path.as_path().into())),
        Notice::Score(trouble) => {
            tell_trouble(console, Score::FILE, trouble, Lang::newer_score, |never| match never {});
        }
        Notice::Games(trouble) => {
            let describe = |why| describe_impossible(why, lang);
            tell_trouble(console, Contents::FILE, trouble, Lang::newer_saves, describe);
        }
        Notice::CannotWrite(cause) => {
            console.say_whole(&lang.cannot_write(folder.into()));
            console.say(lang.cannot_write_cause(&lang.io_cause(cause)));
        }
        Notice::WritesAgain => console.say(lang.writes_again()),
        Notice::GameInUse => console.say(lang.game_in_use()),
        Notice::ResultsLost(count) => console.say(lang.results_lost(count)),
    }
}

fn tell_trouble<Flaw>(
    console: &mut Console,
    file: &str,
    trouble: Trouble<Flaw>,
    describe_newer: fn(Lang, &str) -> String,
    describe_flaw: impl Fn(Flaw) -> String,
) {
    let lang = console.lang;
    match trouble {
        Trouble::Newer => console.say(describe_newer(lang, file)),
        Trouble::Unreadable(cause) => console.say(lang.cannot_read(file, &lang.io_cause(cause))),
        Trouble::Damaged { cause, kept, restored } => {
            let cause = match cause {
                Cause::File(damage) => describe_damage(damage, lang),
                Cause::Content(flaw) => describe_flaw(flaw),
            };
            console.say(lang.damaged(file, &cause));
            match kept {
                Some(path) => console.say_whole(&lang.damaged_kept(path.as_path().into())),
                None => console.say(lang.damaged_left()),
            }
            console.say(if restored { lang.backup_used() } else { lang.no_backup() });
        }
    }
}

fn describe_damage(damage: Damage, lang: Lang) -> String {
    match damage {
        Damage::NotAFile => lang.not_a_file(),
        Damage::TooLarge => lang.file_too_large(MAX_MIB),
        Damage::NotText => lang.not_text(),
        Damage::NotAnObject => lang.not_an_object(),
        Damage::BadVersion => lang.bad_version(),
        Damage::BadJson { line } => lang.bad_json(line),
        Damage::Negative { line } => lang.negative_count(line),
        Damage::BadValue { line } => lang.bad_value(line),
        Damage::BadOldFile { version } => lang.bad_old_file(version),
    }
}

fn describe_impossible(why: Impossible, lang: Lang) -> String {
    lang.impossible_game(&match why {
        Impossible::Shape => lang.impossible_shape(),
        Impossible::Deal => lang.impossible_deal(),
        Impossible::Board => lang.impossible_board(),
        Impossible::Players => lang.impossible_players(),
        Impossible::Move(number) => lang.impossible_move(number),
    })
}

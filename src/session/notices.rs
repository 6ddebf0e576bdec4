//! Words what happened to the files.

use std::path::{Path, PathBuf};

use crate::console::Console;
use crate::saves::{Contents, Flaw, Impossible, Notice, Obstacle, Target};
use crate::score::Score;
use crate::storage::{BadValue, Cause, Damage, Format, MAX_MIB, Source, Trouble, Worth};
use crate::text::Lang;

pub fn tell(console: &mut Console, notice: Notice, folder: &Path) {
    let lang = console.lang;
    match notice {
        Notice::ScoreCreated(path) => {
            console.say_with_path(&lang.score_created(), path.as_path().into())
        }
        Notice::Score(trouble) => {
            tell_trouble(console, Score::FILE, trouble, Lang::newer_score, |never| match never {});
        }
        Notice::Games(trouble) => {
            let describe =
                |Flaw { key, why }| lang.impossible_game(&key, &describe_impossible(why, lang));
            tell_trouble(console, Contents::FILE, trouble, Lang::newer_saves, describe);
        }
        Notice::CannotWrite(target, error) => {
            let (files, effect) = match target {
                Target::Folder => (lang.nor(Score::FILE, Contents::FILE), lang.nothing_is_saved()),
                Target::Games => (Contents::FILE.into(), lang.games_are_not_saved()),
                Target::Score => (Score::FILE.into(), lang.results_wait()),
            };
            console.say_with_path(&lang.cannot_write(&files), folder.into());
            console.say(lang.cannot_write_cause(&lang.io_cause(&error.into()), &effect));
        }
        Notice::WritesAgain => console.say(lang.writes_again()),
        Notice::NotSaved(Obstacle::InUse) => console.say(lang.game_in_use()),
        Notice::NotSaved(Obstacle::OtherGame) => console.say(lang.other_game_saved()),
        Notice::SavedNow => console.say(lang.saved_now()),
        Notice::AlreadyCounted => console.say(lang.already_counted()),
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
        Trouble::Unreadable(error) => {
            console.say(lang.cannot_read(file, &lang.io_cause(&error.into())));
        }
        Trouble::Damaged { causes, kept, source } => {
            let is_foreign =
                matches!(causes[..], [Cause::File(Damage::Unrecognised | Damage::Unlabelled)]);
            let describe = |cause| match cause {
                Cause::File(damage) => describe_damage(damage, lang),
                Cause::Content(flaw) => describe_flaw(flaw),
            };
            let causes = causes.into_iter().map(describe).collect::<Vec<_>>().join("; ");
            let headline = if is_foreign { Lang::maybe_foreign } else { Lang::damaged };
            console.say(headline(lang, file, &causes));
            tell_where_kept(console, kept);
            console.say(match source {
                Source::Backup => lang.backup_used(),
                Source::SoundParts => lang.sound_parts_used(),
                Source::Nothing => lang.no_backup(),
            });
        }
        Trouble::Imported { kept } => {
            console.say(lang.imported(file));
            tell_where_kept(console, kept);
        }
        Trouble::BackupKept { why, kept } => {
            console.say(match why {
                Worth::Fuller => lang.gone_back(file),
                Worth::NotOurs => lang.backup_not_ours(file),
            });
            console.say_with_path(&lang.backup_kept(), kept.as_path().into());
            if why == Worth::Fuller {
                console.say(lang.how_to_restore(file));
            }
        }
    }
}

fn tell_where_kept(console: &mut Console, kept: Option<PathBuf>) {
    match kept {
        Some(path) => console.say_with_path(&console.lang.original_kept(), path.as_path().into()),
        None => console.say(console.lang.original_left()),
    }
}

fn describe_damage(damage: Damage, lang: Lang) -> String {
    match damage {
        Damage::NotAFile => lang.not_a_file(),
        Damage::TooLarge => lang.file_too_large(MAX_MIB),
        Damage::TooManyValues => lang.too_many_values(),
        Damage::NotText => lang.not_text(),
        Damage::NotAnObject => lang.not_an_object(),
        Damage::BadJson { line } => lang.bad_json(line),
        Damage::Unrecognised => lang.unrecognised(),
        Damage::Unlabelled => lang.unlabelled(),
        Damage::BadPart { key, why } => match why {
            BadValue::Negative => lang.negative_count(&key),
            BadValue::NotACount => lang.not_a_count(&key),
            BadValue::Unexpected => lang.bad_value(&key),
            BadValue::Missing => lang.missing_key(&key),
            BadValue::Repeated => lang.repeated_key(&key),
            BadValue::TooLong => lang.value_too_long(&key),
        },
    }
}

fn describe_impossible(why: Impossible, lang: Lang) -> String {
    match why {
        Impossible::Shape => lang.impossible_shape(),
        Impossible::Deal => lang.impossible_deal(),
        Impossible::Board => lang.impossible_board(),
        Impossible::Players => lang.impossible_players(),
        Impossible::Standing => lang.impossible_standing(),
        Impossible::Move(number) => lang.impossible_move(number),
    }
}

//! Words what happened to the files.

use std::path::Path;

use super::console::Console;
use super::text::Lang;
use crate::common::{Flaw, Foreign, Impossible, printable};
use crate::score::Score;
use crate::store::disk::{Damage, Event, Format, MAX_MIB};
use crate::store::{Contents, History, Notice, Renaming, WhyUnsaved};

pub fn tell(console: &mut Console, notice: Notice, folder: &Path) {
    let lang = console.lang;
    console.say(match notice {
        Notice::File(file, event) => return tell_event(console, file, event, folder),
        Notice::ScoreCreated(path) => return console.say_with_path(&lang.score_created(), &path),
        Notice::WritesAgain(file) => lang.writes_again(file),
        Notice::NotSaved(WhyUnsaved::InUse) => lang.game_in_use(),
        Notice::NotSaved(WhyUnsaved::OtherGame) => lang.other_game_saved(),
        Notice::NotSaved(WhyUnsaved::MovedOn) => lang.game_moved_on(Contents::FILE),
        Notice::SavedNow => lang.saved_now(),
        Notice::LeftUnsaved => lang.left_unsaved(),
        Notice::RenamingUnfinished => lang.change_is_unfinished(),
        Notice::RenamingFinished(Renaming { from, to }) => {
            let from = &from.as_deref().map_or(lang.person(None), printable);
            if to.is_erased() {
                lang.erasing_finished(from)
            } else {
                lang.renaming_finished(from, to.as_str())
            }
        }
        Notice::AlreadyCounted => lang.already_counted(),
        Notice::ResultsLost(count) => lang.results_lost(count),
    });
}

fn tell_event(console: &mut Console, file: &str, event: Event, folder: &Path) {
    let lang = console.lang;
    // What follows if the file is newer, and if it cannot be written.
    let (files, if_newer, if_unwritable) = match file {
        Score::FILE => (file.into(), lang.games_are_not_scored(), lang.results_wait()),
        Contents::FILE => (file.into(), lang.games_are_only_scored(), lang.games_are_not_saved()),
        History::FILE => (file.into(), lang.games_are_not_archived(), lang.finished_games_wait()),
        _ => (lang.nor(Score::FILE, Contents::FILE), String::new(), lang.nothing_is_saved()),
    };
    let mut cannot_write = |cause: String| {
        console.say_with_path(&lang.cannot_write(&files), folder);
        lang.cannot_write_cause(&cause, &if_unwritable)
    };
    let text = match event {
        Event::Newer => lang.newer(file, &if_newer),
        Event::Unreadable(error) => lang.cannot_read(file, &lang.io_cause(&error)),
        Event::Unwritable(error) => cannot_write(lang.io_cause(&error)),
        Event::Locked => cannot_write(lang.folder_busy()),
        Event::Damaged(damage) => describe(file, damage, lang),
        Event::Imported => lang.imported(file),
        Event::GoneBack => lang.gone_back(file),
        Event::BackupNotOurs => lang.backup_not_ours(file),
        Event::KeptAs(path) => return console.say_with_path(&lang.kept_as(), &path),
        Event::LeftInPlace => lang.original_left(),
        Event::BackupUsed => lang.backup_used(),
        Event::SoundPartsUsed => lang.sound_parts_used(),
        Event::StartedAfresh => lang.no_backup(),
    };
    console.say(text);
}

fn describe(file: &str, damage: Damage, lang: Lang) -> String {
    let cause = match damage {
        Damage::NotAFile => lang.not_a_file(),
        Damage::TooLarge => lang.file_too_large(MAX_MIB),
        Damage::TooManyValues => lang.too_many_values(),
        Damage::NotUtf8 => lang.not_utf8(),
        Damage::BadJson(line) => lang.bad_json(line),
        Damage::Foreign(why) => {
            let cause = match why {
                Foreign::Unrecognised => lang.unrecognised(),
                Foreign::Unlabelled => lang.unlabelled(),
                Foreign::OfFourInARow => lang.counts_of_four_in_a_row(),
            };
            return lang.maybe_foreign(file, &cause);
        }
        Damage::BadValue(key, flaw) => {
            let key = &printable(&key).chars().take(60).collect::<String>();
            match flaw {
                Flaw::Negative => lang.negative_count(key),
                Flaw::NotWhole => lang.not_a_count(key),
                Flaw::Ambiguous => lang.ambiguous_count(key),
                Flaw::Missing(name) => lang.missing_key(&format!("{key}.{name}")),
                Flaw::Repeated => lang.repeated_key(key),
                Flaw::Unexpected => lang.bad_value(key),
                Flaw::Impossible(why) => lang.impossible_game(key, &impossible(why, lang)),
            }
        }
    };
    lang.damaged(file, &cause)
}

fn impossible(why: Impossible, lang: Lang) -> String {
    match why {
        Impossible::Deal => lang.impossible_deal(),
        Impossible::Board => lang.impossible_board(),
        Impossible::Players => lang.impossible_players(),
        Impossible::Standing => lang.impossible_standing(),
        Impossible::Move(number) => lang.impossible_move(number),
    }
}

//! Words what happened to the files.

use std::path::Path;

use crate::console::Console;
use crate::disk::{Damage, Event, Format, MAX_MIB};
use crate::flaw::Flaw;
use crate::score::Score;
use crate::store::{Contents, History, Notice, Obstacle};
use crate::text::Lang;
use crate::unicode::printable;

pub fn tell(console: &mut Console, notice: Notice, folder: &Path) {
    let lang = console.lang;
    match notice {
        Notice::File(file, event) => tell_event(console, file, event, folder),
        Notice::ScoreCreated(path) => console.say_with_path(&lang.score_created(), (&*path).into()),
        Notice::WritesAgain(file) => console.say(lang.writes_again(file)),
        Notice::NotSaved(Obstacle::InUse) => console.say(lang.game_in_use()),
        Notice::NotSaved(Obstacle::OtherGame) => console.say(lang.other_game_saved()),
        Notice::NotSaved(Obstacle::MovedOn) => console.say(lang.game_moved_on(Contents::FILE)),
        Notice::SavedNow => console.say(lang.saved_now()),
        Notice::AlreadyCounted => console.say(lang.already_counted()),
        Notice::ResultsLost(count) => console.say(lang.results_lost(count)),
    }
}

fn tell_event(console: &mut Console, file: &str, event: Event, folder: &Path) {
    let lang = console.lang;
    match event {
        Event::Newer if file == Score::FILE => console.say(lang.newer_score(file)),
        Event::Newer if file == History::FILE => console.say(lang.newer_history(file)),
        Event::Newer => console.say(lang.newer_saves(file)),
        Event::Unreadable(error) => console.say(lang.cannot_read(file, &lang.io_cause(&error))),
        Event::Unwritable(error) => tell_unwritable(console, file, &lang.io_cause(&error), folder),
        Event::Locked => tell_unwritable(console, file, &lang.folder_busy(), folder),
        Event::Damaged(damage) => console.say(describe(file, damage, lang)),
        Event::Imported => console.say(lang.imported(file)),
        Event::GoneBack => console.say(lang.gone_back(file)),
        Event::BackupNotOurs => console.say(lang.backup_not_ours(file)),
        Event::KeptAs(path) => console.say_with_path(&lang.kept_as(), path.as_path().into()),
        Event::LeftInPlace => console.say(lang.original_left()),
        Event::BackupUsed => console.say(lang.backup_used()),
        Event::SoundPartsUsed => console.say(lang.sound_parts_used()),
        Event::StartedAfresh => console.say(lang.no_backup()),
    }
}

fn tell_unwritable(console: &mut Console, file: &str, cause: &str, folder: &Path) {
    let lang = console.lang;
    let (files, effect) = match file {
        Score::FILE => (file.into(), lang.results_wait()),
        Contents::FILE => (file.into(), lang.games_are_not_saved()),
        History::FILE => (file.into(), lang.finished_games_wait()),
        _ => (lang.nor(Score::FILE, Contents::FILE), lang.nothing_is_saved()),
    };
    console.say_with_path(&lang.cannot_write(&files), folder.into());
    console.say(lang.cannot_write_cause(cause, &effect));
}

fn describe(file: &str, damage: Damage, lang: Lang) -> String {
    let cause = match damage {
        Damage::NotAFile => lang.not_a_file(),
        Damage::TooLarge => lang.file_too_large(MAX_MIB),
        Damage::TooManyValues => lang.too_many_values(),
        Damage::NotUtf8 => lang.not_utf8(),
        Damage::BadJson(line) => lang.bad_json(line),
        Damage::Unrecognised => return lang.maybe_foreign(file, &lang.unrecognised()),
        Damage::Unlabelled => return lang.maybe_foreign(file, &lang.unlabelled()),
        Damage::BadValue(key, flaw) => {
            let key = &printable(&key).chars().take(60).collect::<String>();
            match flaw {
                Flaw::Negative => lang.negative_count(key),
                Flaw::NotACount => lang.not_a_count(key),
                Flaw::Missing(name) => lang.missing_key(&format!("{key}.{name}")),
                Flaw::Repeated => lang.repeated_key(key),
                Flaw::Unexpected => lang.bad_value(key),
                Flaw::Deal => lang.impossible_game(key, &lang.impossible_deal()),
                Flaw::Board => lang.impossible_game(key, &lang.impossible_board()),
                Flaw::Players => lang.impossible_game(key, &lang.impossible_players()),
                Flaw::Standing => lang.impossible_game(key, &lang.impossible_standing()),
                Flaw::Move(number) => lang.impossible_game(key, &lang.impossible_move(number)),
            }
        }
    };
    lang.damaged(file, &cause)
}

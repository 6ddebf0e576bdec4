//! The content of `games.dat`: the settings, the games in play, and what is on its way from a
//! finished game to the other two files.

use serde::{Deserialize, Serialize};

use super::games::Games;
use super::history;
use super::record::{Kind, Record};
use super::renaming::Renamings;
use crate::disk::Format;
use crate::domino::record::SavedGame;
use crate::flaw::{or_default, sound_items};
use crate::level::Level;
use crate::name::Name;
use crate::random::GameId;
use crate::score::GameResult;
use crate::text::LangCode;

const MOST_ENDED: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(deserialize_with = "or_default")]
    pub domino_level: Option<Level>,
    #[serde(deserialize_with = "or_default")]
    pub lang: Option<LangCode>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub screen_reader: Option<bool>,
    /// Who is playing. `Some(None)` is a change back to the unnamed player.
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_unnamed")]
    pub player: Option<Option<Name>>,
}

fn is_unnamed(player: &Option<Option<Name>>) -> bool {
    !matches!(player, Some(Some(_)))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Contents {
    #[serde(deserialize_with = "or_default")]
    pub settings: Settings,
    #[serde(deserialize_with = "or_default")]
    pub games: Games,
    /// The last games and matches to end, for a program that still has one of them open.
    #[serde(deserialize_with = "sound_items")]
    pub ended: Vec<GameId>,
    /// Results that `score.dat` may not have yet.
    #[serde(deserialize_with = "sound_items")]
    pub pending: Vec<GameResult>,
    /// Games and hands that `history.dat` may not have yet.
    #[serde(deserialize_with = "sound_items")]
    pub finished: Vec<Record>,
    #[serde(skip_serializing_if = "Renamings::is_empty")]
    pub renamed: Renamings,
    /// Version 1 only: the games that the domino machine learnt from.
    #[serde(deserialize_with = "sound_items", skip_serializing)]
    studied: Vec<SavedGame>,
    /// Version 1 only: the last finished game.
    #[serde(deserialize_with = "or_default", skip_serializing)]
    last: Option<Record>,
}

impl Contents {
    /// Adds the changes in `unsaved`, apart from its games in play.
    pub fn merge(&mut self, unsaved: &Self) {
        let (settings, changed) = (&mut self.settings, unsaved.settings.clone());
        settings.domino_level = changed.domino_level.or(settings.domino_level);
        settings.lang = changed.lang.or(settings.lang);
        settings.screen_reader = changed.screen_reader.or(settings.screen_reader);
        settings.player = changed.player.or(settings.player.take());
        self.pending.extend_from_slice(&unsaved.pending);
        unsaved.finished.iter().for_each(|record| self.add_finished(record));
    }

    pub fn rename(&mut self, renamings: &Renamings) {
        self.settings.player.iter_mut().for_each(|player| _ = renamings.person(player));
        renamings.games(&mut self.games);
        self.pending.iter_mut().for_each(|result| renamings.result(result));
        self.finished.retain_mut(|record| renamings.record(record));
    }

    fn add_finished(&mut self, record: &Record) {
        history::add(&mut self.finished, record);
        if record.has_ended() && !self.ended.contains(record.id()) {
            self.ended.push(record.id().clone());
            self.ended.drain(..self.ended.len().saturating_sub(MOST_ENDED));
        }
    }
}

impl Format for Contents {
    const FILE: &str = "games.dat";
    const VERSION: u32 = 3;
    const KEYS: &[&str] =
        &["settings", "games", "ended", "pending", "finished", "renamed", "studied", "last"];

    /// Play takes an unfinished game out of its slot only when it ends, or for a game that was
    /// beside it there, and never takes it back to an earlier state.
    fn has_more_than(&self, other: &Self) -> bool {
        let has_more_in_slot = |kind: Kind| {
            let (own, others) = (self.games.of_kind(kind), other.games.of_kind(kind));
            let is_kept = |game: &Record| match others.all().find(|it| it.id() == game.id()) {
                Some(kept) => kept.continues(game) || !game.continues(&kept),
                None => other.ended.contains(game.id()),
            };
            let in_play = own.unfinished();
            !in_play.is_empty() && !in_play.iter().any(is_kept)
        };
        Kind::ALL.into_iter().any(has_more_in_slot)
    }

    /// The finished games of version 1 reach the history as any other does, through `finished`.
    fn migrate(&mut self, _: u32) {
        let studied = std::mem::take(&mut self.studied);
        let mut last = self.last.take();
        if let Some(Record::Domino(saved)) = &mut last {
            saved.forgotten = !studied.contains(saved);
        }
        for record in studied.into_iter().map(Record::Domino).chain(last) {
            self.add_finished(&record);
        }
    }
}

//! What one player owns in `games.dat`: their settings, and their games in play.

use serde::{Deserialize, Serialize};

use super::games::Games;
use crate::common::{Level, Name, or_default};
use crate::ui::LangCode;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// `None` for the unnamed player.
    pub name: Option<Name>,
    #[serde(deserialize_with = "or_default")]
    pub settings: Settings,
    #[serde(deserialize_with = "or_default")]
    pub games: Games,
}

/// `None` is a setting that has not been made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(deserialize_with = "or_default")]
    pub domino_level: Option<Level>,
    #[serde(deserialize_with = "or_default")]
    pub lang: Option<LangCode>,
    #[serde(deserialize_with = "or_default")]
    pub screen_reader: Option<bool>,
    /// Version 3 only: who played last.
    #[serde(deserialize_with = "or_default", skip_serializing)]
    pub(super) player: Option<Name>,
}

impl Settings {
    /// These settings, with `others` for those that have not been made.
    pub fn or(&self, others: &Self) -> Self {
        Self {
            domino_level: self.domino_level.or(others.domino_level),
            lang: self.lang.or(others.lang),
            screen_reader: self.screen_reader.or(others.screen_reader),
            player: None,
        }
    }
}

//! The current game, the unfinished ones that it replaced, and the names last used.

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::player::Player;
use crate::common::{Name, or_default, sound_items};

const MOST_REPLACED: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shelf {
    #[serde(deserialize_with = "or_default")]
    pub current: Option<Game>,
    /// The games that undo can bring back until a person moves in the current one, newest last.
    #[serde(deserialize_with = "sound_items")]
    pub replaced: Vec<Game>,
    /// The names last used, by colour. Whoever plays the machine counts as black.
    #[serde(deserialize_with = "or_default")]
    pub names: [Option<Name>; 2],
}

impl Shelf {
    /// Makes `game` the current one.
    pub fn start(&mut self, game: Game) {
        let people = game.players.iter().filter_map(Player::name).cloned();
        self.names.iter_mut().zip(people).for_each(|(slot, name)| *slot = Some(name));
        self.replaced.extend(self.current.replace(game).filter(|old| !old.is_over()));
        if self.replaced.len() > MOST_REPLACED {
            // Only the oldest can have a person's moves in it.
            self.replaced.remove(1);
        }
    }

    /// Puts back the game that the current one replaced, if there is one.
    pub fn bring_back(&mut self) -> bool {
        self.replaced.pop().map(|game| self.current = Some(game)).is_some()
    }
}

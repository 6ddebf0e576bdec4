//! Where the player goes next. Each screen returns one of these.

use super::practice::Practice;
use crate::store::Kind;
use crate::table::Table;

pub enum Screen {
    /// With the practice that has just ended, if one has: its O and S still work here.
    Main(Option<Practice>),
    /// Jugar, with what the main menu gets back.
    Games(Option<Practice>),
    /// Ajustes, with the screen that it goes back to.
    Settings(Box<Screen>),
    /// Opens the saved game of this kind, or a new one.
    Play(Kind),
    /// Sets up the exercise of this practice.
    Practise(Practice),
    /// One turn at a table.
    Turn(AtTable),
    Quit,
}

pub struct AtTable {
    pub table: Box<dyn Table>,
    /// With none, the game is saved and scored.
    pub practice: Option<Practice>,
}

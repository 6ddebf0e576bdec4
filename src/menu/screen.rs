//! Where the player goes next. Each screen returns one of these.

use crate::coach::{Exercise, Lesson, Visit};
use crate::store::Kind;
use crate::table::{Table, WordedPuzzle};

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
    /// Aprender.
    Lessons,
    /// After a lesson's example or a solved puzzle, with the answer that an empty line stands for.
    BetweenPuzzles(Practice, String),
    /// One turn at a table.
    Turn(AtTable),
    Quit,
}

pub struct AtTable {
    pub table: Box<dyn Table>,
    /// With none, the game is saved and scored.
    pub practice: Option<Practice>,
}

#[derive(Clone)]
pub struct Practice {
    pub exercise: Exercise,
    pub puzzle: Option<Puzzle>,
    /// The stay in Practicar. A lesson has none.
    pub visit: Option<Visit>,
    /// True if there may be another exercise to go on to.
    pub has_next: bool,
    /// True if the player's next move is the try at the exercise.
    pub awaits_try: bool,
}

#[derive(Clone)]
pub struct Puzzle {
    pub lesson: Lesson,
    /// Counted from 1 in each lesson or visit. A lesson's worked example is 0.
    pub number: usize,
    pub words: WordedPuzzle,
}

//! Where the player goes next. Each screen returns one of these.

use std::rc::Rc;

use super::coach::filter::Filter;
use super::coach::{Exercise, PracticeRun};
use crate::common::Ply;
use crate::store::{Kind, Record};
use crate::ui::{Lesson, Steps, Table, WordedPuzzle};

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
    /// After an example, a solved puzzle or a try's game, with what an empty line stands for.
    BetweenPuzzles(Practice, String),
    /// Tus partidas.
    List(Page),
    /// Shows a step of a game, and waits there.
    Browse(Viewer),
    /// One turn at a table.
    Table(AtTable),
    Quit,
}

impl Screen {
    /// Drops the practice that a menu has kept, since it was another player's or has an old name.
    pub fn forget_practice(&mut self) {
        if let Self::Main(practice) | Self::Games(practice) = self {
            *practice = None;
        }
    }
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
    pub visit: Option<PracticeRun>,
    /// The step from which a move was tried, which V returns to.
    pub origin: Option<Box<Viewer>>,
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

/// A page of Tus partidas.
#[derive(Clone, Default)]
pub struct Page {
    pub filter: Filter,
    /// Counted from 0.
    pub index: usize,
}

#[derive(Clone)]
pub struct Viewer {
    pub game: Record,
    pub steps: Rc<dyn Steps>,
    /// One past the last move is the end of the game.
    pub ply: Ply,
    /// The page that V returns to. A line of moves that is only being analysed has none.
    pub page: Option<Page>,
}

impl Practice {
    pub fn new(exercise: Exercise) -> Self {
        Self {
            exercise,
            puzzle: None,
            visit: None,
            origin: None,
            has_next: false,
            awaits_try: true,
        }
    }

    /// Where V leads.
    pub fn back(&self) -> Screen {
        self.origin.clone().map_or(Screen::Main(None), |viewer| Screen::Browse(*viewer))
    }
}

impl Viewer {
    /// The game, unless it is one that the coach must not keep anything of.
    pub fn stored_game(&self) -> Option<&Record> {
        self.page.as_ref().map(|_| &self.game)
    }
}

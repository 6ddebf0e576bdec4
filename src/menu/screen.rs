//! Where the player goes next, and why they are at a table. Each screen returns the next one.

use std::rc::Rc;

use super::coach::filter::Filter;
use super::coach::{Exercise, PracticeRun};
use crate::common::{Name, Ply};
use crate::store::{Kind, Record};
use crate::ui::{Lesson, Steps, Table, WordedPuzzle};

/// The rows to leave for the main menu under a review or Tu progreso. Jugar can pack into as few.
pub const MAIN_MENU_ROWS: usize = 4;

pub enum Screen {
    /// The main menu. If a practice has just ended, its keys O and S still work here.
    Main(Option<Practice>),
    /// Jugar, with the practice to hand back to the main menu.
    PlayMenu(Option<Practice>),
    /// Ajustes, with the screen that it goes back to.
    Settings(Box<Screen>),
    /// Opens the saved game of this kind, or a new one.
    Play(Kind),
    /// Starts a game against a rival who suits someone fresh from the core lessons of this kind.
    Challenge(Kind),
    /// Starts a game of four in a row against the machine, at a level that is asked for.
    AnotherLevel,
    /// Sets up the position of this practice.
    Practise(Practice),
    /// `Practise`, under the practice's heading.
    Again(Practice),
    /// Aprender.
    Lessons,
    /// The choice after a worked example, a solved puzzle or a game tried from the viewer. The text
    /// is the answer that an empty line stands for.
    AfterPractice(Practice, String),
    /// Tus partidas.
    List(Page),
    /// Shows a step of a game, and waits there.
    Browse(Viewer),
    /// One turn at a table.
    Table(AtTable),
    Quit,
}

impl Screen {
    /// True for the main menu and Jugar.
    pub fn is_a_menu(&self) -> bool {
        matches!(self, Self::Main(_) | Self::PlayMenu(_))
    }

    /// The practice whose keys O and S work on this screen.
    pub fn practice(&self) -> Option<&Practice> {
        match self {
            Self::Main(practice) => practice.as_ref(),
            Self::Again(practice) | Self::AfterPractice(practice, _) => Some(practice),
            _ => None,
        }
    }

    fn viewer(&self) -> Option<&Viewer> {
        match (self, self.practice()) {
            (Self::Browse(viewer), _) => Some(viewer),
            (Self::Again(_) | Self::AfterPractice(..), Some(Practice::Step { viewer, .. })) => {
                Some(viewer)
            }
            _ => None,
        }
    }

    /// The game that is being viewed or practised.
    pub fn game(&self) -> Option<&Record> {
        let practised = || Some(&self.practice()?.run()?.first_game);
        self.viewer().map(|viewer| &viewer.game).or_else(practised)
    }

    /// `game`, or else the one that has `ended` on the table. It is never a line of moves that is
    /// only analysed, since the coach keeps nothing of that.
    pub fn game_to_practise<'a>(&'a self, ended: Option<&'a Record>) -> Option<&'a Record> {
        self.game().or(ended).filter(|_| self.viewer().is_none_or(|viewer| viewer.page.is_some()))
    }

    /// Drops any practice or game that the screen holds, since it is another player's now, or has
    /// an old name in it.
    pub fn forget_the_player(&mut self) {
        match self {
            Self::Main(practice) | Self::PlayMenu(practice) => *practice = None,
            Self::Again(_) | Self::AfterPractice(..) | Self::Browse(_) => *self = Self::Main(None),
            _ => {}
        }
    }
}

/// What follows an answer that has been served.
#[expect(clippy::large_enum_variant, reason = "it is only ever returned, once for each answer")]
pub enum Next {
    Stay,
    Go(Screen),
}

impl Next {
    /// The screen to show, if the player is now `here`.
    pub fn or(self, here: Screen) -> Screen {
        match self {
            Self::Stay => here,
            Self::Go(screen) => screen,
        }
    }
}

pub struct AtTable {
    pub table: Box<dyn Table>,
    pub purpose: Purpose,
}

/// Why the player is at a table.
pub enum Purpose {
    /// A real game, which is saved and scored.
    Game,
    Practice(Box<Practice>, Stage),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The player's next move is their try at the position.
    BeforeTheTry,
    PlayingOn,
}

/// A position that is neither saved nor scored, and where it comes from.
#[derive(Clone)]
pub enum Practice {
    /// In Practicar: a mistake, or another position of a finished game.
    Replay { run: PracticeRun, exercise: Exercise },
    /// In Practicar: a fresh puzzle, which counts as a try at the mistake that the run has just reached.
    Retest { run: PracticeRun, puzzle: Puzzle },
    /// In Aprender: a lesson's puzzle, or its worked example.
    Lesson(Puzzle),
    /// In the viewer: a move that is tried at a step. `game` is the game with that move.
    Step { viewer: Box<Viewer>, game: Record },
}

#[derive(Clone)]
pub struct Puzzle {
    pub lesson: Lesson,
    /// Counted from 1 in each lesson or run. A lesson's worked example is 0.
    pub number: usize,
    /// The name that four in a row puts on the board. `None` for the unnamed player.
    pub solver: Option<Name>,
    pub words: WordedPuzzle,
    /// True if the player had not passed the lesson when the puzzle was set.
    pub is_guided: bool,
    /// Why the puzzle is set, if that needs saying.
    pub note: String,
}

impl Practice {
    /// The game to set up, and the move before which to stop. With no move, the game starts again.
    pub fn position(&self) -> (&Record, Option<Ply>) {
        match self {
            Self::Replay { exercise, .. } => (&exercise.game, exercise.ply),
            Self::Retest { puzzle, .. } | Self::Lesson(puzzle) => {
                (&puzzle.words.game, Some(Ply::UNPLAYED))
            }
            Self::Step { viewer, game } => (game, Some(viewer.ply)),
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Retest { puzzle, .. } | Self::Lesson(puzzle) => Some(puzzle),
            Self::Replay { .. } | Self::Step { .. } => None,
        }
    }

    pub fn run(&self) -> Option<&PracticeRun> {
        match self {
            Self::Replay { run, .. } | Self::Retest { run, .. } => Some(run),
            Self::Lesson(_) | Self::Step { .. } => None,
        }
    }

    /// Where V leads.
    pub fn back(&self) -> Screen {
        match self {
            Self::Step { viewer, .. } => Screen::Browse(Viewer::clone(viewer)),
            _ => Screen::Main(None),
        }
    }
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
    /// The move that is shown. One past the last move is the end of the game.
    pub ply: Ply,
    /// The page that V returns to. A line of moves that is only being analysed has none.
    pub page: Option<Page>,
}

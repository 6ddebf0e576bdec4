//! What a game gives the menu: a table to play at, and the review and the steps of a finished game.
//!
//! A table takes one turn at a time and tells what kind of turn it was. The menu then saves the
//! game, scores it or judges the move, according to why the player is at the table.

use super::console::{Answer, Console, GAP, Question};
use super::lesson::{Lesson, Topic};
use super::session::Session;
use crate::common::{Ply, Report};
use crate::store::{Games, Record};
use crate::ui::text::join;

pub trait Table {
    /// Makes the machine's move if it is on turn, and returns whether it was.
    fn machine_moves(&mut self, session: &mut Session) -> bool;

    /// What to ask the player. `None` if there is nothing left to do at this table.
    fn question(&self, console: &Console, frame: &Frame) -> Option<Question>;

    /// Does what `answer` asks for, or returns the cause of its refusal.
    fn take_turn(
        &mut self,
        session: &mut Session,
        answer: &Answer,
        frame: &Frame,
    ) -> Result<Turn, String>;

    /// Shows what follows from `turn`, once the menu has dealt with it.
    fn show(&mut self, session: &mut Session, turn: Turn, frame: &Frame);

    /// The verdict on the move that the player has just made. In a puzzle, it argues by its `topic`.
    fn judge(&mut self, console: &Console, topic: Option<Topic>) -> Verdict;

    /// The table's games, as their slot in `games.dat` should hold them.
    fn games(&self) -> Games;

    /// The game or the hand on the table.
    fn record(&self) -> Option<Record>;
}

/// What has just happened at a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// The player has come to a game as it stood.
    Arrived,
    /// A game or a hand has begun or been taken up. It is a real one, also after a practice.
    Started,
    /// The player made a move that can be judged.
    Moved,
    /// The machine moved, or the player drew tiles.
    Advanced,
    Hinted,
    Undone,
    Resigned,
    /// Nothing has changed.
    Looked,
    AskedForReview,
    Left,
    Quit,
}

/// What a table is being used for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// A real game, which is scored.
    Game {
        is_saved: bool,
    },
    Practice {
        can_start_a_game: bool,
    },
    /// A practice with one answer, in which no move can be taken back.
    Puzzle {
        can_start_a_game: bool,
        /// The principle that gives the answer.
        topic: Topic,
        /// True until the lesson is passed. Dominoes then has the unseen tiles on show.
        is_guided: bool,
    },
    /// A step of the viewer, where the table can only be looked at or given a move.
    Step,
}

/// What the menu puts around a table. A table only words it.
pub struct Frame {
    pub mode: Mode,
    /// The menu's own keys that work now, each with its word.
    pub keys: Vec<(&'static str, String)>,
    /// What `?` adds to the game's own help.
    pub help: String,
}

impl Frame {
    /// A frame with no keys or help of its own.
    pub fn bare(mode: Mode) -> Self {
        Self { mode, keys: Vec::new(), help: String::new() }
    }

    pub fn is_scored(&self) -> bool {
        matches!(self.mode, Mode::Game { .. })
    }

    pub fn is_saved(&self) -> bool {
        self.mode == Mode::Game { is_saved: true }
    }

    pub fn can_start_a_game(&self) -> bool {
        match self.mode {
            Mode::Game { .. } => true,
            Mode::Practice { can_start_a_game } | Mode::Puzzle { can_start_a_game, .. } => {
                can_start_a_game
            }
            Mode::Step => false,
        }
    }

    /// What the puzzle on the table is about, if there is one.
    pub fn topic(&self) -> Option<Topic> {
        if let Mode::Puzzle { topic, .. } = self.mode { Some(topic) } else { None }
    }

    /// The menu's own keys, side by side.
    pub fn options(&self) -> String {
        join(self.keys.iter().map(|(key, word)| format!("{key}. {word}")), GAP)
    }
}

pub enum Verdict {
    /// No move is known to be better, and the text says what is good about this one.
    Good(String),
    /// The move is no mistake, though another is better.
    Lesser(String),
    /// The text says what follows from the mistake. It starts on a line of its own.
    Mistake(String),
}

/// The review of a finished game, in words.
pub struct WordedReview {
    /// How the game ended.
    pub title: String,
    /// A line for each mistake, from the one that has most to teach.
    pub mistakes: Vec<(Ply, String)>,
    /// What stands under the list, such as the moves that were not judged.
    pub notes: Vec<String>,
    /// The first mistake, or why the game went as it did without one.
    pub explanation: String,
    /// The lesson that the explanation is about, if there is one.
    pub lesson: Option<Lesson>,
    pub footer: String,
    /// What the coach keeps of the review.
    pub report: Report,
}

/// A judged game, to go through move by move.
pub trait Steps {
    /// The moves that the review calls mistakes.
    fn mistakes(&self) -> Vec<Ply>;

    /// The position before `ply`, the move and its verdict, or past the last move how the game
    /// ended. The ear gets no position.
    fn word(&self, console: &Console, ply: Ply) -> String;
}

/// A position with one answer, and its task in words.
#[derive(Clone)]
pub struct WordedPuzzle {
    pub game: Record,
    /// The principle that gives the answer. It is never `Topic::Mixed`.
    pub topic: Topic,
    /// What to look for.
    pub task: String,
    /// Which side of the principle this is, such as attack or defence. Empty if it has only one.
    pub side: String,
    /// The position with its answer, as a lesson's worked example.
    pub example: String,
    /// True if the answer begins a win that is to be played out.
    pub is_combination: bool,
}

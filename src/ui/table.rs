//! What a game gives the menu: a table to play at, and the review and the steps of a finished game.
//!
//! A table takes one turn at a time and tells what kind of turn it was. The menu then saves the
//! game, scores it or judges the move, according to why the player is at the table.

use super::console::{Answer, Console, GAP, Question};
use super::lesson::Lesson;
use super::session::Session;
use crate::common::{Ply, Report};
use crate::store::{Games, Record};

pub trait Table {
    /// Makes the machine's move if it is on turn, and returns whether it was.
    fn machine_moves(&mut self, session: &mut Session) -> bool;

    /// What to ask the player. `None` if there is nothing left to do at this table.
    fn question(&self, console: &Console, frame: &Frame) -> Option<Question>;

    /// Does what `answer` asks for, or returns the cause of its refusal.
    fn take_turn(&mut self, session: &mut Session, answer: &Answer, frame: &Frame) -> Taken;

    /// Shows what follows from `turn`, once the menu has dealt with it.
    fn show(&mut self, session: &mut Session, turn: Turn, frame: &Frame);

    /// The verdict on the move that the player has just made.
    fn judge(&mut self, console: &Console) -> Verdict;

    /// The table's games, as their slot in `games.dat` should hold them.
    fn games(&self) -> Games;

    /// The game or the hand on the table.
    fn record(&self) -> Option<Record>;
}

pub type Taken = Result<Turn, String>;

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

/// What the menu puts around a table. A table only words it.
#[derive(Default)]
pub struct Frame {
    pub is_scored: bool,
    pub is_saved: bool,
    /// In a puzzle, no move can be taken back.
    pub is_puzzle: bool,
    /// No game can be started from the viewer, or from the practice of somebody else's game.
    pub starts_no_game: bool,
    /// At a step of a stored game, the table can only be looked at or given a move. This is the
    /// cause of any other answer's refusal.
    pub step_refusal: Option<String>,
    /// The menu's own keys that work now, each with its word.
    pub keys: Vec<(&'static str, String)>,
    /// What `?` adds to the game's own help.
    pub help: String,
}

impl Frame {
    /// The menu's own keys, side by side.
    pub fn options(&self) -> String {
        Vec::from_iter(self.keys.iter().map(|(key, word)| format!("{key}. {word}"))).join(GAP)
    }
}

pub enum Verdict {
    /// No move is known to be better, and the text says what is good about this one.
    Good(String),
    /// The move is no mistake, though another is better.
    Lesser(String),
    /// The text says what follows from the mistake, and does not name a better move.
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

/// A position with one right move, in words.
#[derive(Clone)]
pub struct WordedPuzzle {
    pub game: Record,
    /// What to look for.
    pub task: String,
    /// Why the answer is right.
    pub reason: String,
    /// The position with its answer, as a lesson's worked example.
    pub example: String,
    /// True if the answer begins a win that is to be played out.
    pub is_combination: bool,
}

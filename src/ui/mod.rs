//! What every screen works with, in either game.
//!
//! - `session`: the console, the files and the seeds, in the one value that a screen takes.
//! - `table`: what a game gives the menu, and what the menu puts around its table.
//! - `lesson`: a row of a game's table of lessons.
//! - `notices`: words what happened to the files.
//! - `console`: plain lines in and out.
//! - `text`: everything that a player reads, in both languages.

mod console;
mod lesson;
mod notices;
mod session;
mod table;
#[cfg(test)]
pub mod testing;
mod text;

pub use console::{
    Answer, ColorChoice, Console, GAP, HINT, LEVELS, Layout, Progress, Question, Style, complain,
    read_line, side_by_side,
};
pub use lesson::{Lesson, Topic, teach};
pub use session::{Backlog, Missed, Session};
pub use table::{Frame, Mode, Steps, Table, Turn, Verdict, WordedPuzzle, WordedReview};
pub use text::{Lang, join, join_lines, shown};

//! Plain lines in and out.
//!
//! If its `Lang` is spoken, the console uses no colour, redraws nothing and repeats nothing.
//!
//! - `prompt`: the question shown, the line typed, and the words that all screens share.
//! - `output`: the lines that go out, the size of the screen, and the signs of long work.
//! - `wrap`: fits text to the screen.
//! - `color`: whether and how to colour.

mod color;
mod output;
mod prompt;
mod wrap;

use std::collections::HashSet;
use std::fmt::Display;
use std::io;
use std::io::{BufRead, BufReader, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

pub use color::{ColorChoice, Style};
use output::Output;
pub use output::{Progress, complain};
pub use prompt::{Answer, HINT, LEVELS, Question, read_line};
pub use wrap::{GAP, side_by_side};

use super::text::{Lang, shown};
use crate::common::{Series, parallel};

/// The columns that a prompt leaves for its answer on a terminal.
const ROOM_FOR_ANSWER: usize = 12;
/// Long enough to read a move.
const PAUSE: Duration = Duration::from_millis(700);
const PROMPT_ROWS: usize = 1;

/// One way to put the parts of a screen together. `Console::fit` chooses among several.
pub struct Layout {
    pub text: String,
    /// The rows that have to fit between the text and the prompt.
    pub rows_below: usize,
}

pub struct Console {
    pub lang: Lang,
    is_colored: bool,
    input: Box<dyn BufRead>,
    output: Output,
    /// True if a terminal shows the Enter that ends an answer. On a pipe we end the line ourselves.
    echoes: bool,
    /// How many rows had been printed at the last answer.
    rows_at_answer: usize,
    /// Text to keep in sight, and the row at which it began.
    pinned: Option<(String, usize)>,
    /// The texts that `once` has given.
    given: HashSet<String>,
    last_options: String,
    /// True once the player has said `salir`, or the input or the output is closed.
    has_ended: bool,
    read_failure: Option<io::Error>,
    /// True if the last thing printed was the help of the question being asked.
    has_shown_help: bool,
}

impl Console {
    /// A console without colour on any input and output.
    pub fn new(input: impl BufRead + 'static, output: impl Write + 'static, lang: Lang) -> Self {
        Self {
            lang,
            is_colored: false,
            input: Box::new(input),
            output: Output::new(output),
            echoes: false,
            rows_at_answer: 0,
            pinned: None,
            given: HashSet::new(),
            last_options: String::new(),
            has_ended: false,
            read_failure: None,
            has_shown_help: false,
        }
    }

    pub fn standard(lang: Lang, color: ColorChoice) -> Self {
        Self {
            is_colored: color.colors_stdout(),
            echoes: io::stdin().is_terminal() && io::stdout().is_terminal(),
            output: Output::stdout(),
            ..Self::new(BufReader::new(io::stdin()), io::sink(), lang)
        }
    }

    /// Fails with a message if the input could not be read, or some of the output was lost.
    pub fn close(self) -> Result<(), String> {
        let (lang, written) = (self.lang, self.output.close());
        match self.read_failure {
            Some(error) => Err(lang.cannot_read_input(&lang.io_cause(&error))),
            None => written.map_err(|error| lang.cannot_write_output(&lang.io_cause(&error))),
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn fits(&self, line: &str) -> bool {
        wrap::width(line) <= self.columns()
    }

    /// The rows that `text` takes once it is wrapped.
    pub fn rows_of(&self, text: &str) -> usize {
        wrap::wrap(text, self.columns()).lines().count()
    }

    /// The text of the first of `layouts` that fits on one screen with all that was said since the
    /// last answer, or else of the last one. Speech has no such limit, and gets the first.
    pub fn fit(&self, layouts: impl IntoIterator<Item = Layout>) -> String {
        let mut chosen = String::new();
        for Layout { text, rows_below } in layouts {
            let rows_to_come = self.rows_of(&text) + rows_below + PROMPT_ROWS;
            chosen = text;
            if self.lang.is_spoken || self.is_in_sight(self.rows_at_answer, rows_to_come) {
                break;
            }
        }
        chosen
    }

    pub fn paint(&self, style: Style, text: impl Display) -> String {
        let is_colored = self.is_colored && !self.lang.is_spoken;
        if is_colored { format!("\x1b[{}m{text}\x1b[0m", style.code()) } else { text.to_string() }
    }

    /// A label and its items: in lines that fit the screen, or as a sentence.
    pub fn list(&self, label: &str, items: Vec<String>) -> String {
        let sentence = format!("{label} {}.", self.lang.series(&items, Lang::and));
        self.lang.drawing(wrap::list(label, items, self.columns()), sentence)
    }

    /// `text` to the right of `picture`, or under it on a narrow screen.
    pub fn beside(&self, picture: &str, text: &str) -> String {
        wrap::beside(picture, text, self.columns())
    }

    /// `text` the first time in a run, and then nothing. It is for warnings and preambles.
    pub fn once(&mut self, text: String) -> String {
        if self.is_first_time(&text) { text } else { String::new() }
    }

    /// Notes that `text` is about to be said, and returns whether it is new since the start.
    pub fn is_first_time(&mut self, text: &str) -> bool {
        self.given.insert(text.into())
    }

    pub fn say_once(&mut self, text: String) {
        let text = self.once(text);
        self.say(text);
    }

    /// Prints `text` and a newline, wrapped to the screen. An empty text prints nothing.
    pub fn say(&mut self, text: impl AsRef<str>) {
        let text = text.as_ref();
        let text = if self.lang.is_spoken { &wrap::one_a_line(text) } else { text };
        if !text.is_empty() {
            self.say_whole(&wrap::wrap(text, self.columns()));
        }
    }

    /// Prints `text` and then `path`. On a terminal, a path that does not fit gets its own line.
    pub fn say_with_path(&mut self, text: &str, path: &Path) {
        let path = shown(path);
        let line = format!("{text} {path}");
        if self.output.is_terminal && !self.fits(&line) {
            self.say(text);
            self.say_whole(&path);
        } else {
            self.say_whole(&line);
        }
    }

    /// Prints a line that must not be cut.
    pub fn say_whole(&mut self, text: &str) {
        // Scripts wait for "> " to know that it is their turn, so only a prompt may hold it.
        self.output.write(&text.replace("> ", ">\u{a0}"));
        self.output.write("\n");
    }

    /// Prints `text`, and again above any prompt by which it would have scrolled out of sight.
    pub fn pin(&mut self, text: String) {
        self.pinned = (!self.lang.is_spoken).then(|| (text.clone(), self.output.rows));
        self.say(text);
    }

    /// Makes `text` what is printed again if the pinned text scrolls out of sight.
    pub fn shorten_pinned(&mut self, text: String) {
        self.pinned = self.pinned.take().map(|(_, row)| (text, row));
    }

    /// Lets all that was said since the last answer stand for the pinned text, which becomes `text`.
    pub fn pin_from_the_answer(&mut self, text: String) {
        self.pinned = self.pinned.take().map(|_| (text, self.rows_at_answer));
    }

    pub fn unpin(&mut self) {
        self.pinned = None;
    }

    /// Shows what was said so far. Returns whether the output is still open.
    pub fn flush(&mut self) -> bool {
        self.output.flush()
    }

    /// Shows what was said so far, and gives a person time to read it. A script never waits.
    pub fn pause(&mut self) {
        if self.echoes && self.flush() {
            std::thread::sleep(PAUSE);
        }
    }

    /// Does the machine's `work`. If it takes long, a terminal shows that the machine is thinking.
    pub fn think<T>(&self, work: impl FnOnce() -> T) -> T {
        let (mut work, mut result) = (Some(work), None);
        self.explain_wait(&mut || result = work.take().map(|work| work()));
        result.unwrap_or_else(|| unreachable!("the work is done exactly once"))
    }

    /// Not generic, so that the code for its thread is compiled once.
    fn explain_wait(&self, work: &mut dyn FnMut()) {
        if !self.output.is_terminal {
            return work();
        }
        let label = self.lang.thinking();
        let (label, eraser) = if self.lang.is_spoken {
            (format!("{label}\n"), String::new())
        } else {
            (format!("{label}\r"), " ".repeat(wrap::width(&label)) + "\r")
        };
        output::explain_wait((&label, &eraser), io::stdout(), work);
    }

    /// Shows what was said so far, and does each job of `series` with a counter of its progress. If
    /// nobody reads the output any more, it does none.
    pub fn run<T: Send + 'static>(
        &mut self,
        label: &str,
        series: Series,
        job: impl Fn(usize) -> T + Sync,
    ) -> Vec<T> {
        let count = if self.flush() { series.length } else { 0 };
        let progress = Progress::new(label, count, self.lang);
        parallel::map(series.threads, count, |index| {
            let result = job(index);
            progress.step();
            result
        })
    }

    /// `run`, for the games between two `players`.
    pub fn play<T: Send + 'static>(
        &mut self,
        players: [&str; 2],
        series: Series,
        game: impl Fn(usize) -> T + Sync,
    ) -> Vec<T> {
        self.run(&players.join(" against "), series, game)
    }

    /// Asks until there is an answer to consider, and serves `?` and the default on the way. `None`
    /// once the console has ended.
    pub fn read_answer(&mut self, question: &Question) -> Option<Answer> {
        while !self.has_ended {
            if !std::mem::take(&mut self.has_shown_help) {
                self.bring_back_pinned(question);
                self.offer(&question.options);
            } else if !question.help.contains(&question.options) {
                self.say(&question.options);
            }
            match (self.prompt(question), &question.default) {
                (None, _) => self.has_ended = true,
                (Some(Err(cause)), _) => self.refuse(&self.lang.try_again(&cause)),
                (Some(Ok(answer)), _) if answer.asks_for_help() => self.show_help(question),
                (Some(Ok(answer)), _) if !answer.typed().is_empty() => return Some(answer),
                (Some(Ok(_)), Some(default)) => return Some(Answer::new(default)),
                (Some(Ok(_)), None) => {}
            }
        }
        None
    }

    /// Deals with an answer that a screen has refused for `cause`. "Ayuda" and "Salir" can be
    /// names, so they are commands only here.
    pub fn reject(&mut self, question: &Question, answer: &Answer, cause: &str) {
        if answer.quits() {
            self.say(self.lang.goodbye());
            self.has_ended = true;
        } else if answer.says_help() {
            self.show_help(question);
        } else {
            self.refuse(cause);
        }
    }

    fn show_help(&mut self, question: &Question) {
        self.say(&question.help);
        self.has_shown_help = true;
    }

    fn offer(&mut self, options: &str) {
        let is_new = std::mem::replace(&mut self.last_options, options.to_owned()) != options;
        if is_new || !self.lang.is_spoken {
            self.say(options);
        }
    }

    fn refuse(&mut self, cause: &str) {
        self.say(self.paint(Style::Strong, self.lang.refusal(cause)));
    }

    fn bring_back_pinned(&mut self, question: &Question) {
        let Some((text, row)) = &self.pinned else { return };
        let prompt_rows = self.prompt_text(question).lines().count();
        if !self.is_in_sight(*row, self.rows_of(&question.options) + prompt_rows) {
            self.pin(text.clone());
        }
    }

    /// Whether `row` will still be on the screen after so many more are printed.
    fn is_in_sight(&self, row: usize, rows_to_come: usize) -> bool {
        self.output.rows + rows_to_come - row <= self.output.size().rows
    }

    fn columns(&self) -> usize {
        self.output.size().columns
    }

    fn prompt_text(&self, question: &Question) -> String {
        let prompt = match &question.default {
            Some(default) => self.lang.with_default(&question.prompt, default),
            None => question.prompt.clone(),
        };
        let room = if self.output.is_terminal { ROOM_FOR_ANSWER } else { 0 };
        wrap::wrap(&prompt, self.columns() - "> ".len() - room) + "> "
    }

    fn prompt(&mut self, question: &Question) -> Option<Result<Answer, String>> {
        self.output.write(&self.prompt_text(question));
        if !self.flush() {
            return None;
        }
        let read = read_line(&mut self.input, self.lang);
        let line = read.map_err(|error| self.read_failure = Some(error)).unwrap_or(None);
        if self.echoes && line.is_some() {
            self.output.rows += 1;
        } else {
            self.output.write("\n");
        }
        self.rows_at_answer = self.output.rows;
        Some(line?.map(|text| Answer::new(&text)))
    }
}

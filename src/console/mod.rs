//! Plain lines in and out, and the one loop that asks every question.
//!
//! If its `Lang` is spoken, the console uses no colour, redraws nothing and repeats nothing.
//!
//! - `line`: reads a line of bounded length.
//! - `answer`: a typed line, and the words that every screen shares.
//! - `output`: the lines that go out, and the size of the screen.
//! - `wrap`: fits text to the screen.
//! - `color`: whether and how to colour.
//! - `progress`: a counter for long work.
//! - `waiting`: a label for a long wait.

mod answer;
mod color;
mod line;
mod output;
mod progress;
mod waiting;
mod wrap;

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Write};
use std::time::Duration;

pub use answer::{Answer, LEVELS};
use color::Palette;
pub use color::{ColorChoice, Style};
pub use line::{BadLine, read_line};
use output::Output;
pub use progress::Progress;
pub use wrap::{GAP, side_by_side};

use crate::parallel;
use crate::text::{Lang, Shown};

/// The columns that a prompt leaves for its answer on a terminal.
const ROOM_FOR_ANSWER: usize = 12;
/// Long enough to read a move.
const PAUSE: Duration = Duration::from_millis(700);

/// The program should end: the player said so, or the input or the output was closed.
#[derive(Debug)]
pub struct Quit;

pub type Flow<T = ()> = Result<T, Quit>;

#[derive(Default)]
pub struct Question {
    /// Printed above the prompt each time that it is asked, or spoken when they are new.
    pub options: String,
    pub prompt: String,
    /// What `?` prints.
    pub help: String,
    /// What an empty line stands for.
    pub default: Option<String>,
}

pub struct Console {
    pub lang: Lang,
    palette: Palette,
    input: Box<dyn BufRead>,
    output: Output,
    /// The terminal shows the Enter that ends an answer. On a pipe we end the line ourselves.
    echoes: bool,
    /// How many rows have been printed in all, and how many of them before the last answer.
    rows: usize,
    rows_at_answer: usize,
    /// Text to keep in sight, and the row at which it began.
    pinned: Option<(String, usize)>,
    /// The texts that `once` has given.
    given: HashSet<String>,
    last_options: String,
}

impl Console {
    /// A console without colour on any input and output.
    pub fn new(input: impl BufRead + 'static, output: impl Write + 'static, lang: Lang) -> Self {
        Self {
            lang,
            palette: Palette::PLAIN,
            input: Box::new(input),
            output: Output::new(output),
            echoes: false,
            rows: 0,
            rows_at_answer: 0,
            pinned: None,
            given: HashSet::new(),
            last_options: String::new(),
        }
    }

    pub fn standard(lang: Lang, color: ColorChoice) -> Self {
        Self {
            palette: Palette::for_stdout(color),
            echoes: io::stdin().is_terminal() && io::stdout().is_terminal(),
            output: Output::stdout(),
            ..Self::new(io::stdin().lock(), io::sink(), lang)
        }
    }

    /// Fails if some of the output could not be written.
    pub fn close(self) -> io::Result<()> {
        self.output.close()
    }

    pub fn fits(&self, line: &str) -> bool {
        wrap::width(line) <= self.columns()
    }

    /// Whether `options` and a prompt can follow all that was said since the last answer, on one
    /// screen. Speech has no such limit.
    pub fn has_room_for(&self, options: &str) -> bool {
        let question = Question { options: options.to_owned(), ..Question::default() };
        self.lang.is_spoken || self.is_in_sight(self.rows_at_answer, &question)
    }

    pub fn paint(&self, style: Style, text: impl Display) -> String {
        let palette = if self.lang.is_spoken { Palette::PLAIN } else { self.palette };
        palette.paint(style, text)
    }

    /// A label and its items: in lines that fit the screen, or as a sentence.
    pub fn list(&self, label: &str, items: Vec<String>) -> String {
        let sentence = format!("{label} {}.", self.lang.series(&items, Lang::and));
        self.lang.drawing(wrap::list(label, items, self.columns()), sentence)
    }

    /// A `picture` with `text` beside it and a `caption` under both. For the ear, the picture's
    /// `words` come last.
    pub fn beside(&self, picture: &str, words: &str, text: &str, caption: &str) -> String {
        let drawn = wrap::beside(picture, text, self.columns());
        self.lang.drawing(format!("{drawn}\n{caption}"), format!("{text}\n{caption}\n{words}"))
    }

    /// `text` the first time in a run, and then nothing. It is for warnings and preambles.
    pub fn once(&mut self, text: String) -> String {
        if self.given.insert(text.clone()) { text } else { String::new() }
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
    pub fn say_with_path(&mut self, text: &str, path: Shown) {
        let line = format!("{text} {path}");
        if self.output.is_terminal && !self.fits(&line) {
            self.say(text);
            self.say_whole(&path.to_string());
        } else {
            self.say_whole(&line);
        }
    }

    /// Prints a line that must not be cut.
    pub fn say_whole(&mut self, text: &str) {
        // Scripts wait for "> " to know that it is their turn, so only a prompt may hold it.
        self.write(&text.replace("> ", ">\u{a0}"));
        self.write("\n");
    }

    /// Prints `text`, and again above any prompt by which it would have scrolled out of sight.
    pub fn pin(&mut self, text: String) {
        self.pinned = (!self.lang.is_spoken).then(|| (text.clone(), self.rows));
        self.say(text);
    }

    pub fn unpin(&mut self) {
        self.pinned = None;
    }

    /// Shows what was said so far, ahead of work that takes a while. Returns whether the output is
    /// still open.
    pub fn flush(&mut self) -> bool {
        self.output.flush()
    }

    /// Whether a person is typing and reading, and not a script.
    pub fn is_interactive(&self) -> bool {
        self.echoes
    }

    /// Shows what was said so far, and gives the player time to read it.
    pub fn pause(&mut self) {
        self.flush();
        std::thread::sleep(PAUSE);
    }

    /// Does the machine's `work`. If it takes long, a terminal shows that the machine is thinking.
    pub fn think<T>(&self, work: impl FnOnce() -> T) -> T {
        if !self.output.is_terminal {
            return work();
        }
        let label = self.lang.thinking();
        let (label, eraser) = if self.lang.is_spoken {
            (format!("{label}\n"), String::new())
        } else {
            (format!("{label}\r"), " ".repeat(wrap::width(&label)) + "\r")
        };
        waiting::explain_wait((&label, &eraser), io::stdout(), work)
    }

    /// Says `label`, and does `count` jobs on every core. A drawn terminal shows how far they are.
    pub fn with_progress<T: Send>(
        &mut self,
        label: String,
        count: usize,
        job: impl Fn(usize) -> T + Sync,
    ) -> Vec<T> {
        self.say(label);
        self.flush();
        match self.lang.is_spoken {
            true => parallel::map(parallel::cores(), count, job),
            false => Progress::map(String::new(), parallel::cores(), count, job),
        }
    }

    /// Asks until `accept` takes the answer. Its error is the cause that the refusal names.
    pub fn ask<T>(
        &mut self,
        question: &Question,
        mut accept: impl FnMut(&Answer) -> Result<T, String>,
    ) -> Flow<T> {
        let mut reading_help = false;
        loop {
            if !std::mem::take(&mut reading_help) {
                self.bring_back_pinned(question);
                self.offer(&question.options);
            } else if !question.help.contains(&question.options) {
                self.say(&question.options);
            }
            let answer = match (self.prompt(question)?, &question.default) {
                (Err(bad), _) => {
                    self.refuse(&self.lang.try_again(&bad.cause(self.lang)));
                    continue;
                }
                (Ok(answer), _) if !answer.typed().is_empty() => answer,
                (Ok(_), Some(default)) => Answer::new(default),
                (Ok(_), None) => continue,
            };
            // "Ayuda" and "Salir" can be names, so they are commands only if `accept` refuses them.
            match (!answer.asks_for_help()).then(|| accept(&answer)) {
                Some(Ok(value)) => return Ok(value),
                Some(Err(_)) if answer.quits() => {
                    self.say(self.lang.goodbye());
                    return Err(Quit);
                }
                Some(Err(cause)) if !answer.is(&["ayuda", "help"]) => self.refuse(&cause),
                _ => {
                    self.say(&question.help);
                    reading_help = true;
                }
            }
        }
    }

    fn offer(&mut self, options: &str) {
        let is_new = std::mem::replace(&mut self.last_options, options.to_owned()) != options;
        if is_new || !self.lang.is_spoken {
            self.say(options);
        }
    }

    pub fn refuse(&mut self, cause: &str) {
        self.say(self.paint(Style::Strong, self.lang.refusal(cause)));
    }

    fn bring_back_pinned(&mut self, question: &Question) {
        if let Some((text, row)) = &self.pinned
            && !self.is_in_sight(*row, question)
        {
            self.pin(text.clone());
        }
    }

    /// Whether `row` will still be on the screen once `question` is printed.
    fn is_in_sight(&self, row: usize, question: &Question) -> bool {
        let options = wrap::wrap(&question.options, self.columns());
        let to_come = options.lines().count() + self.prompt_text(question).lines().count();
        self.rows + to_come - row <= self.output.size().rows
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

    fn prompt(&mut self, question: &Question) -> Flow<Result<Answer, BadLine>> {
        self.write(&self.prompt_text(question));
        if !self.flush() {
            return Err(Quit);
        }
        let line = read_line(&mut self.input).ok().flatten();
        if self.echoes && line.is_some() {
            self.rows += 1;
        } else {
            self.write("\n");
        }
        self.rows_at_answer = self.rows;
        Ok(line.ok_or(Quit)?.map(|text| Answer::new(&text)))
    }

    fn write(&mut self, text: &str) {
        self.rows += text.matches('\n').count();
        self.output.write(text);
    }
}

//! Plain lines in and out, and the one loop that asks every question.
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

use std::io::{self, BufRead, IsTerminal, Write};
use std::time::Duration;

pub use answer::{Answer, LEVELS};
pub use color::{ColorChoice, Palette, Style};
pub use line::{BadLine, read_line};
use output::Output;
pub use progress::Progress;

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
    /// Printed above the prompt each time that it is asked.
    pub options: String,
    pub prompt: String,
    /// What `?` prints.
    pub help: String,
    /// What an empty line stands for.
    pub default: Option<String>,
}

pub struct Console {
    pub lang: Lang,
    pub palette: Palette,
    input: Box<dyn BufRead>,
    output: Output,
    /// The terminal shows the Enter that ends an answer. On a pipe we end the line ourselves.
    echoes: bool,
    /// Text to keep in sight, and how many rows have been printed since it began.
    pinned: Option<(String, usize)>,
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
            pinned: None,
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

    pub fn columns(&self) -> usize {
        self.output.size().columns
    }

    /// A label and its items, in lines that fit the screen.
    pub fn list(&self, label: &str, items: impl IntoIterator<Item = String>) -> String {
        wrap::list(label, items, self.columns())
    }

    /// Prints `text` and a newline, wrapped to the screen.
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.say_whole(&wrap::wrap(text.as_ref(), self.columns()));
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
        self.pinned = Some((text.clone(), 0));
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
        if self.output.is_terminal {
            waiting::explain_wait(&self.lang.thinking(), io::stdout(), work)
        } else {
            work()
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
            let after_help = std::mem::take(&mut reading_help);
            if !after_help {
                self.bring_back_pinned(self.rows_of(question));
            }
            let already_shown = after_help && question.help.contains(&question.options);
            if !question.options.is_empty() && !already_shown {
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

    fn refuse(&mut self, cause: &str) {
        self.say(self.palette.paint(Style::Strong, self.lang.refusal(cause)));
    }

    fn bring_back_pinned(&mut self, rows_to_come: usize) {
        let screen_rows = self.output.size().rows;
        if let Some((text, _)) = self.pinned.take_if(|(_, rows)| *rows + rows_to_come > screen_rows)
        {
            self.pin(text);
        }
    }

    fn rows_of(&self, question: &Question) -> usize {
        let options = wrap::wrap(&question.options, self.columns());
        options.lines().count() + self.prompt_text(question).lines().count()
    }

    fn prompt_text(&self, question: &Question) -> String {
        let prompt = match &question.default {
            Some(default) => format!("{} [{default}]", question.prompt),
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
            self.count_rows(1);
        } else {
            self.write("\n");
        }
        Ok(line.ok_or(Quit)?.map(|text| Answer::new(&text)))
    }

    fn write(&mut self, text: &str) {
        self.count_rows(text.matches('\n').count());
        self.output.write(text);
    }

    fn count_rows(&mut self, added: usize) {
        if let Some((_, rows)) = &mut self.pinned {
            *rows += added;
        }
    }
}

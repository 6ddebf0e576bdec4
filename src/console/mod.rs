//! Plain lines in and out, and the one loop that asks every question.
//!
//! - `line`: reads a line of bounded length.
//! - `answer`: a typed line, and the words that every screen shares.
//! - `wrap`: fits text to the screen.
//! - `color`: whether and how to colour.
//! - `progress`: a counter for long work.

mod answer;
mod color;
mod line;
mod progress;
mod wrap;

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};

pub use answer::{Answer, LEVELS};
pub use color::{ColorChoice, Palette, Style};
pub use line::{BadLine, read_line};
pub use progress::Progress;
pub use wrap::list;

use crate::text::Lang;

const SCREEN_ROWS: usize = 24;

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
    output: Box<dyn Write>,
    /// The terminal shows the Enter that ends an answer. On a pipe we end the line ourselves.
    echoes: bool,
    closed: bool,
    /// Text to keep in sight, and the rows printed since its first one.
    pinned: Option<(String, usize)>,
}

impl Console {
    /// A console without colour on any input and output.
    pub fn new(input: impl BufRead + 'static, output: impl Write + 'static, lang: Lang) -> Self {
        Self {
            lang,
            palette: Palette::PLAIN,
            input: Box::new(input),
            output: Box::new(output),
            echoes: false,
            closed: false,
            pinned: None,
        }
    }

    pub fn standard(lang: Lang, color: ColorChoice) -> Self {
        Self {
            palette: Palette::for_stdout(color),
            echoes: io::stdin().is_terminal() && io::stdout().is_terminal(),
            ..Self::new(io::stdin().lock(), BufWriter::new(io::stdout()), lang)
        }
    }

    /// Prints `text` and a newline, wrapped to the screen.
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.say_whole(&wrap::wrap(text.as_ref(), wrap::COLUMNS));
    }

    /// Prints a line that must not be cut, such as a path.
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

    /// Shows what was said so far, ahead of work that takes a while.
    pub fn flush(&mut self) {
        self.closed |= self.output.flush().is_err();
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
                self.bring_back_pinned(question.options.lines().count() + 1);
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
            // "Ayuda" and "Help" are valid names, so they ask for help only if `accept` refuses them.
            match (!answer.asks_for_help()).then(|| accept(&answer)) {
                Some(Ok(value)) => return Ok(value),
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
        if let Some((text, _)) = self.pinned.take_if(|(_, rows)| *rows + rows_to_come > SCREEN_ROWS)
        {
            self.pin(text);
        }
    }

    fn prompt(&mut self, question: &Question) -> Flow<Result<Answer, BadLine>> {
        let prompt = match &question.default {
            Some(default) => format!("{} [{default}]", question.prompt),
            None => question.prompt.clone(),
        };
        self.write(&wrap::wrap(&prompt, wrap::COLUMNS - 2));
        self.write("> ");
        self.flush();
        if self.closed {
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
        self.closed |= self.output.write_all(text.as_bytes()).is_err();
    }

    fn count_rows(&mut self, added: usize) {
        if let Some((_, rows)) = &mut self.pinned {
            *rows += added;
        }
    }
}

//! The lines that go out, the screen that they have to fit, and the signs of long work.

use std::io::{BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use std::{io, thread};

use terminal_size::{Height, Width, terminal_size_of};

use crate::ui::text::Lang;

pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

/// What a pipe is taken to be. Lines are no longer than this on a wider terminal either.
const STANDARD: Size = Size { columns: 80, rows: 24 };
/// The board of four in a row and a tile with its number fit this.
const FEWEST_COLUMNS: usize = 20;

pub struct Output {
    writer: Box<dyn Write>,
    pub is_terminal: bool,
    /// How many rows have been printed.
    pub rows: usize,
    /// The first write that failed.
    failure: Option<io::Error>,
}

impl Output {
    pub fn new(writer: impl Write + 'static) -> Self {
        Self { writer: Box::new(writer), is_terminal: false, rows: 0, failure: None }
    }

    pub fn stdout() -> Self {
        Self { is_terminal: io::stdout().is_terminal(), ..Self::new(BufWriter::new(io::stdout())) }
    }

    /// Asked each time, since a window can be resized.
    pub fn size(&self) -> Size {
        let asked = self.is_terminal.then(|| terminal_size_of(io::stdout())).flatten();
        asked.map_or(STANDARD, |(Width(columns), Height(rows))| Size {
            columns: usize::from(columns).clamp(FEWEST_COLUMNS, STANDARD.columns),
            rows: rows.into(),
        })
    }

    pub fn write(&mut self, text: &str) {
        self.rows += text.matches('\n').count();
        let written = self.writer.write_all(text.as_bytes());
        self.failure = self.failure.take().or(written.err());
    }

    /// Returns whether everything so far has gone out.
    pub fn flush(&mut self) -> bool {
        let flushed = self.writer.flush();
        self.failure = self.failure.take().or(flushed.err());
        self.failure.is_none()
    }

    /// Fails if anything was lost. A reader that has stopped reading has lost nothing.
    pub fn close(mut self) -> io::Result<()> {
        self.flush();
        self.failure.filter(|error| error.kind() != ErrorKind::BrokenPipe).map_or(Ok(()), Err)
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, this does not panic when stderr is closed.
pub fn complain(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A shorter wait needs no explaining.
const NOTICEABLE: Duration = Duration::from_millis(500);

/// A percentage on stderr that rewrites itself.
pub struct Progress {
    label: String,
    steps: usize,
    done: AtomicUsize,
    shown: bool,
}

impl Progress {
    pub fn new(label: &str, steps: usize, lang: Lang) -> Self {
        let shown = io::stderr().is_terminal() && !lang.is_spoken;
        let done = AtomicUsize::new(0);
        let progress = Self { label: label.into(), steps: steps.max(1), done, shown };
        progress.draw(&progress.line(0));
        progress
    }

    /// Counts a finished step, from any thread.
    pub fn step(&self) {
        let before = self.done.fetch_add(1, Ordering::Relaxed);
        let percent = |done: usize| done * 100 / self.steps;
        if percent(before + 1) != percent(before) {
            self.draw(&self.line(percent(before + 1)));
        }
    }

    fn line(&self, percent: usize) -> String {
        format!("{} {percent:3}%", self.label)
    }

    fn draw(&self, line: &str) {
        if self.shown {
            // Progress that cannot be shown is no reason to stop the work.
            let _ = show(&mut io::stderr(), &format!("{line}\r"));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.draw(&" ".repeat(self.line(100).chars().count()));
    }
}

/// Does `work`. If it takes long, `label` is written during it, and `eraser` after it.
pub fn explain_wait(
    (label, eraser): (&str, &str),
    mut screen: impl Write + Send,
    work: &mut dyn FnMut(),
) {
    let (working, end_of_work) = channel::<()>();
    let watch = move || {
        if end_of_work.recv_timeout(NOTICEABLE) == Err(RecvTimeoutError::Timeout) {
            show(&mut screen, label)?;
            let _ = end_of_work.recv();
            show(&mut screen, eraser)?;
        }
        io::Result::Ok(())
    };
    thread::scope(|scope| {
        // A label that cannot be shown is no reason to stop the work.
        let _ = thread::Builder::new().spawn_scoped(scope, watch);
        work();
        drop(working);
    });
}

fn show(screen: &mut impl Write, text: &str) -> io::Result<()> {
    screen.write_all(text.as_bytes())?;
    screen.flush()
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn the_label_appears_during_the_work_and_is_erased_after_it() {
        let (mut shown, screen) = io::pipe().unwrap();
        let mut label = [0; 4];
        // This work lasts until the label is there.
        explain_wait(("...\r", "   \r"), screen, &mut || shown.read_exact(&mut label).unwrap());
        assert_eq!((&label, io::read_to_string(shown).unwrap()), (b"...\r", "   \r".into()));
    }
}

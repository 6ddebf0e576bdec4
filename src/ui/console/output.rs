//! The lines that go out, and the screen that they have to fit.

use std::io;
use std::io::{BufWriter, ErrorKind, IsTerminal, Write};

use terminal_size::{Height, Width, terminal_size_of};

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

//! Sessions that read and write in memory, for tests of the screens.

use std::cell::RefCell;
use std::io;
use std::io::{Cursor, Write};
use std::rc::Rc;

use tempfile::TempDir;

use super::console::Console;
use super::session::Session;
use super::text::Lang;
use crate::common::{Level, Seed};
use crate::store::Store;
use crate::store::player::LangCode;

/// All that a session prints.
#[derive(Clone, Default)]
pub struct Transcript(Rc<RefCell<Vec<u8>>>);

impl Transcript {
    pub fn text(&self) -> String {
        String::from_utf8(self.0.borrow().clone()).unwrap()
    }
}

impl Write for Transcript {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A session in Spanish that is typed `input`, with its transcript and a new data folder.
pub fn in_memory(input: &str, seed: Seed, level: Level) -> (Session, Transcript, TempDir) {
    // Every write is synced, which a folder in memory does at once.
    let folder = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    let transcript = Transcript::default();
    let console =
        Console::new(Cursor::new(input.to_owned()), transcript.clone(), Lang::drawn(LangCode::Es));
    (Session::new(console, Store::new(folder.path()), seed, Some(level)), transcript, folder)
}

//! The file that `--out` names.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow};

use crate::console::Console;
use crate::disk;
use crate::text::Lang;

pub struct OutFile {
    pub path: PathBuf,
    lang: Lang,
}

impl OutFile {
    /// Fails now if the file cannot be written, and not after hours of work.
    pub fn new(path: PathBuf, lang: Lang) -> Result<Self> {
        let file = Self { path, lang };
        try_writing_beside(&file.path).map_err(|error| file.failure(&error))?;
        Ok(file)
    }

    /// Writes all or nothing.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        disk::replace(&self.path, bytes, ".tmp").map_err(|error| self.failure(&error))
    }

    /// Writes, and says so.
    pub fn deliver(&self, bytes: &[u8], console: &mut Console) -> Result<()> {
        self.write(bytes)?;
        console.say_whole(&self.lang.file_written(self.path.as_path().into(), bytes.len()));
        Ok(())
    }

    fn failure(&self, error: &io::Error) -> Error {
        anyhow!(self.lang.cannot_write_file(self.path.as_path().into(), &self.lang.io_cause(error)))
    }
}

fn try_writing_beside(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    let trial = disk::with_suffix(path, ".tmp");
    std::fs::write(&trial, "")?;
    std::fs::remove_file(trial)
}

//! The file that `--out` names.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Error, Result, anyhow};

use crate::store::disk::{self, unique_suffix};
use crate::ui::{Console, Lang, shown};

pub struct OutFile {
    pub path: PathBuf,
    /// Open if `path` is a pipe or a device, which is written to and never replaced.
    stream: Option<File>,
    lang: Lang,
}

impl OutFile {
    /// Fails now if the file cannot be written, and not after hours of work.
    pub fn new(path: PathBuf, lang: Lang) -> Result<Self> {
        let stream = open_or_try(&path).map_err(|error| failure(&path, &error, lang))?;
        Ok(Self { path, stream, lang })
    }

    /// A plain file is written all or nothing.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let written = match self.stream.as_ref() {
            Some(mut stream) => stream.write_all(bytes),
            None => disk::replace(&self.path, bytes, &unique_suffix(), &self.path),
        };
        written.map_err(|error| failure(&self.path, &error, self.lang))
    }

    /// Writes, and says so.
    pub fn deliver(&self, bytes: &[u8], console: &mut Console) -> Result<()> {
        self.write(bytes)?;
        console.say_whole(&format!("Wrote {} ({} bytes).", shown(&self.path), bytes.len()));
        Ok(())
    }
}

/// Opens what is at `path` if it is no plain file, and otherwise tries writing beside it.
fn open_or_try(path: &Path) -> io::Result<Option<File>> {
    if path.exists() && !path.is_file() {
        return File::options().write(true).open(path).map(Some);
    }
    let trial = disk::with_suffix(path, &unique_suffix());
    File::create_new(&trial)?;
    fs::remove_file(trial).map(|()| None)
}

fn failure(path: &Path, error: &io::Error, lang: Lang) -> Error {
    anyhow!("cannot write {}: {}", shown(path), lang.io_cause(error))
}

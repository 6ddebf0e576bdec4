//! The data folder and its locks.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A write takes milliseconds, so a longer wait means that the other program was suspended.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// Held until dropped, or until the process dies.
pub struct Lock {
    _file: File,
}

pub struct Folder(PathBuf);

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The lock called `name`, or `None` if another program holds it. Creates the folder.
    ///
    /// Locks are files of their own that are never deleted: a lock on a data file would be left
    /// behind by the rename that replaces it.
    pub fn try_lock(&self, name: &str) -> io::Result<Option<Lock>> {
        fs::create_dir_all(&self.0)?;
        let path = self.0.join(format!(".tapicu-{name}.lock"));
        let file = File::options().read(true).append(true).create(true).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(Some(Lock { _file: file })),
        }
    }

    /// The lock under which files are read, changed and written back.
    pub fn lock_for_writing(&self) -> io::Result<Lock> {
        let start = Instant::now();
        while start.elapsed() < LOCK_PATIENCE {
            if let Some(lock) = self.try_lock("write")? {
                return Ok(lock);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Err(ErrorKind::TimedOut.into())
    }
}

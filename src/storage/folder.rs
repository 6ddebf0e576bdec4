//! The data folder: its locks, and reads and writes that outlast a passing failure.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::atomic;
use super::fault::{Damage, Fault};
use super::lock::Lock;
use super::retry::{Retries, Task};

pub const MAX_MIB: u64 = 16;
pub const MAX_BYTES: u64 = MAX_MIB << 20;

/// How many times the wait for the write lock starts again because other programs are writing.
const MOST_EXTRA_WAITS: usize = 5;

pub struct Folder {
    path: PathBuf,
    retries: Retries,
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { path, retries: Retries::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The lock called `name`, or `None` if another program holds it. Creates the folder.
    pub fn try_lock(&self, name: &str) -> io::Result<Option<Lock>> {
        fs::create_dir_all(&self.path)?;
        Lock::try_take(&self.path, name)
    }

    /// The lock under which files are read, changed and written back. A write takes milliseconds,
    /// so a holder that changes nothing for a whole wait has been suspended.
    pub fn lock_for_writing(&self) -> io::Result<Lock> {
        let last_change = || fs::metadata(&self.path).and_then(|folder| folder.modified()).ok();
        let take = || self.try_lock("write")?.ok_or(ErrorKind::TimedOut.into());
        let mut extra_waits = 0;
        loop {
            let before = last_change();
            let lock = self.retries.run(Task::Lock, &self.path, take);
            let is_busy = lock.as_ref().is_err_and(|error| error.kind() == ErrorKind::TimedOut);
            if !is_busy || last_change() == before || extra_waits == MOST_EXTRA_WAITS {
                return lock;
            }
            extra_waits += 1;
            self.renew_patience();
        }
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>, Fault> {
        let read = || {
            // Asked before opening, which would wait forever on a named pipe.
            let metadata = fs::metadata(path)?;
            if !metadata.is_file() {
                return Ok(Err(Damage::NotAFile));
            }
            if metadata.len() > MAX_BYTES {
                return Ok(Err(Damage::TooLarge));
            }
            let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
            File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
            Ok(Ok(bytes))
        };
        Ok(self.retries.run(Task::Read, path, read)??)
    }

    /// Writes all or nothing, with the owner and the permissions of `model`.
    pub fn write(&self, lock: &Lock, path: &Path, bytes: &[u8], model: &Path) -> io::Result<()> {
        let write = || atomic::replace_like(path, bytes, model, &lock.temporary_suffix());
        self.retries.run(Task::Write, path, write)
    }

    /// Waits again for the failures that had lasted.
    pub fn renew_patience(&self) {
        self.retries.renew();
    }
}

//! Locks between the programs that share a folder.
//!
//! Locks are files of their own: a lock on a data file would be left behind by the rename that
//! replaces it.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use super::bytes::{EPERM, create_folder, inherit_owner, unique_suffix};
use super::event::Event;

/// A write takes milliseconds, so a program that holds the lock this long has been suspended.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

type Attempt = fn(&File) -> Result<(), TryLockError>;

/// A lock is held until it is dropped, or until the process dies.
pub struct Lock {
    _file: File,
    /// The ending for a temporary file that no other program is using.
    pub(super) temporary_suffix: String,
}

impl Lock {
    /// The lock called `name`, or `None` if another program holds it. Creates the folder.
    pub fn try_take(folder: &Path, name: &str) -> io::Result<Option<Self>> {
        Self::take(folder, name, File::try_lock)
    }

    /// A share of the lock called `name`. Other programs can then share it, and none can take it.
    pub fn share(folder: &Path, name: &str) -> Option<Self> {
        Self::take(folder, name, File::try_lock_shared).ok()?
    }

    /// Deletes a lock's file, which is safe only while no other program has the folder open.
    pub fn delete(folder: &Path, name: &str) {
        let _ = fs::remove_file(path_of(folder, name));
    }

    fn take(folder: &Path, name: &str, lock: Attempt) -> io::Result<Option<Self>> {
        create_folder(folder)?;
        let path = path_of(folder, name);
        if File::create_new(&path).is_ok() {
            inherit_owner(&path, folder);
        }
        // NFS locks only a file that is open for writing. Elsewhere reading is enough.
        let opened = File::options().read(true).append(true).create(true).open(&path);
        let file = opened.or_else(|error| File::open(&path).map_err(|_| error))?;
        let temporary_suffix = match lock(&file).map_err(io::Error::from) {
            Ok(()) => ".tmp".into(),
            Err(error) if is_busy(&error) => return Ok(None),
            // The file system has no locks, so every program is let in.
            Err(_) => unique_suffix(),
        };
        Ok(Some(Self { _file: file, temporary_suffix }))
    }

    /// Waits for the lock under which files are read, changed and written back.
    pub fn for_writing(folder: &Path) -> Result<Self, Event> {
        let start = Instant::now();
        while start.elapsed() < LONGEST_WAIT {
            match Self::try_take(folder, "write").map_err(Event::Unwritable)? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(Duration::from_millis(1)),
            }
        }
        Err(Event::Locked)
    }
}

fn path_of(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!(".tapicu-{name}.lock"))
}

/// Whether another program holds the lock. An SMB share reports that as EACCES. EPERM has the same
/// `ErrorKind`, but means that the file system has no locks.
fn is_busy(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::PermissionDenied)
        && error.raw_os_error() != Some(EPERM)
}

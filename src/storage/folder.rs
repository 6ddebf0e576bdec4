//! The data folder: its locks, and writes that are all or nothing.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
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

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The file that `path` leads to, so that a symbolic link is written through and not replaced.
fn resolve(path: &Path) -> PathBuf {
    fs::canonicalize(path).ok().filter(|target| target.is_file()).unwrap_or_else(|| path.into())
}

/// Gives `path` the content `bytes`, or leaves it as it was, whenever the program or the power
/// stops.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = resolve(path);
    let temporary = with_suffix(&target, ".tmp");
    // A killed program may have left one. If it cannot go, creating it says why.
    let _ = fs::remove_file(&temporary);
    let written = File::create_new(&temporary).and_then(|mut file| {
        if let Ok(old) = fs::metadata(&target) {
            // Some file systems have no permissions to keep.
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        file.sync_all()
    });
    if let Err(error) = written.and_then(|()| fs::rename(&temporary, &target)) {
        let _ = fs::remove_file(&temporary);
        return Err(error);
    }
    // This makes the rename last through a power cut, on systems that can open a folder.
    if let Some(folder) = target.parent().and_then(|folder| File::open(folder).ok()) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// Keeps what is at `path` under a name not yet taken, and puts `bytes` in its place.
pub fn set_aside(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let kept = (1..u32::MAX)
        .map(|number| with_suffix(path, &format!(".damaged-{number}")))
        .find(|name| name.symlink_metadata().is_err())
        .ok_or(ErrorKind::AlreadyExists)?;
    if !path.is_file() {
        fs::rename(path, &kept)?;
        return replace(path, bytes).map(|()| kept);
    }
    // Linked and not renamed: were we killed with no file at `path`, it would read as zeros.
    let target = resolve(path);
    let copy = |_| fs::copy(&target, &kept).map(drop);
    match fs::hard_link(&target, &kept).or_else(copy).and_then(|()| replace(path, bytes)) {
        Ok(()) => Ok(kept),
        Err(error) => {
            let _ = fs::remove_file(&kept);
            Err(error)
        }
    }
}

//! Locks between the programs that share a folder.
//!
//! Locks are files of their own that are never deleted: a lock on a data file would be left behind
//! by the rename that replaces it.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::access;

/// Held until dropped, or until the process dies.
pub struct Lock {
    _file: File,
    /// False on a file system without locks, where every program is let in.
    excludes_others: bool,
}

impl Lock {
    /// The lock called `name`, or `None` if another program holds it.
    pub fn try_take(folder: &Path, name: &str) -> io::Result<Option<Self>> {
        let path = folder.join(format!(".tapicu-{name}.lock"));
        let file = match open(&path) {
            // It is another user's. All the programs that cannot open it agree on a spare.
            Err(error) if error.kind() == ErrorKind::PermissionDenied && path.exists() => {
                open(&folder.join(format!(".tapicu-{name}.2.lock")))?
            }
            file => file?,
        };
        Ok(match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            locked => Some(Self { _file: file, excludes_others: locked.is_ok() }),
        })
    }

    /// The ending of a temporary file's name that no other program is using.
    pub fn temporary_suffix(&self) -> String {
        match self.excludes_others {
            true => ".tmp".into(),
            false => format!(".{:016x}.tmp", rand::random::<u64>()),
        }
    }
}

fn open(path: &Path) -> io::Result<File> {
    // NFS locks only a file that is open for writing. Elsewhere reading is enough.
    let mut options = File::options();
    options.read(true).write(true);
    match options.clone().create_new(true).open(path) {
        Ok(file) => {
            access::share(&file, path);
            Ok(file)
        }
        Err(error) if path.symlink_metadata().is_err() => Err(error),
        Err(_) => options.create(true).open(path).or_else(|_| File::open(path)),
    }
}

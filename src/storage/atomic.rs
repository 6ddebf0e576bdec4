//! Writes that are all or nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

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
    // A rename would leave no file at `path` for a moment, and a kill then would look like a reset.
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

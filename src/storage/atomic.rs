//! Writes that are all or nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::access;

/// Linux follows no more than this either.
const MOST_LINKS: usize = 40;

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Where `path` leads, whether or not a file is there. A symbolic link is written through.
fn resolve(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let steps = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS);
    // A link to a device or a folder is no place to write.
    steps.last().filter(|end| end.is_file() || !end.exists()).unwrap_or_else(|| path.into())
}

/// Gives `path` the content `bytes`, or leaves it as it was, whenever the program or the power
/// stops.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_like(path, bytes, path, ".tmp")
}

/// `replace`, with the owner and permissions of `model`, through a temporary file whose name ends
/// in `suffix`. No other program may be using that name.
pub fn replace_like(path: &Path, bytes: &[u8], model: &Path, suffix: &str) -> io::Result<()> {
    let target = resolve(path);
    let temporary = with_suffix(&target, suffix);
    // A killed program may have left one.
    match fs::remove_file(&temporary) {
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let written = File::create_new(&temporary).and_then(|mut file| {
        access::imitate(&file, model);
        file.write_all(bytes)?;
        file.sync_all().or_else(|error| if has_no_sync(&error) { Ok(()) } else { Err(error) })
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

/// Whether a sync failed because the file system has none, and not because data was lost.
fn has_no_sync(error: &io::Error) -> bool {
    let codes_that_std_lacks: &[i32] = if cfg!(windows) {
        &[1, 50] // ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED
    } else if cfg!(target_vendor = "apple") {
        &[25, 45] // ENOTTY, ENOTSUP
    } else {
        &[]
    };
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes_that_std_lacks.contains(&code))
}

/// The first of `PATH.LABEL-1`, `PATH.LABEL-2`... that is not taken.
fn free_name(path: &Path, label: &str) -> io::Result<PathBuf> {
    (1..u32::MAX)
        .map(|number| with_suffix(path, &format!(".{label}-{number}")))
        .find(|name| name.symlink_metadata().is_err())
        .ok_or(ErrorKind::AlreadyExists.into())
}

/// Renames what is at `path`, and returns its new name.
pub fn move_aside(path: &Path, label: &str) -> io::Result<PathBuf> {
    let kept = free_name(path, label)?;
    fs::rename(path, &kept).map(|()| kept)
}

/// Keeps what is at `path` under a new name, which it returns, and has `write` replace it.
pub fn set_aside(
    path: &Path,
    label: &str,
    write: impl FnOnce() -> io::Result<()>,
) -> io::Result<PathBuf> {
    if !path.is_file() {
        let kept = move_aside(path, label)?;
        return write().map(|()| kept);
    }
    // A rename would leave no file at `path` for a moment, and a kill then would look like a reset.
    let (target, kept) = (resolve(path), free_name(path, label)?);
    let copied = match fs::hard_link(&target, &kept) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Err(error),
        Err(_) => fs::copy(&target, &kept).map(drop),
        Ok(()) => Ok(()),
    };
    if let Err(error) = copied.and_then(|()| write()) {
        let _ = fs::remove_file(&kept);
        return Err(error);
    }
    Ok(kept)
}

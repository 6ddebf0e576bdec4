//! Bounded reads, and writes that are all or nothing.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::event::{Damage, Event};
use crate::common::{Seed, sort};

pub const MAX_MIB: usize = 16;
pub const MAX_BYTES: usize = MAX_MIB << 20;
/// The error for a call that a sandbox or a file system does not allow. On Windows this number is
/// ERROR_INVALID_FUNCTION, which means the same.
pub const EPERM: i32 = 1;

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The ending for a temporary file that nobody else has.
pub fn unique_suffix() -> String {
    format!(".{:016x}.tmp", Seed::unforeseeable().0)
}

/// Creates `folder` and any that are missing above it. Each gets the owner of its parent.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let missing = Vec::from_iter(folder.ancestors().take_while(|each| !each.exists()));
    if !missing.is_empty() {
        fs::create_dir_all(folder)?;
    }
    missing.into_iter().rev().for_each(|new| inherit_owner(new, &new.with_file_name(".")));
    Ok(())
}

/// Gives `new` the owner of `model` if the system allows it, so that `sudo` leaves nothing to root.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn inherit_owner(new: &Path, model: &Path) {
    #[cfg(unix)]
    if let Ok(model) = fs::metadata(model) {
        use std::os::unix::fs::{MetadataExt, lchown};
        // Only root can change the owner. Anyone can change to a group that they are in.
        let _ = lchown(new, Some(model.uid()), Some(model.gid()))
            .or_else(|_| lchown(new, None, Some(model.gid())));
    }
}

/// Makes the backup of `file` no more open to other users than the file itself is.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn protect_backup(file: &Path) {
    #[cfg(unix)]
    if let Ok(model) = fs::metadata(file) {
        use std::os::unix::fs::{MetadataExt, PermissionsExt};
        let backup = with_suffix(file, ".bak");
        let mode = fs::metadata(&backup).map_or(0, |found| found.mode());
        let excess = mode & !model.mode() & 0o077;
        if excess != 0 {
            let _ = fs::set_permissions(backup, fs::Permissions::from_mode(mode ^ excess));
        }
    }
}

/// Tries a few times, since an antivirus or an indexer can hold a file for a moment.
fn retry<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in [10, 30, 60].map(Duration::from_millis) {
        match attempt() {
            Err(error) if error.kind() != ErrorKind::IsADirectory => std::thread::sleep(pause),
            result => return result,
        }
    }
    attempt()
}

/// The bytes at `path`. A missing file reads as an empty one.
pub fn read(path: &Path) -> Result<Vec<u8>, Event> {
    use ErrorKind::{NotADirectory, NotFound};
    // The metadata comes first, because opening a named pipe would wait forever.
    let attempt = || match fs::metadata(path) {
        Ok(found) if !found.is_file() => Ok(Err(Damage::NotAFile)),
        Ok(found) if found.len() > MAX_BYTES as u64 => Ok(Err(Damage::TooLarge)),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(Ok(Vec::new())),
        _ => fs::read(path).map(Ok),
    };
    retry(attempt).map_err(Event::Unreadable)?.map_err(Event::Damaged)
}

/// Gives `path` the content `bytes`, or leaves it as it was, whenever the program or the power
/// stops. The temporary file's name ends in `suffix`, and no other program may be using it. The
/// file gets the owner and the permissions of `model`, or else the owner of its folder.
pub fn replace(path: &Path, bytes: &[u8], suffix: &str, model: &Path) -> io::Result<()> {
    let target = swap_in(path, bytes, suffix, model)?;
    // This makes the rename last through a power cut, on systems that can open a folder.
    if let Some(folder) = target.parent().and_then(|folder| File::open(folder).ok()) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// `replace`, except that a power cut may still bring the old content back. Returns the real path.
pub fn swap_in(path: &Path, bytes: &[u8], suffix: &str, model: &Path) -> io::Result<PathBuf> {
    let target = resolve(path);
    let temporary = with_suffix(&target, suffix);
    let attempt = || {
        // A killed program may have left one.
        if temporary.symlink_metadata().is_ok() {
            fs::remove_file(&temporary)?;
        }
        write_and_sync(&temporary, bytes, model)?;
        fs::rename(&temporary, &target)
    };
    retry(attempt).inspect_err(|_| drop(fs::remove_file(&temporary)))?;
    Ok(target)
}

/// Where the symbolic links from `path` lead, whether or not a file is there yet.
fn resolve(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let steps = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS);
    // A link to a device or a folder is no place to write.
    steps.last().filter(|end| end.is_file() || !end.exists()).unwrap_or_else(|| path.into())
}

fn write_and_sync(path: &Path, bytes: &[u8], model: &Path) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let folder = path.with_file_name(".");
    let found = fs::metadata(model).ok().filter(fs::Metadata::is_file);
    inherit_owner(path, if found.is_some() { model } else { &folder });
    let _ = found.map(|model| file.set_permissions(model.permissions()));
    file.write_all(bytes)?;
    file.sync_all().or_else(|error| if has_no_sync(&error) { Ok(()) } else { Err(error) })
}

/// Whether a sync failed because the file system has none, and not because data was lost.
fn has_no_sync(error: &io::Error) -> bool {
    match error.raw_os_error() {
        Some(EPERM) => true,
        Some(50) if cfg!(windows) => true, // ERROR_NOT_SUPPORTED
        Some(25 | 45) if cfg!(target_vendor = "apple") => true, // ENOTTY, ENOTSUP
        _ => matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput),
    }
}

/// Keeps what is at `path` under the first free name `PATH.LABEL-N`, and returns that name. `write`
/// then makes the new file. If it fails, the old one stays in its place.
pub fn set_aside(
    path: &Path,
    label: &str,
    write: &dyn Fn() -> io::Result<()>,
) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| with_suffix(path, &format!(".{label}-{number}")));
    let kept = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::Other)?;
    // A rename leaves no file at `path` for a moment, and a kill then would look like a reset.
    let is_linked = path.is_file() && fs::hard_link(resolve(path), &kept).is_ok();
    if !is_linked {
        fs::rename(path, &kept)?;
    }
    let undo = || if is_linked { fs::remove_file(&kept) } else { fs::rename(&kept, path) };
    write().inspect_err(|_| drop(undo()))?;
    Ok(kept)
}

/// The names of the copies of `file` that have been set aside in `folder`, in order.
pub fn set_aside_copies(folder: &Path, file: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names = Vec::from_iter(entries.filter_map(|it| it.file_name().into_string().ok()));
    let is_label =
        |rest: &str| rest.starts_with('.') && ![".bak", ".tmp", ".bak.tmp"].contains(&rest);
    names.retain(|name| name.strip_prefix(file).is_some_and(is_label));
    sort::ascending(&mut names);
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passing_failure_is_retried_and_a_lasting_one_is_given_up() {
        for (failures, expected) in [(0, (1, true)), (3, (4, true)), (usize::MAX, (4, false))] {
            let mut tries = 0;
            let result = retry(|| {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(ErrorKind::PermissionDenied.into()) }
            });
            assert_eq!((tries, result.is_ok()), expected);
        }
    }
}

//! Who may open a file that we create. One run as root must not lock the folder's owner out.
//!
//! Failures are ignored: only root may give a file away, and some file systems have no owners.

#[cfg(unix)]
pub use unix::{imitate, share};

#[cfg(unix)]
mod unix {
    use std::fs::{self, File, Metadata, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    use std::path::Path;

    /// Gives a new file the owner and the permissions of `model`. If there is no such file, it goes
    /// to the owner of the folder.
    pub fn imitate(file: &File, model: &Path) {
        if let Some(model) = fs::metadata(model).ok().filter(Metadata::is_file) {
            give_to_owner_of(file, &model);
            let _ = file.set_permissions(model.permissions());
        } else {
            give_to_owner_of_folder(file, model);
        }
    }

    /// Gives the new file at `path` to the owner of its folder, and lets everyone read it, which is
    /// all that locking it takes.
    pub fn share(file: &File, path: &Path) {
        give_to_owner_of_folder(file, path);
        let _ = file.set_permissions(Permissions::from_mode(0o644));
    }

    fn give_to_owner_of_folder(file: &File, path: &Path) {
        if let Some(folder) = path.parent().and_then(|folder| fs::metadata(folder).ok()) {
            give_to_owner_of(file, &folder);
        }
    }

    fn give_to_owner_of(file: &File, other: &Metadata) {
        let _ = fchown(file, Some(other.uid()), Some(other.gid()));
    }
}

/// A new file takes its access rights from its folder.
#[cfg(not(unix))]
pub fn imitate(_file: &std::fs::File, _model: &std::path::Path) {}

#[cfg(not(unix))]
pub fn share(_file: &std::fs::File, _path: &std::path::Path) {}

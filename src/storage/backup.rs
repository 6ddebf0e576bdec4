//! A file's backup, and whether it may be overwritten.

use std::path::{Path, PathBuf};

use super::atomic;
use super::fault::Fault;
use super::folder::Folder;
use super::format::Format;
use super::json::{self, Parsed};

/// Why a backup must not be overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// The file has gone back.
    Fuller,
    /// Nothing shows that we wrote it.
    NotOurs,
}

pub fn path_of(file: &Path) -> PathBuf {
    atomic::with_suffix(file, ".bak")
}

/// A backup as it was found.
pub struct Backup(Result<Vec<u8>, Fault>);

impl Backup {
    pub fn read(folder: &Folder, file: &Path) -> Self {
        Self(folder.read(&path_of(file)))
    }

    /// What it holds, if all of it is sound.
    pub fn content<T: Format>(&self) -> Option<T> {
        match json::parse(self.0.as_ref().ok()?) {
            Ok(Parsed::Ours(content, damage)) if damage.is_empty() => Some(content),
            _ => None,
        }
    }

    /// Why to keep it, beside a file with these `bytes` and this `content`.
    pub fn worth<T: Format>(&self, bytes: &[u8], content: &T) -> Option<Worth> {
        let own_bytes = match &self.0 {
            Err(Fault::Missing) => return None,
            Err(_) => return Some(Worth::NotOurs),
            Ok(own_bytes) => own_bytes,
        };
        let is_written_from =
            |content: &T| json::to_bytes(content).is_ok_and(|ours| ours == *own_bytes);
        let is_our_copy = own_bytes == bytes && bytes.starts_with(json::OPENING);
        if own_bytes.is_empty() || is_our_copy || is_written_from(content) {
            return None;
        }
        match &self.content::<T>() {
            Some(older) if older.has_more_than(content) => Some(Worth::Fuller),
            Some(older) if is_written_from(older) => None,
            _ => Some(Worth::NotOurs),
        }
    }
}

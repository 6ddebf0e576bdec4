//! Files that survive crashes, damage and upgrades. Storage knows nothing of what is in them, and
//! prints nothing.
//!
//! - `folder`: the data folder and its locks.
//! - `atomic`: writes that are all or nothing.
//! - `fault`: why a file could not be read.
//! - `format`: a file's version, and the upgrades from older ones.
//! - `json`: from bytes to a value, and back.
//! - `document`: a file with its backup.

mod atomic;
mod document;
mod fault;
mod folder;
mod format;
mod json;
#[cfg(test)]
mod tests;

pub use atomic::{replace, with_suffix};
pub use document::{Cause, Document, State, Trouble, Written};
pub use fault::Damage;
pub use folder::{Folder, Lock};
pub use format::{Format, Object, Upgrade};
pub use json::MAX_MIB;

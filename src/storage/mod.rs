//! Files that survive crashes, edits, damage and upgrades. Storage knows nothing of what is in
//! them, and prints nothing.
//!
//! The disk:
//!
//! - `fault`: why a file could not be read or written.
//! - `access`: the owner and the permissions of a new file.
//! - `atomic`: writes that are all or nothing.
//! - `lock`: locks between programs.
//! - `retry`: tries again after a failure that may pass.
//! - `folder`: the data folder, which joins those.
//!
//! The content:
//!
//! - `encoding`: from bytes to text.
//! - `relaxed`: from JSON as people write it to strict JSON.
//! - `fields`: reads an object a key at a time.
//! - `format`: what a kind of file holds, its version, and its upgrades.
//! - `json`: from bytes to a content through those, and back.
//!
//! Both:
//!
//! - `backup`: a file's backup, and whether it may be overwritten.
//! - `trouble`: what was out of the ordinary when a file was loaded.
//! - `document`: a file with its backup.

mod access;
mod atomic;
mod backup;
mod document;
mod encoding;
mod fault;
mod fields;
mod folder;
mod format;
mod json;
mod lock;
mod relaxed;
mod retry;
#[cfg(test)]
mod tests;
mod trouble;

pub use atomic::{replace, with_suffix};
pub use backup::Worth;
pub use document::{Document, State, Written};
pub use encoding::utf16_order;
pub use fault::{BadValue, Damage, SystemError};
pub use fields::{Fields, Part, Unknown, parse_count};
pub use folder::{Folder, MAX_MIB};
pub use format::{Format, Import, Upgrade};
pub use lock::Lock;
pub use trouble::{Cause, Source, Trouble};

//! One versioned JSON file that survives crashes, edits and damage. This module knows nothing of
//! what is in the file, and prints nothing.
//!
//! - `document`: loads and saves a file with its backup. Start here.
//! - `json`: what a kind of file declares, and its way from bytes to a content and back.
//! - `edits`: mends hand edits, and removes the values that cannot be mended.
//! - `bytes`: bounded reads, and writes that are all or nothing.
//! - `lock`: locks between programs.
//! - `event`: what can be wrong with a file, and what is done about it.

mod bytes;
mod document;
mod edits;
mod event;
mod json;
mod lock;
#[cfg(test)]
mod tests;

pub use bytes::{MAX_MIB, replace, with_suffix};
pub use document::Document;
pub use event::{Damage, Event};
pub use json::Format;
pub use lock::Lock;

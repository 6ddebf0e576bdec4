//! One versioned JSON file that survives crashes, edits and damage. This module knows nothing of
//! what is in the file, and prints nothing.
//!
//! - `document`: loads and saves a file with its backup. Start here.
//! - `format`: what a kind of file declares.
//! - `json`: a file's way from bytes to a content, and back.
//! - `lenient`: reads keys, numbers and words however they are written, and notes flaws.
//! - `layout`: how much of a file is indented.
//! - `edits`: mends comments, trailing commas and odd spaces.
//! - `bytes`: bounded reads, and writes that are all or nothing.
//! - `lock`: locks between programs.
//! - `event`: what can be wrong with a file, and what is done about it.

mod bytes;
mod document;
mod edits;
mod event;
mod format;
mod json;
mod layout;
mod lenient;
mod lock;
#[cfg(test)]
mod tests;

pub use bytes::{MAX_MIB, protect_backup, replace, set_aside_copies, unique_suffix, with_suffix};
pub use document::Document;
pub use edits::mend;
pub use event::{Damage, Event};
pub use format::Format;
pub use json::read_text;
pub use lenient::whole_number;
pub use lock::Lock;

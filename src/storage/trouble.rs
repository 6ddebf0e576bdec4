//! What was out of the ordinary when a file was loaded.

use std::path::PathBuf;

use super::backup::Worth;
use super::fault::{Damage, SystemError};

/// `Flaw` is what the check of the file's owner can find. A path called `kept` is where a file now
/// is, or `None` if it had to stay in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble<Flaw> {
    Newer,
    Unreadable(SystemError),
    Damaged { causes: Vec<Cause<Flaw>>, kept: Option<PathBuf>, source: Source },
    Imported { kept: Option<PathBuf> },
    BackupKept { why: Worth, kept: PathBuf },
}

impl<Flaw> Trouble<Flaw> {
    /// Whether the next load will find it again.
    pub fn lasts(&self) -> bool {
        match self {
            Self::Newer | Self::Unreadable(_) => true,
            Self::Damaged { kept, .. } | Self::Imported { kept } => kept.is_none(),
            Self::BackupKept { .. } => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause<Flaw> {
    File(Damage),
    Content(Flaw),
}

/// What play goes on from, in place of a damaged file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Backup,
    SoundParts,
    Nothing,
}

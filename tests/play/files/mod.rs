//! The stored files.

mod backups;
mod damaged;
mod edited;
mod failures;
mod formats;
mod history;
mod migration;
mod renaming;
mod shared;
mod synced;
#[cfg(target_os = "linux")]
mod systems;

const RESIGN: &str = "2;1;f";
const ANA_WINS: &str = "2;2;a;Ana;Luis;1;2;1;2;1;2;1";
const SCORE: &str = r#"{"version": 1, "domino": {"wins": 3, "losses": 1, "draws": 2}}"#;

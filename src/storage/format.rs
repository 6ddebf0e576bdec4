//! A file's version, and the upgrades from older ones.
//!
//! To change a format, raise its `VERSION`, add a step to its `UPGRADES`, and keep a sample of the
//! new version in `tests/data/`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::fault::{Damage, Fault};

pub type Object = Map<String, Value>;

/// Rewrites the top-level object of one version as that of the next. It leaves alone whatever it
/// does not understand: unknown keys must survive, and the result is checked afterwards.
pub type Upgrade = fn(&mut Object);

/// The content of one kind of file.
pub trait Format: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    /// The version that is written. The first is 1.
    const VERSION: usize;
    /// The step from version 1 to 2, then the one from 2 to 3, up to `VERSION`.
    const UPGRADES: &[Upgrade];

    /// The top-level keys that the type did not know when it was read, `version` among them.
    fn unknown_keys(&mut self) -> &mut Object;
}

/// The version that a file's `version` key names, if this program can read it. A missing key is 1.
pub fn version<T: Format>(key: Option<Value>) -> Result<usize, Fault> {
    let Some(key) = key else { return Ok(1) };
    let number = key.as_f64().ok_or(Damage::BadVersion)?;
    if number > T::VERSION as f64 {
        return Err(Fault::Newer);
    }
    (1..=T::VERSION).find(|&known| known as f64 == number).ok_or(Damage::BadVersion.into())
}

/// The content of a file of an older `version`.
pub fn upgrade<T: Format>(mut object: Object, version: usize) -> Result<T, Damage> {
    const { assert!(T::UPGRADES.len() + 1 == T::VERSION, "each new version needs an upgrade") };
    for step in &T::UPGRADES[version - 1..] {
        step(&mut object);
    }
    T::deserialize(object).map_err(|_| Damage::BadOldFile { version })
}

//! Why a value in a file is refused, and the ways for a stored type to go on without it.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::fmt::Display;

use serde::{Deserialize, Deserializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Negative,
    NotWhole,
    /// A number such as `1.000`, which may be one or a thousand.
    Ambiguous,
    /// The object lacks this key.
    Missing(&'static str),
    Repeated,
    Unexpected,
    Impossible(Impossible),
}

/// The ways in which a stored game breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    Deal,
    Board,
    Players,
    Standing,
    /// The place in the stored list of moves, counted from 1.
    Move(usize),
}

/// Why a score that may be another program's is not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    Unrecognised,
    Unlabelled,
    OfFourInARow,
}

/// Serde passes a type's own error on only as text, so this writes what `Impossible::read` takes.
impl Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl Impossible {
    fn read(text: &str) -> Option<Self> {
        let number = text.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(0);
        let all = [Self::Deal, Self::Board, Self::Players, Self::Standing, Self::Move(number)];
        all.into_iter().find(|each| each.to_string() == text)
    }
}

/// Serde asks for this text, and no player sees it: `ui::notices` words each flaw.
impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a stored value is not valid")
    }
}

impl std::error::Error for Flaw {}

impl serde::de::Error for Flaw {
    fn custom<T: Display>(message: T) -> Self {
        Impossible::read(&message.to_string()).map_or(Self::Unexpected, Self::Impossible)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::Missing(key)
    }
}

/// A value that is `None` if it is refused. The file's reader has then noted the flaw.
struct Sound<T>(Option<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Sound<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// The wrapper lets the reader see the errors that `T` raises after it has been read.
        #[derive(Deserialize)]
        struct Part<T>(T);
        Ok(Self(Part::deserialize(deserializer).ok().map(|part| part.0)))
    }
}

/// Reads a field, or takes its default if it is refused.
pub fn or_default<'de, T: Deserialize<'de> + Default, D: Deserializer<'de>>(
    field: D,
) -> Result<T, D::Error> {
    Ok(Sound::deserialize(field)?.0.unwrap_or_default())
}

/// Reads each item of a list on its own, and leaves out those that are refused.
pub fn sound_items<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: D,
) -> Result<Vec<T>, D::Error> {
    let items: Vec<Sound<T>> = or_default(field)?;
    Ok(items.into_iter().filter_map(|item| item.0).collect())
}

/// `sound_items`, for the values of a map. Collecting into a `BTreeMap` would compile a sort.
pub fn sound_values<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: D,
) -> Result<BTreeMap<String, T>, D::Error> {
    let mut sound = BTreeMap::new();
    for (key, Sound(value)) in or_default::<HashMap<String, Sound<T>>, D>(field)? {
        if let Some(value) = value {
            sound.insert(key, value);
        }
    }
    Ok(sound)
}

//! Mends hand edits, and removes the values that cannot be mended.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::{Error, Segment};

use super::event::Damage;
use crate::stored::Flaw;

/// These two keep the memory of a reading under 300 MB. The largest score that can be written has
/// 173,000 rows of four values each.
pub const MOST_OBJECTS: usize = 200_000;
const MOST_VALUES: usize = 800_000;
/// A file that is still bad after losing this many values has no sound parts.
const MOST_REMOVALS: usize = 40;

pub fn has_too_many_values(json: &str) -> bool {
    json.matches(['{', '[']).count() > MOST_OBJECTS || json.matches(',').count() > MOST_VALUES
}

/// Strict JSON from JSON as people write it, with every line where it was.
pub fn mend(text: &str) -> String {
    // A file pasted from a chat has no-break spaces, and comes between two lines of backticks.
    let plain = text.replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ").replace("```", "#");
    let mut stripped = plain.clone();
    if json_strip_comments::strip(&mut stripped).is_err() {
        return plain;
    }
    // Each byte of a comment has become a space, its line ends too.
    let with_line_ends = |(index, c)| if plain.as_bytes()[index] == b'\n' { '\n' } else { c };
    stripped.char_indices().map(with_line_ends).collect()
}

/// In strict JSON, a word that stands between two quotes and before a colon is a key.
fn with_lower_case_keys(json: &str) -> String {
    let mut lowered = String::with_capacity(json.len());
    let mut pieces = json.split_inclusive('"').peekable();
    while let Some(piece) = pieces.next() {
        let is_word = piece.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '"'));
        if is_word && pieces.peek().is_some_and(|next| next.trim_start().starts_with(':')) {
            lowered.extend(piece.chars().map(|c| c.to_ascii_lowercase()));
        } else {
            lowered.push_str(piece);
        }
    }
    lowered
}

/// The content of `json` without its bad values, and what is wrong with the first of those.
pub fn read_sound_parts<T: Default + DeserializeOwned>(json: &str) -> (T, Option<Damage>) {
    let (mut json, mut damage) = (with_lower_case_keys(json), None);
    for _ in 0..MOST_REMOVALS {
        let mut deserializer = serde_json::Deserializer::from_str(&json);
        let error = match serde_path_to_error::deserialize(&mut deserializer) {
            Ok(content) => return (content, damage),
            Err(error) => error,
        };
        damage.get_or_insert_with(|| describe(&error));
        if has_too_many_values(&json) {
            break;
        }
        let Ok(mut tree) = serde_json::from_str(&json) else { break };
        // Of a repeated key, the tree has already kept only the last value.
        if Flaw::of(error.inner()) != Flaw::Repeated {
            remove(&mut tree, &Vec::from_iter(error.path()));
        }
        json = tree.to_string();
    }
    (T::default(), damage)
}

fn describe(error: &Error<serde_json::Error>) -> Damage {
    let (flaw, message) = (Flaw::of(error.inner()), error.inner().to_string());
    let mut key = error.path().to_string();
    // Serde gives the path of the object, and names the key in its message.
    if let (Flaw::Missing | Flaw::Repeated, Some(name)) = (flaw, message.split('`').nth(1)) {
        key = format!("{key}.{name}").trim_start_matches('.').to_owned();
    }
    Damage::BadValue(key, flaw)
}

/// Removes the value at `path`. An object with an `id` is one record, and is removed whole.
fn remove(tree: &mut Value, path: &[&Segment]) -> Option<Value> {
    let (step, rest) = path.split_first()?;
    let name = step.to_string();
    let child = match step {
        Segment::Seq { index } => tree.get_mut(index)?,
        _ => tree.get_mut(&name)?,
    };
    match step {
        _ if !rest.is_empty() && child.get("id").is_none() => remove(child, rest),
        Segment::Seq { index } => Some(tree.as_array_mut()?.remove(*index)),
        _ => tree.as_object_mut()?.remove(&name),
    }
}

//! Mends hand edits, and removes the values that cannot be mended.

use serde_json::Value;
use serde_path_to_error::Segment;

use super::event::Damage;
use super::format::Format;
use super::lenient::Lenient;
use super::tree::Tree;
use crate::flaw::Flaw;

/// A file that is still bad after losing this many values has no sound parts.
const MOST_REMOVALS: usize = 40;

/// Strict JSON from JSON as people write it, with every line and every string as it was.
pub fn mend(text: &str) -> String {
    let (mut is_in_string, mut is_escaped) = (false, false);
    // A file pasted from a chat has no-break spaces, and comes between two lines of backticks.
    let plain = |c: char| {
        is_in_string ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        match c {
            '`' if !is_in_string => '#',
            _ if !is_in_string && c.is_whitespace() && !c.is_ascii() => ' ',
            _ => c,
        }
    };
    // The comments go first, because a quote in one of them opens no string.
    strip(&strip(text).chars().map(plain).collect::<String>())
}

/// `text` with spaces for its comments and trailing commas. A `/*` that is never closed stays, so
/// that the parser names its line.
fn strip(text: &str) -> String {
    let mut stripped = format!("{text}\n.");
    if json_strip_comments::strip(&mut stripped).is_err() {
        return text.into();
    }
    let is_unclosed = !stripped.ends_with('.');
    let end = text.rfind("/*").filter(|_| is_unclosed).unwrap_or(text.len());
    // Each byte of a comment has become a space, its line ends too.
    let with_line_ends = |(index, c)| if text.as_bytes()[index] == b'\n' { '\n' } else { c };
    stripped[..end].char_indices().map(with_line_ends).chain(text[end..].chars()).collect()
}

/// The content of a file without its bad values, and what is wrong with the first of those.
pub fn read_sound_parts<T: Format>(Tree { mut value, repeated }: Tree) -> (T, Option<Damage>) {
    let mut damage = repeated.map(|path| Damage::BadValue(path[1..].into(), Flaw::Repeated));
    for _ in 0..MOST_REMOVALS {
        let error = match serde_path_to_error::deserialize(Lenient(&value)) {
            Ok(content) => return (content, damage),
            Err(error) => error,
        };
        let removed = remove(&mut value, &Vec::from_iter(error.path())).unwrap_or_default();
        let flaw = T::FLAW_IN(Lenient(&removed)).unwrap_or(*error.inner());
        damage.get_or_insert(Damage::BadValue(error.path().to_string(), flaw));
    }
    (T::default(), damage)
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

//! A saved game as JSON. Each game's own `record` module knows what its keys mean.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::storage::Object;

/// One game, or several with what they share. An object with an `id` is a game.
pub type Record = Object;

const ID: &str = "id";

/// Why a record is not a game that could have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    Shape,
    Deal,
    Board,
    Players,
    /// Counted from 1.
    Move(usize),
}

/// Panics unless `game` serialises to a JSON object: anything else would be saved over a good game.
pub fn to_record(game: &impl Serialize) -> Record {
    match serde_json::to_value(game) {
        Ok(Value::Object(record)) => record,
        other => panic!("a stored game must serialise to an object, and gave {other:?}"),
    }
}

pub fn from_record<'a, T: Deserialize<'a>>(record: &'a Record) -> Result<T, Impossible> {
    T::deserialize(record).map_err(|_| Impossible::Shape)
}

/// A game read from a record that `Saves` handed out. Every such record has passed the same
/// reading once, so a failure is a bug, and going on would save an empty game over it.
pub fn already_checked<T>(read: Result<T, Impossible>) -> T {
    read.unwrap_or_else(|why| panic!("a saved game passed its check and then failed it: {why:?}"))
}

/// `new`, with the keys that only `old` has, at every depth.
///
/// A game's keys follow its id to wherever the game now stands, and no other game gets them. A
/// stored form has to write all of its own keys each time, or their old values would come back.
pub fn with_unknown_keys(new: &Record, old: &Record) -> Record {
    let mut merged = new.clone();
    inherit(&mut merged, Some(old), old);
    merged
}

/// `same_place` is the object that stood where `new` does in `old`, the whole earlier record.
fn inherit(new: &mut Object, same_place: Option<&Object>, old: &Record) {
    let earlier = match new.get(ID) {
        Some(id) => find_game(old, id),
        None => same_place,
    };
    for (key, value) in new.iter_mut() {
        match value {
            Value::Object(inner) => {
                inherit(inner, earlier.and_then(|earlier| earlier.get(key)?.as_object()), old);
            }
            Value::Array(items) => {
                for item in items.iter_mut().filter_map(Value::as_object_mut) {
                    inherit(item, None, old);
                }
            }
            _ => {}
        }
    }
    for (key, value) in earlier.into_iter().flatten() {
        new.entry(key).or_insert_with(|| value.clone());
    }
}

fn find_game<'a>(object: &'a Object, id: &Value) -> Option<&'a Object> {
    if object.get(ID) == Some(id) {
        return Some(object);
    }
    object.values().find_map(|value| match value {
        Value::Object(inner) => find_game(inner, id),
        Value::Array(items) => items.iter().find_map(|item| find_game(item.as_object()?, id)),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_game_that_takes_the_place_of_another_gets_none_of_its_keys() {
        let old = to_record(&json!({"id": "a", "moves": [], "clock": 90}));
        let same = with_unknown_keys(&to_record(&json!({"id": "a", "moves": [1]})), &old);
        assert_eq!(Value::Object(same), json!({"id": "a", "moves": [1], "clock": 90}));
        let other = to_record(&json!({"id": "b", "moves": []}));
        assert_eq!(with_unknown_keys(&other, &old), other);
    }

    #[test]
    #[should_panic(expected = "must serialise to an object")]
    fn what_is_not_an_object_is_never_saved_as_an_empty_game() {
        to_record(&[1, 2]);
    }
}

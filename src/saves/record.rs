//! A saved game as JSON. Each game's own `record` module knows what its keys mean.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::random::GameId;
use crate::storage::parse_count;

type Object = Map<String, Value>;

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
    Standing,
    /// Counted from 1.
    Move(usize),
}

/// A number in a stored form, which an edit may have quoted.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Count(pub u64);

impl TryFrom<Value> for Count {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        parse_count(&value.to_string()).map(Self).map_err(|_| "not a count")
    }
}

/// Panics unless `game` serialises to a JSON object: anything else would be saved over a good game.
pub fn to_record(game: &impl Serialize) -> Record {
    match serde_json::to_value(game) {
        Ok(Value::Object(record)) => record,
        other => panic!("a stored game must serialise to an object, and gave {other:?}"),
    }
}

/// Reads a stored form, whose keys may have been edited into another letter case.
pub fn from_record<T: DeserializeOwned>(record: &Record) -> Result<T, Impossible> {
    T::deserialize(with_lower_case_keys(Value::Object(record.clone())))
        .map_err(|_| Impossible::Shape)
}

fn with_lower_case_keys(value: Value) -> Value {
    match value {
        // Capitals sort first, so of two twins the one in lower case comes last and stays.
        Value::Object(object) => object
            .into_iter()
            .map(|(key, inner)| (key.to_ascii_lowercase(), with_lower_case_keys(inner)))
            .collect(),
        Value::Array(items) => items.into_iter().map(with_lower_case_keys).collect(),
        other => other,
    }
}

/// The entry that `from_record` reads as `key`.
fn entry<'a>(object: &'a Object, key: &str) -> Option<(&'a String, &'a Value)> {
    object.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(key))
}

fn id(object: &Object) -> Option<&Value> {
    Some(entry(object, ID)?.1)
}

pub fn is_game(record: &Record) -> bool {
    id(record).is_some()
}

/// `record` without the game `gone`, or `None` if that game is all of it.
pub fn without_game(mut record: Record, gone: &GameId) -> Option<Record> {
    let is_gone = |game: &Object| id(game).and_then(Value::as_str) == Some(gone.as_str());
    for value in record.values_mut() {
        match value {
            Value::Object(game) if is_gone(game) => *value = Value::Null,
            Value::Array(items) => items.retain(|item| !item.as_object().is_some_and(is_gone)),
            _ => {}
        }
    }
    (!is_gone(&record)).then_some(record)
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
    let earlier = match id(new) {
        Some(id) => find_game(old, id),
        None => same_place,
    };
    let mut unknown = earlier.cloned().unwrap_or_default();
    for (key, value) in new.iter_mut() {
        let before = earlier.and_then(|earlier| entry(earlier, key));
        let before = before.and_then(|(name, _)| unknown.remove(name)).unwrap_or_default();
        match value {
            Value::Object(inner) => inherit(inner, before.as_object(), old),
            Value::Array(items) => {
                for (index, item) in items.iter_mut().enumerate() {
                    if let Value::Object(inner) = item {
                        inherit(inner, before[index].as_object(), old);
                    }
                }
            }
            _ => {}
        }
    }
    new.extend(unknown);
}

fn find_game<'a>(object: &'a Object, wanted: &Value) -> Option<&'a Object> {
    if id(object) == Some(wanted) {
        return Some(object);
    }
    object.values().find_map(|value| match value {
        Value::Object(inner) => find_game(inner, wanted),
        Value::Array(items) => items.iter().find_map(|item| find_game(item.as_object()?, wanted)),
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

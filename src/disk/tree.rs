//! Reads JSON into a tree whose keys are in lower case, and finds a key that is given twice.

use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

#[derive(Default)]
pub struct Tree {
    /// A repeated key has its last value.
    pub value: Value,
    /// The path to the first repeated key, such as `.domino.wins`.
    pub repeated: Option<String>,
}

impl Tree {
    /// The values of top-level keys other than `known` are skipped, and stand as `null`.
    pub fn read(json: &str, known: &'static [&'static str]) -> serde_json::Result<Self> {
        serde_json::Deserializer::from_str(json).deserialize_any(Reader { known: Some(known) })
    }
}

/// The form in which keys and words are compared.
pub fn plain_word(key: &str) -> String {
    key.trim().to_ascii_lowercase()
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader { known: None })
    }
}

/// Visitor methods that each make a tree of one plain value.
macro_rules! leaves {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E>(self, value: $type) -> Result<Tree, E> {
            Ok(Tree { value: value.into(), repeated: None })
        }
    )*};
}

struct Reader {
    known: Option<&'static [&'static str]>,
}

impl<'de> Visitor<'de> for Reader {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Tree, E> {
        Ok(Tree::default())
    }

    leaves!(visit_bool: bool, visit_u64: u64, visit_i64: i64, visit_f64: f64, visit_str: &str);

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Tree, A::Error> {
        let (mut items, mut repeated) = (Vec::new(), None);
        while let Some(item) = array.next_element::<Tree>()? {
            repeated = repeated.or(item.repeated.map(|path| format!("[{}]{path}", items.len())));
            items.push(item.value);
        }
        Ok(Tree { value: items.into(), repeated })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Tree, A::Error> {
        let (mut entries, mut repeated) = (Map::new(), None);
        while let Some(key) = object.next_key::<String>()?.as_deref().map(plain_word) {
            let item: Tree = match self.known.is_none_or(|known| known.contains(&&*key)) {
                true => object.next_value()?,
                false => object.next_value().map(|IgnoredAny| Tree::default())?,
            };
            let below = entries.contains_key(&key).then(String::new).or(item.repeated);
            repeated = repeated.or(below.map(|path| format!(".{key}{path}")));
            entries.insert(key, item.value);
        }
        Ok(Tree { value: entries.into(), repeated })
    }
}

//! Deserialises values as people edit them, and refuses the rest with a typed `Flaw`.

use serde::de::value::{MapAccessDeserializer as Variant, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, IntoDeserializer, MapAccess, Visitor};
use serde_json::{Map, Value};

use super::tree::plain_word;
use crate::flaw::Flaw;

#[derive(Clone, Copy)]
pub struct Lenient<'a>(pub &'a Value);

type Names = &'static [&'static str];
type Read<'a, V> = Result<<V as Visitor<'a>>::Value, Flaw>;

impl<'a> Deserializer<'a> for Lenient<'a> {
    type Error = Flaw;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<'a, V> {
        match self.0 {
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(Self)).deserialize_any(visitor)
            }
            Value::Object(object) => visitor.visit_map(entries(object)),
            // Leaving these to `Value` would compile every stored type a second time.
            Value::Number(number) => number.deserialize_any(visitor).or(Err(Flaw::Unexpected)),
            Value::String(text) => visitor.visit_str(text),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Null => visitor.visit_unit(),
        }
    }

    /// A count may be written as `3`, `3.0` or `"3"`.
    fn deserialize_u64<V: Visitor<'a>>(self, visitor: V) -> Read<'a, V> {
        let written = self.0.to_string();
        let digits = written.trim_matches('"').trim();
        match (digits.parse::<u64>(), digits.parse::<f64>()) {
            (Ok(count), _) => visitor.visit_u64(count),
            (_, Ok(..0.0)) => Err(Flaw::Negative),
            (_, Ok(number @ ..1e15)) if number.fract() == 0.0 => visitor.visit_u64(number as u64),
            _ => Err(Flaw::NotACount),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<'a, V> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    /// An array is refused, since the order of counts such as `[3, 2, 1]` is unknown. The keys go
    /// in their declared order, so that serde meets an enum's tag first and buffers nothing.
    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, keys: Names, visitor: V) -> Read<'a, V> {
        let object = self.0.as_object().ok_or(Flaw::Unexpected)?;
        let entries = keys.iter().filter_map(|&key| Some((key, Self(object.get(key)?))));
        visitor.visit_map(MapDeserializer::new(entries))
    }

    /// A word, such as a level, may have any letter case and spaces around it.
    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: Names, visitor: V) -> Read<'a, V> {
        match self.0 {
            Value::String(word) => visitor.visit_enum(plain_word(word).into_deserializer()),
            Value::Object(object) => visitor.visit_enum(Variant::new(entries(object))),
            _ => Err(Flaw::Unexpected),
        }
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> bool i8 i16 i32 i64 u8 u16 u32 f32 f64 char str string bytes byte_buf unit
        unit_struct newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

impl<'a> IntoDeserializer<'a, Flaw> for Lenient<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn entries(object: &Map<String, Value>) -> impl MapAccess<'_, Error = Flaw> {
    MapDeserializer::new(object.iter().map(|(key, value)| (key.as_str(), Lenient(value))))
}

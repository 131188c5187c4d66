//! Reads a game's types from a tree.
//!
//! Serde's generic methods are compiled once for each content type, so they leave all the work that
//! they can to functions that are not generic.

use std::collections::btree_map;
use std::iter::Enumerate;
use std::slice;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Visitor};
use serde::forward_to_deserialize_any;

use super::tree::{Node, Value};
use super::type_error::{Mismatch, TypeError};

type Result<T> = std::result::Result<T, TypeError>;

impl Node {
    fn unexpected(&self, wanted: &str) -> TypeError {
        let found = match &self.value {
            Value::Flag(flag) => format!("boolean `{flag}`"),
            Value::Integer(number) => format!("`{number}`"),
            Value::Float(number) => format!("`{number}`"),
            Value::Text(text) => format!("string {text:?}"),
            Value::List(_) => "a list".to_owned(),
            Value::Table(_) => "a table".to_owned(),
        };
        TypeError::other(format!("expected {wanted}, not {found}"))
    }

    fn integer<N: TryFrom<i128>>(&self, wanted: &str) -> Result<N> {
        let Value::Integer(number) = self.value else { return Err(self.unexpected(wanted)) };
        number.try_into().map_err(|_| self.unexpected(wanted))
    }

    fn items(&self) -> Result<Items<'_>> {
        let Value::List(items) = &self.value else { return Err(self.unexpected("a list")) };
        Ok(Items(items.iter().enumerate()))
    }

    /// An enum's variant is a word, or a table whose one key is the variant's name.
    fn variant(&self) -> Result<Variant<'_>> {
        let mut entries = self.entries();
        match (&self.value, entries.next(), entries.next()) {
            (Value::Text(name), ..) => Ok(Variant { name, value: None }),
            (_, Some((name, value)), None) => Ok(Variant { name, value: Some(value) }),
            _ => Err(TypeError::other("expected a word in quotes, or a table of one key")),
        }
    }
}

macro_rules! integers {
    ($($method:ident $visit:ident $wanted:literal)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            visitor.$visit(self.integer($wanted)?)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &Node {
    type Error = TypeError;

    integers! {
        deserialize_u8 visit_u8 "a whole number from 0 to 255"
        deserialize_u16 visit_u16 "a whole number from 0 to 65535"
        deserialize_u32 visit_u32 "a whole number from 0 to 4294967295"
        deserialize_u64 visit_u64 "a whole number, 0 or more"
        deserialize_i8 visit_i8 "a whole number from -128 to 127"
        deserialize_i16 visit_i16 "a whole number from -32768 to 32767"
        deserialize_i32 visit_i32 "a whole number"
        deserialize_i64 visit_i64 "a whole number"
    }

    forward_to_deserialize_any!(f32 char bytes byte_buf unit unit_struct identifier ignored_any);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.value {
            Value::Flag(_) => self.deserialize_bool(visitor),
            Value::Integer(_) => self.deserialize_i64(visitor),
            Value::Float(_) => self.deserialize_f64(visitor),
            Value::Text(_) => self.deserialize_str(visitor),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Table(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Value::Flag(flag) = self.value else { return Err(self.unexpected("true or false")) };
        visitor.visit_bool(flag)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(match self.value {
            Value::Float(number) => number,
            Value::Integer(number) => number as f64,
            _ => return Err(self.unexpected("a number")),
        })
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Value::Text(text) = &self.value else { return Err(self.unexpected("text in quotes")) };
        visitor.visit_str(text)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(&mut self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        let mut items = self.items()?;
        let read = visitor.visit_seq(&mut items);
        items.finish(length, read)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Value::Table(table) = &self.value else { return Err(self.unexpected("a table")) };
        visitor.visit_map(Entries { rest: table.iter(), current: None })
    }

    /// A struct may also be written as a list of its fields in order.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        match self.value {
            Value::List(_) => self.deserialize_tuple(fields.len(), visitor),
            _ => self.deserialize_map(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        let variant = self.variant()?;
        visitor.visit_enum(variant).map_err(|error| variant.locate(error))
    }
}

/// The items of a list that have not been read yet.
struct Items<'a>(Enumerate<slice::Iter<'a, Node>>);

impl Items<'_> {
    /// Checks what was read from a list that must have exactly `length` items.
    fn finish<T>(&self, length: usize, read: Result<T>) -> Result<T> {
        match read {
            Ok(_) if self.0.len() > 0 => Err(TypeError::other("the list has too many values")),
            Err(TypeError { path, mismatch: Mismatch::TooShort(_) }) if path.is_empty() => {
                Err(Mismatch::TooShort(length).into())
            }
            read => read,
        }
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = TypeError;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        match seed.deserialize(item) {
            Ok(value) => Ok(Some(value)),
            Err(error) => Err(error.under(&index.to_string())),
        }
    }
}

/// A table that is being read.
struct Entries<'a> {
    rest: btree_map::Iter<'a, String, Node>,
    /// The entry whose key was read last.
    current: Option<(&'a String, &'a Node)>,
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = TypeError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.current = self.rest.next();
        let Some((key, _)) = self.current else { return Ok(None) };
        match seed.deserialize(StrDeserializer::<TypeError>::new(key)) {
            Ok(key) => Ok(Some(key)),
            Err(error) => Err(error.under(key)),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        let (key, node) = self.current.expect("serde reads a key before its value");
        match seed.deserialize(node) {
            Err(error) => Err(error.under(key)),
            read => read,
        }
    }
}

/// An enum's variant as it is written.
#[derive(Clone, Copy)]
struct Variant<'a> {
    name: &'a str,
    value: Option<&'a Node>,
}

impl<'a> Variant<'a> {
    fn locate(self, error: TypeError) -> TypeError {
        if self.value.is_some() { error.under(self.name) } else { error }
    }

    fn required_value(self) -> Result<&'a Node> {
        let Self { name, value } = self;
        value.ok_or_else(|| TypeError::other(format!("it needs a value, as in {{ {name} = … }}")))
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = TypeError;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self)> {
        Ok((seed.deserialize(StrDeserializer::<TypeError>::new(self.name))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = TypeError;

    fn unit_variant(self) -> Result<()> {
        self.value.map_or(Ok(()), |value| Err(value.unexpected("a word in quotes")))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.required_value()?)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_tuple(self.required_value()?, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        de::Deserializer::deserialize_struct(self.required_value()?, "", fields, visitor)
    }
}

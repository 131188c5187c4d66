//! Content as a tree in which every value knows where it was written.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use super::error::{BUILT_IN, ContentError};

#[derive(Clone)]
pub struct Node {
    pub file: Arc<str>,
    pub is_built_in: bool,
    pub line: usize,
    /// The value's dotted path within its file. It is empty for a whole file.
    pub key: String,
    pub value: Value,
}

#[derive(Clone)]
pub enum Value {
    Flag(bool),
    /// A whole number, even if it was written as `80.0`.
    Integer(i128),
    Float(f64),
    Text(String),
    List(Vec<Node>),
    Table(BTreeMap<String, Node>),
}

impl Node {
    /// An error that points at this value.
    pub fn error(&self, message: impl Display) -> ContentError {
        let error = ContentError::new(&self.file, message).built_in(self.is_built_in);
        if self.key.is_empty() { error } else { error.at(self.line, &self.key) }
    }

    /// The first that `find` gives for this value or any within it.
    pub fn find_map<T>(&self, find: &impl Fn(&Self) -> Option<T>) -> Option<T> {
        find(self).or_else(|| match &self.value {
            Value::List(items) => items.iter().find_map(|it| it.find_map(find)),
            _ => self.entries().find_map(|(_, it)| it.find_map(find)),
        })
    }

    fn shown_file(&self) -> String {
        format!("{}{}", self.file, if self.is_built_in { BUILT_IN } else { "" })
    }

    /// The value at `path`, or the last one on the way if the rest is absent.
    pub fn closest(&self, path: &[String]) -> &Self {
        let next = path.split_first().and_then(|(name, rest)| Some(self.get(name)?.closest(rest)));
        next.unwrap_or(self)
    }

    /// A table's entry by its key, or a list's item by its index.
    pub fn get(&self, name: &str) -> Option<&Self> {
        match &self.value {
            Value::Table(entries) => entries.get(name),
            Value::List(items) => items.get(name.parse::<usize>().ok()?),
            _ => None,
        }
    }

    /// A table's entries. Other values have none.
    pub fn entries(&self) -> impl Iterator<Item = (&String, &Self)> {
        let entries = match &self.value {
            Value::Table(entries) => Some(entries),
            _ => None,
        };
        entries.into_iter().flatten()
    }

    /// The table at `path`, if the path leads only through tables.
    pub fn table_at(&mut self, path: &[String]) -> Option<&mut BTreeMap<String, Self>> {
        let Value::Table(entries) = &mut self.value else { return None };
        match path.split_first() {
            Some((name, rest)) => entries.get_mut(name)?.table_at(rest),
            None => Some(entries),
        }
    }

    /// Adds an entry to a table. Two files may share a table, but not a value.
    pub fn add(&mut self, name: &str, node: Self) -> Result<(), ContentError> {
        let Value::Table(entries) = &mut self.value else { return Ok(()) };
        let Some(old) = entries.get_mut(name) else {
            entries.insert(name.to_owned(), node);
            return Ok(());
        };
        match (&old.value, node) {
            (Value::Table(_), Self { value: Value::Table(more), .. }) => {
                more.into_iter().try_for_each(|(name, node)| old.add(&name, node))
            }
            (_, node) => {
                let (own, other) = if node.is_built_in { (&*old, &node) } else { (&node, &*old) };
                Err(own.error(format_args!("it is also set in {}", other.shown_file())))
            }
        }
    }
}

//! Content as a tree in which every value knows where it was written.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use super::Problem;
use super::problem::BUILT_IN;

#[derive(Clone)]
pub struct Node {
    pub file: Arc<str>,
    pub is_built_in: bool,
    pub line: usize,
    /// The path to it within its file, and so empty for a whole file.
    pub key: String,
    pub value: Value,
}

#[derive(Clone)]
pub enum Value {
    /// A number or a boolean, as JSON writes it.
    Plain(String),
    Text(String),
    List(Vec<Node>),
    Table(BTreeMap<String, Node>),
}

impl Node {
    pub fn problem(&self, cause: impl Display) -> Problem {
        let cause = cause.to_string();
        let cause = cause.strip_prefix(&format!("`{}`: ", self.key)).unwrap_or(&cause);
        let problem = Problem::new(&self.shown_file(), cause);
        if self.key.is_empty() { problem } else { problem.at(self.line, &self.key) }
    }

    fn shown_file(&self) -> String {
        format!("{}{}", self.file, if self.is_built_in { BUILT_IN } else { "" })
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A table's entry by its key, or a list's by its index.
    pub fn get(&self, name: &str) -> Option<&Self> {
        match &self.value {
            Value::Table(entries) => entries.get(name),
            Value::List(items) => items.get(name.parse::<usize>().ok()?),
            Value::Plain(_) | Value::Text(_) => None,
        }
    }

    pub fn children(&self) -> Vec<&Self> {
        match &self.value {
            Value::Table(entries) => entries.values().collect(),
            Value::List(items) => items.iter().collect(),
            Value::Plain(_) | Value::Text(_) => Vec::new(),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, &Self)> {
        let entries = match &self.value {
            Value::Table(entries) => Some(entries),
            _ => None,
        };
        entries.into_iter().flatten()
    }

    /// The table that these keys lead to, through tables alone.
    pub fn table_at(&mut self, path: &[String]) -> Option<&mut BTreeMap<String, Self>> {
        let Value::Table(entries) = &mut self.value else { return None };
        match path.split_first() {
            Some((name, rest)) => entries.get_mut(name)?.table_at(rest),
            None => Some(entries),
        }
    }

    /// Adds an entry to a table. Two files may share a table, but not a value.
    pub fn add(&mut self, name: &str, node: Self) -> Result<(), Problem> {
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
                Err(own.problem(format_args!("it is also set in {}", other.shown_file())))
            }
        }
    }
}

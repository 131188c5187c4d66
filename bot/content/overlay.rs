//! Lays what the operator wrote over the built-in values, and reads the result.
//!
//! A file that an earlier release exported lacks the keys that were added since. Those take their
//! built-in values, while a key that no release knows is refused.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use turnstone_games::SetupError;

use super::error::ContentError;
use super::parse;
use super::tree::{Node, Value};
use super::type_error::{Mismatch, TypeError};

/// Warnings for the operator, which all overlays of one load add to.
pub(super) type Notes = Rc<RefCell<Vec<String>>>;

/// The values of one or more files, with the built-in files of the same names to fall back on.
pub struct Overlay {
    tree: Node,
    built_in: Option<Node>,
    notes: Notes,
}

impl Overlay {
    pub(super) fn new(tree: Node, built_in: Option<Node>, notes: Notes) -> Self {
        Self { tree, built_in, notes }
    }

    /// Opens a file that has no built-in counterpart. Errors call it `shown_as`.
    pub fn open(path: &Path, shown_as: &str) -> Result<Self, ContentError> {
        let tree = parse::parse(shown_as, &parse::read(path, shown_as)?)?;
        Ok(Self::new(tree, None, Notes::default()))
    }

    /// Adds another file's keys to this one's.
    pub(super) fn merge(&mut self, other: Self) -> Result<(), ContentError> {
        let add_all = |whole: &mut Node, part: &Node| {
            part.entries().try_for_each(|(name, node)| whole.add(name, node.clone()))
        };
        add_all(&mut self.tree, &other.tree)?;
        let built_in = self.built_in.as_mut().zip(other.built_in.as_ref());
        built_in.map_or(Ok(()), |(whole, part)| add_all(whole, part))
    }

    /// Puts another file's table under a key of this one.
    pub fn mount(&mut self, key: &str, other: Self) -> Result<(), ContentError> {
        if let Some((whole, part)) = self.built_in.as_mut().zip(other.built_in) {
            whole.add(key, part)?;
        }
        self.tree.add(key, other.tree)
    }

    /// Takes out the value of a top-level key, to be read as a type of its own.
    pub fn take(&mut self, key: &str) -> Option<Self> {
        let tree = self.tree.table_at(&[])?.remove(key)?;
        Some(Self::new(tree, None, Rc::clone(&self.notes)))
    }

    /// Fills in each missing top-level key, and each missing key of a top-level table. The tables
    /// named in `rosters` get no new keys, because the operator chooses which entries they have.
    pub fn with_defaults(mut self, rosters: &[&str]) -> Self {
        let mut paths = Vec::new();
        for (name, table) in self.built_in.iter().flat_map(Node::entries) {
            paths.push(vec![name.clone()]);
            if !rosters.contains(&name.as_str()) {
                paths.extend(table.entries().map(|(key, _)| vec![name.clone(), key.clone()]));
            }
        }
        for path in paths {
            self.restore(&path);
        }
        self
    }

    /// Reads the values as a `T`. A required key that is missing takes its built-in value.
    pub fn read<T: DeserializeOwned>(&mut self) -> Result<T, ContentError> {
        loop {
            match T::deserialize(&self.tree) {
                Ok(value) => return Ok(value),
                Err(error) => self.restore_key(error)?,
            }
        }
    }

    /// Reads the values as a `T`, which `finish` completes and checks.
    ///
    /// `lists` are the keys of `T` that `finish` fills from other files, each with those files in
    /// order, so that an error under such a key points into the right file.
    pub fn read_checked<T: DeserializeOwned>(
        mut self,
        lists: &[(&str, &[Self])],
        finish: &dyn Fn(&mut T) -> Result<(), SetupError>,
    ) -> Result<T, ContentError> {
        if let Some(node) = lists.iter().find_map(|(key, _)| self.tree.get(key)) {
            return Err(node.error("these have files of their own"));
        }
        loop {
            let mut value = self.read()?;
            match finish(&mut value) {
                Ok(()) => return Ok(value),
                Err(error) => self.restore_entry(lists, &error)?,
            }
        }
    }

    /// Points a failed check of these values at its file, line and key.
    pub fn locate<T>(&self, checked: Result<T, SetupError>) -> Result<T, ContentError> {
        checked.map_err(|error| self.tree.closest(&error.path).error(error))
    }

    /// Recovers from a missing key that a built-in file has, and reports any other error.
    fn restore_key(&mut self, TypeError { path, mismatch }: TypeError) -> Result<(), ContentError> {
        if let Mismatch::MissingKey(key) = mismatch
            && self.restore(&[&path[..], &[key.to_owned()]].concat())
        {
            return Ok(());
        }
        Err(self.tree.closest(&path).error(mismatch))
    }

    /// Recovers when a built-in value refers to an entry that the operator's older file lacks, by
    /// restoring that entry. Reports any other error.
    fn restore_entry(
        &mut self,
        lists: &[(&str, &[Self])],
        error: &SetupError,
    ) -> Result<(), ContentError> {
        let mut whole = self.tree.clone();
        for (key, files) in lists {
            let value = Value::List(files.iter().map(|file| file.tree.clone()).collect());
            whole.add(key, Node { value, ..self.tree.clone() })?;
        }
        let at_fault = whole.closest(&error.path);
        match &error.missing {
            Some(entry) if at_fault.is_built_in && self.restore(entry) => Ok(()),
            _ => Err(at_fault.error(error)),
        }
    }

    /// Copies the built-in value at `path` into the tree if it is missing there. Returns whether it
    /// did.
    fn restore(&mut self, path: &[String]) -> bool {
        let find = |whole| path.iter().try_fold(whole, |node: &Node, name| node.get(name));
        let (Some(node), Some((name, parents))) =
            (self.built_in.as_ref().and_then(find), path.split_last())
        else {
            return false;
        };
        let Some(table) = self.tree.table_at(parents).filter(|it| !it.contains_key(name)) else {
            return false;
        };
        table.insert(name.clone(), node.clone());
        self.notes
            .borrow_mut()
            .push(format!("{} lacks `{}`, so the built-in value is used", node.file, node.key));
        true
    }
}

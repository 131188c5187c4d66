//! Binds the operator's files and the built-in ones into one tree.
//!
//! A file that an earlier release exported lacks the keys that were added since. Those take their
//! built-in values, while a key that no release knows is refused.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use turnstone_games::CONTENT_FILES;

use super::tree::{Node, Value};
use super::{Problem, blame, file, typed};

/// The operator's files, by name.
#[derive(Default)]
pub struct Shelf {
    pub folder: PathBuf,
    pub files: BTreeMap<String, Node>,
    pub notes: RefCell<Vec<String>>,
}

/// What the files say, beside what the built-in ones of their names say.
pub struct Binder<'a> {
    shelf: &'a Shelf,
    pub tree: Node,
    built_in: Option<Node>,
}

impl Shelf {
    pub fn files_of(&self, game: &str) -> Vec<&str> {
        let names = self.files.keys().map(String::as_str);
        names.filter(|name| name.split('/').next() == Some(game)).collect()
    }

    pub fn note(&self, note: String) {
        self.notes.borrow_mut().push(note);
    }

    /// A binder for each file in a folder: the built-in ones in their order, and then the added.
    pub fn each_in(&self, folder: &str) -> Vec<Binder<'_>> {
        let built_in = || CONTENT_FILES.iter().map(|(name, _)| *name);
        let added =
            self.files.keys().map(String::as_str).filter(|it| !built_in().any(|name| name == *it));
        built_in().chain(added).filter(|it| it.starts_with(folder)).map(|it| self.one(it)).collect()
    }

    pub fn one(&self, name: &str) -> Binder<'_> {
        let text = CONTENT_FILES.iter().find(|(known, _)| *known == name).map(|(_, text)| text);
        let shown = self.folder.join(name).display().to_string();
        let built_in = text.map(|text| file::built_in(&shown, text));
        let tree =
            self.files.get(name).or(built_in.as_ref()).expect("the file is one or the other");
        Binder { shelf: self, tree: tree.clone(), built_in }
    }

    /// The files of a game that hold parts of one table.
    pub fn all(&self, game: &str, names: &[&str]) -> Result<Binder<'_>, Problem> {
        let one = |name: &&str| self.one(&format!("{game}/{name}.toml"));
        let mut whole = one(&names[0]);
        for part in names[1..].iter().map(one) {
            for (name, node) in part.tree.entries() {
                whole.tree.add(name, node.clone())?;
            }
            if let Some((whole, part)) = whole.built_in.as_mut().zip(part.built_in) {
                part.entries().try_for_each(|(name, node)| whole.add(name, node.clone()))?;
            }
        }
        Ok(whole)
    }
}

impl Binder<'_> {
    /// Puts another file's table under a key of this one.
    pub fn mount(&mut self, key: &str, other: Binder<'_>) -> Result<(), Problem> {
        if let Some((whole, part)) = self.built_in.as_mut().zip(other.built_in) {
            whole.add(key, part)?;
        }
        self.tree.add(key, other.tree)
    }

    /// Adds the tables that are missing, and what is missing from those that are there. The
    /// `rosters` are left as they are: there the operator chooses what exists.
    pub fn complete(mut self, rosters: &[&str]) -> Self {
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

    pub fn read<T: DeserializeOwned>(&mut self) -> Result<T, Problem> {
        loop {
            match typed::read(&self.tree) {
                Err(misfit) if misfit.missing.as_ref().is_some_and(|it| self.restore(it)) => {}
                read => return read.map_err(|misfit| misfit.problem),
            }
        }
    }

    /// Reads it, and lets `finish` add to it and check it. `beside` are the files that `finish`
    /// adds, each list with the key that refusals know it by.
    pub fn checked<T: DeserializeOwned>(
        mut self,
        beside: &[(&str, &[Binder<'_>])],
        finish: &dyn Fn(&mut T) -> Result<(), String>,
    ) -> Result<T, Problem> {
        if let Some(node) = beside.iter().find_map(|(key, _)| self.tree.get(key)) {
            return Err(node.problem("these have files of their own"));
        }
        loop {
            let mut value = self.read()?;
            match finish(&mut value) {
                Ok(()) => return Ok(value),
                Err(cause) => self.mend(beside, &cause)?,
            }
        }
    }

    /// A built-in file may name a creature or an item that is newer than the operator's roster.
    fn mend(&mut self, beside: &[(&str, &[Binder<'_>])], cause: &str) -> Result<(), Problem> {
        let mut whole = self.tree.clone();
        for (key, files) in beside {
            let value = Value::List(files.iter().map(|it| it.tree.clone()).collect());
            whole.add(key, Node { value, ..self.tree.clone() })?;
        }
        let culprit = blame::culprit(&whole, cause);
        let lacking = cause.split_once("there is no ").and_then(|(_, rest)| rest.split_once(" `"));
        let lacking = lacking.filter(|_| culprit.is_built_in);
        match lacking.map(|(kind, name)| [format!("{kind}s"), name.replace('`', "")]) {
            Some(path) if self.restore(&path) => Ok(()),
            _ => Err(culprit.problem(cause)),
        }
    }

    /// Copies a built-in value, if there is one and its place is empty.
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
        self.shelf
            .note(format!("{} lacks `{}`, so the built-in value is used", node.file, node.key));
        true
    }
}

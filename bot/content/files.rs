//! The files of one load: the operator's, and the built-in ones that they replace.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::error::ContentError;
use super::overlay::{Notes, Overlay};
use super::parse;
use super::tree::Node;

/// The files that a game's content may have. All names are relative to the content folder.
pub struct Manifest {
    /// The folder that holds all of the game's files.
    pub folder: &'static str,
    /// Each built-in file's name and text.
    pub built_in: &'static [(&'static str, &'static str)],
    /// The folders to which the operator may add files, each with its limit on the number of files.
    pub open_folders: &'static [(&'static str, usize)],
}

pub struct ContentFiles {
    /// The content folder, as errors show it.
    root: PathBuf,
    built_in: Vec<(&'static str, &'static str)>,
    /// The operator's files, by name.
    pub(super) own: BTreeMap<String, Node>,
    pub(super) notes: Notes,
    pub(super) faults: RefCell<Vec<ContentError>>,
}

impl ContentFiles {
    /// Starts with the built-in files alone.
    pub(super) fn new(root: PathBuf, manifests: &[&Manifest]) -> Self {
        let built_in = manifests.iter().flat_map(|it| it.built_in).copied().collect();
        Self {
            root,
            built_in,
            own: BTreeMap::new(),
            notes: Notes::default(),
            faults: RefCell::default(),
        }
    }

    /// Reports a mistake that the bot can play around. `turnstone check` fails on it, but a start
    /// does not, since an earlier release may have accepted the file.
    pub fn tolerate(&self, checked: Result<(), ContentError>) {
        self.faults.borrow_mut().extend(checked.err());
    }

    /// Adds a note on the value at `path`, in whichever of the operator's files in `folder` has it.
    pub(super) fn note_at(&self, folder: &str, path: &[&str], note: &str) {
        let files = self.own.iter().filter(|(name, _)| is_in(folder, name));
        let values =
            files.filter_map(|(_, file)| path.iter().try_fold(file, |it, key| it.get(key)));
        self.notes.borrow_mut().extend(values.map(|value| value.error(note).to_string()));
    }

    pub(super) fn built_in_names(&self) -> impl Iterator<Item = &'static str> {
        self.built_in.iter().map(|(name, _)| *name)
    }

    /// The names of the operator's files in a folder and below it.
    pub(super) fn own_names(&self, folder: &str) -> Vec<&str> {
        self.own.keys().map(String::as_str).filter(|name| is_in(folder, name)).collect()
    }

    /// Every file in a folder: the built-in ones in their order, and then the added ones.
    pub fn each_in(&self, folder: &str) -> Vec<Overlay> {
        let built_in: Vec<_> = self.built_in_names().filter(|name| is_in(folder, name)).collect();
        let added = self.own_names(folder).into_iter().filter(|name| !built_in.contains(name));
        built_in.iter().copied().chain(added).map(|name| self.file(name)).collect()
    }

    /// The operator's file of this name, or else the built-in one.
    pub fn file(&self, name: &str) -> Overlay {
        let text = self.built_in.iter().find(|(known, _)| *known == name).map(|(_, text)| text);
        let shown = self.root.join(name).display().to_string();
        let built_in = text.map(|text| parse::built_in(&shown, text));
        let tree = self.own.get(name).or(built_in.as_ref()).expect("the file is one or the other");
        Overlay::new(tree.clone(), built_in, Rc::clone(&self.notes))
    }

    /// Joins the files `folder/NAME.toml`, which each hold a part of one table.
    pub fn merged(&self, folder: &str, names: &[&str]) -> Result<Overlay, ContentError> {
        let file = |name: &&str| self.file(&format!("{folder}/{name}.toml"));
        let mut whole = file(&names[0]);
        names[1..].iter().try_for_each(|name| whole.merge(file(name)))?;
        Ok(whole)
    }
}

pub(super) fn is_in(folder: &str, name: &str) -> bool {
    name.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
}

//! The folder `content` in the data folder.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use turnstone_games::CONTENT_FILES;

use super::binder::Shelf;
use super::problem::nearest;
use super::{Problem, file};

/// The folders in which a new file adds something, and how many files each may end up with.
const OPEN_FOLDERS: [(&str, usize); 2] = [("dbd/maps", 25), ("raid/locations", 10)];

/// Writes each built-in file that is not there yet, and prints what it did.
pub fn export(data: &Path) -> Result<()> {
    for (name, text) in CONTENT_FILES {
        let path = data.join("content").join(name);
        let unwritable = || format!("cannot write {}", path.display());
        fs::create_dir_all(path.parent().unwrap_or(data)).with_context(unwritable)?;
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                println!("kept   {}", path.display());
            }
            created => {
                let written = created.with_context(unwritable)?.write_all(text.as_bytes());
                // Half a file would be kept by the next export.
                written.inspect_err(|_| drop(fs::remove_file(&path))).with_context(unwritable)?;
                println!("wrote  {}", path.display());
            }
        }
    }
    Ok(())
}

pub(super) fn read(data: &Path) -> Result<Shelf, Problem> {
    let root = data.join("content");
    let mut shelf = Shelf { folder: root.clone(), ..Shelf::default() };
    let built_in = || CONTENT_FILES.iter().map(|(name, _)| *name);
    let mut folders: Vec<_> =
        built_in().filter_map(|name| Some(name.rsplit_once('/')?.0)).collect();
    folders.sort_unstable();
    folders.dedup();

    for folder in [""].into_iter().chain(folders.iter().copied()) {
        let most = OPEN_FOLDERS.iter().find(|(open, _)| *open == folder).map(|(_, most)| *most);
        let mut count = built_in().filter(|name| name.starts_with(folder)).count();
        for entry in list(&root.join(folder))? {
            let (path, name) = (root.join(folder).join(&entry), format!("{folder}/{entry}"));
            let (shown, name) = (path.display().to_string(), name.trim_matches('/').to_lowercase());
            if !name.ends_with(".toml") {
                if !folders.contains(&&*name) && (name.ends_with(".toml.txt") || path.is_dir()) {
                    shelf.note(format!("{shown} is not read: no content goes by that name"));
                }
                continue;
            }
            let is_new = built_in().all(|known| known != name);
            count += usize::from(is_new);
            let refusal = match most {
                _ if shelf.files.contains_key(&name) => {
                    "its name differs only in case from another's".to_owned()
                }
                Some(most) if count > most => format!("there can be at most {most} in {folder}"),
                None if is_new => {
                    let guess = nearest(&name, built_in()).unwrap_or_default();
                    format!("no content file has this name; did you mean {guess}?")
                }
                _ => {
                    shelf.files.insert(name, file::parse(&shown, &file::read(&path, &shown)?)?);
                    continue;
                }
            };
            return Err(Problem::new(&shown, refusal));
        }
    }
    Ok(shelf)
}

/// In order, without the hidden files that editors and archives leave.
fn list(folder: &Path) -> Result<Vec<String>, Problem> {
    let names = fs::read_dir(folder).and_then(|entries| {
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    });
    let mut names: Vec<String> = match names {
        Ok(names) => names,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Vec::new()
        }
        Err(error) => {
            let cause = format!("cannot read the folder: {error}");
            return Err(Problem::new(&folder.display().to_string(), cause));
        }
    };
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

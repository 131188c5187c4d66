//! Reads and writes the folder `content` in the operator's data folder.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::error::{ContentError, nearest};
use super::files::{ContentFiles, Manifest, is_in};
use super::parse;

/// Writes each built-in file that is not there yet, and prints what it did.
pub fn export(data: &Path, manifest: &Manifest) -> Result<()> {
    for (name, text) in manifest.built_in {
        let path = data.join("content").join(name);
        let unwritable = || format!("cannot write {}", path.display());
        fs::create_dir_all(path.parent().unwrap_or(data)).with_context(unwritable)?;
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                println!("kept   {}", path.display());
            }
            created => {
                let written = created.with_context(unwritable)?.write_all(text.as_bytes());
                // A half-written file is removed, since the next export would keep it.
                written.inspect_err(|_| drop(fs::remove_file(&path))).with_context(unwritable)?;
                println!("wrote  {}", path.display());
            }
        }
    }
    Ok(())
}

/// Parses the operator's files, and refuses any that no manifest allows.
pub fn read(data: &Path, manifests: &[&Manifest]) -> Result<ContentFiles, ContentError> {
    let root = data.join("content");
    let mut files = ContentFiles::new(root.clone(), manifests);
    let names: Vec<_> = files.built_in_names().collect();
    let built_in = || names.iter().copied();
    let open_folders = || manifests.iter().flat_map(|manifest| manifest.open_folders);
    let parents = built_in().filter_map(|name| Some(name.rsplit_once('/')?.0));
    let mut folders: Vec<_> = parents.chain(open_folders().map(|(folder, _)| *folder)).collect();
    folders.sort_unstable();
    folders.dedup();

    for folder in [""].into_iter().chain(folders.iter().copied()) {
        let most = open_folders().find(|(open, _)| *open == folder).map(|(_, most)| *most);
        let mut count = built_in().filter(|name| is_in(folder, name)).count();
        for entry in list(&root.join(folder))? {
            let (path, name) = (root.join(folder).join(&entry), format!("{folder}/{entry}"));
            let (shown, name) = (path.display().to_string(), name.trim_matches('/').to_lowercase());
            if !name.ends_with(".toml") {
                if !folders.contains(&&*name) && (name.ends_with(".toml.txt") || path.is_dir()) {
                    files
                        .notes
                        .borrow_mut()
                        .push(format!("{shown} is not read: no content goes by that name"));
                }
                continue;
            }
            let is_new = built_in().all(|known| known != name);
            count += usize::from(is_new);
            let refusal = match most {
                _ if files.own.contains_key(&name) => {
                    "its name differs only in case from another's".to_owned()
                }
                Some(most) if count > most => format!("there can be at most {most} in {folder}"),
                None if is_new => {
                    let guess = nearest(&name, built_in()).unwrap_or_default();
                    format!("no content file has this name; did you mean {guess}?")
                }
                _ => {
                    files.own.insert(name, parse::parse(&shown, &parse::read(&path, &shown)?)?);
                    continue;
                }
            };
            return Err(ContentError::new(&shown, refusal));
        }
    }
    Ok(files)
}

/// The sorted names in a folder, without the hidden files that editors and archives leave.
fn list(folder: &Path) -> Result<Vec<String>, ContentError> {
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
            return Err(ContentError::new(&folder.display().to_string(), cause));
        }
    };
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

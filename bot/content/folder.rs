//! Reads and writes the folder `content` in the operator's data folder.

use std::path::Path;

use anyhow::Result;
use turnstone_render::PICTURE_FOLDERS;

use super::assets::PICTURE_EXTENSIONS;
use super::disk::{list, stem, write_new};
use super::error::{ContentError, nearest};
use super::files::{ContentFiles, Manifest, is_in};
use super::parse;

/// Writes each built-in file that is not there yet, and prints what it did.
pub fn export(data: &Path, manifest: &Manifest) -> Result<()> {
    manifest
        .built_in
        .iter()
        .try_for_each(|(name, text)| write_new(&data.join("content").join(name), text))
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
                let is_known = folders.contains(&&*name) || PICTURE_FOLDERS.contains(&&*name);
                let is_stray_picture = stem(&name, &PICTURE_EXTENSIONS).is_some()
                    && !PICTURE_FOLDERS.contains(&folder);
                if !is_known && (name.ends_with(".toml.txt") || is_stray_picture || path.is_dir()) {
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
                    let open = open_folders().filter(|(open, _)| is_in(folder, open));
                    let homes = open.map(|(open, _)| format!(" A new one belongs in {open}/."));
                    format!(
                        "no content file has this name; did you mean {guess}?{}",
                        String::from_iter(homes)
                    )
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

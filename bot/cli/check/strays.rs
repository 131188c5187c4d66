//! Finds the operator's files that lie where the bot does not read them.

use std::path::{Path, PathBuf};

use turnstone_render::PICTURE_FOLDERS;

use super::Verdicts;
use crate::content::{PICTURE_EXTENSIONS, list, stem};
use crate::game_api::game_editors;

/// One level more than the deepest file that is read, `servers/ID/GAME/FOLDER/FILE`.
const DEEPEST: usize = 6;
const READ: [&str; 4] = ["content", "fonts", "locales", "servers"];
const FONTS: [&str; 3] = ["ttf", "otf", "ttc"];
const MOST_NOTES: usize = 20;
/// What Windows and translators leave beside the files.
const HARMLESS: [&str; 3] = ["db", "ini", "md"];

pub fn check(data: &Path, verdicts: &mut Verdicts) {
    let (mut notes, read) = (Vec::new(), READ.map(|name| data.join(name).canonicalize().ok()));
    search(data, &[], &read, &mut notes);
    notes.iter().take(MOST_NOTES).for_each(|note| verdicts.note("files", note));
}

/// `folders` are the names that lead from the data folder to `path`. `read` are the real paths of
/// the folders in [`READ`], which may be links to others within the data folder.
fn search(path: &Path, folders: &[&str], read: &[Option<PathBuf>], notes: &mut Vec<String>) {
    for name in list(path).unwrap_or_default() {
        let path = path.join(&name);
        if !path.is_dir() {
            let note = |advice| format!("{} is not read: {advice}", path.display());
            notes.extend(advice(folders, &name.to_lowercase()).map(note));
            continue;
        }
        let is_linked = !(folders.is_empty() && READ.contains(&&*name))
            && read.contains(&path.canonicalize().ok());
        if !is_linked && folders.len() + 1 < DEEPEST {
            search(&path, &[folders, &[&name]].concat(), read, notes);
        }
    }
}

/// Where a file belongs. `None` if it is read, is reported by its loader, or is not for the bot.
fn advice(folders: &[&str], name: &str) -> Option<String> {
    let is = |extensions: &[&str]| stem(name, extensions).is_some();
    // Notepad adds `.txt` to a name.
    let looks_like =
        |extensions: &[&str]| stem(name.trim_end_matches(".txt"), extensions).is_some();
    let map_folders = Vec::from_iter(game_editors().map(|(_, editor)| editor.folder));
    let is_map = |within: &[&str]| is(&["toml"]) && map_folders.contains(&&*within.join("/"));
    let advice = match folders {
        _ if is(&HARMLESS) || name.ends_with('~') => return None,
        ["content", within @ ..] if !looks_like(&["ftl"]) && !is(&FONTS) => {
            let is_among_pictures = PICTURE_FOLDERS.contains(&&*within.join("/"));
            let is_reported = map_folders.contains(&&*within.join("/")) && looks_like(&["toml"]);
            (is_among_pictures && !is(&PICTURE_EXTENSIONS) && !is_reported)
                .then_some("a picture's name ends in .png, .jpg or .webp")?
        }
        ["locales", _] if !name.contains(".ftl") => "a language's files end in .ftl",
        ["locales", ..] => return None,
        ["fonts"] => is(&["zip"]).then_some("unpack it")?,
        ["servers", _, within @ ..] if is_map(within) => return None,
        ["servers", ..] if looks_like(&["toml"]) => {
            let places = map_folders.iter().map(|folder| format!("servers/SERVER_ID/{folder}/"));
            let places = Vec::from_iter(places).join(" or ");
            return Some(format!("a server's files end in .toml, and go in {places}"));
        }
        _ if looks_like(&["toml"]) => "content goes under content/",
        _ if looks_like(&["ftl"]) => "a language goes in locales/TAG/",
        _ if is(&FONTS) => "a font goes directly in fonts/",
        _ => return None,
    };
    Some(advice.to_owned())
}

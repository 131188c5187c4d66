//! Reads the operator's pictures, which lie beside the content, and the fonts in the folder
//! `fonts`.

use std::path::{Path, PathBuf};

use turnstone_render::{Assets, FontFile, PICTURE_FOLDERS, Picture};

use super::disk::{self, list, stem};
use super::error::ContentError;

/// The formats after `webp` are listed so that they are refused by name, and not passed over.
pub const PICTURE_EXTENSIONS: [&str; 9] =
    ["png", "jpg", "jpeg", "webp", "avif", "bmp", "gif", "heic", "svg"];
const MOST_PICTURES: usize = 200;
const PICTURE_KIB: u64 = 10 * 1024;
const MOST_FONTS: usize = 8;
const FONT_KIB: u64 = 32 * 1024;

/// Reads every picture and font. What cannot be used is left out, and added to `faults`.
pub fn read(data: &Path, faults: &mut Vec<ContentError>) -> Result<Assets, ContentError> {
    let mut assets = Assets::default();
    for folder in PICTURE_FOLDERS {
        for (id, path) in files(&data.join("content").join(folder), &PICTURE_EXTENSIONS)? {
            let key = (folder, id.to_lowercase());
            let picture = match assets.pictures.len() {
                _ if assets.pictures.contains_key(&key) => {
                    Err(error(&path, "another picture has the same name"))
                }
                MOST_PICTURES => {
                    Err(error(&path, format!("there can be at most {MOST_PICTURES} pictures")))
                }
                _ => open(&path, PICTURE_KIB, |bytes| Picture::decode(folder, &bytes)),
            };
            assets.pictures.extend(picture.map_err(|fault| faults.push(fault)).map(|it| (key, it)));
        }
    }
    for (_, path) in files(&data.join("fonts"), &["ttf", "otf", "ttc", "woff", "woff2"])? {
        let font = match assets.fonts.len() {
            MOST_FONTS => Err(error(&path, format!("there can be at most {MOST_FONTS} fonts"))),
            _ => open(&path, FONT_KIB, FontFile::new),
        };
        assets.fonts.extend(font.map_err(|fault| faults.push(fault)));
    }
    Ok(assets)
}

/// The folder's files with these extensions, each with its name without that.
fn files(folder: &Path, extensions: &[&str]) -> Result<Vec<(String, PathBuf)>, ContentError> {
    let file = |name: &String| Some((stem(name, extensions)?.to_owned(), folder.join(name)));
    Ok(list(folder)?.iter().filter_map(file).collect())
}

fn open<T, E: std::fmt::Display>(
    path: &Path,
    most_kib: u64,
    decode: impl FnOnce(Vec<u8>) -> Result<T, E>,
) -> Result<T, ContentError> {
    decode(disk::read(path, &path.display().to_string(), most_kib)?)
        .map_err(|cause| error(path, cause))
}

fn error(path: &Path, cause: impl std::fmt::Display) -> ContentError {
    ContentError::new(&path.display().to_string(), cause)
}

//! Reads and writes the folder `locales`, which has a folder of Fluent files for each language.

use std::path::{Path, PathBuf};

use turnstone_render::{Finding, Lang, Translation};

use super::disk::{self, list, stem, write_new};
use super::encoding::decode;
use super::error::{ContentError, nearest};
use super::parse::NOT_TEXT;
use crate::i18n::catalogs;

const MOST_KIB: u64 = 1024;
const MOST_LANGUAGES: usize = 60;

/// A language's folder.
pub struct Locale {
    pub lang: Lang,
    folder: PathBuf,
}

impl Locale {
    /// What is wrong with a line of one of its files, with that file's path.
    pub fn locate(&self, Finding { catalog, line, key, message }: Finding) -> ContentError {
        let file = self.folder.join(format!("{catalog}.ftl"));
        ContentError::new(&file.display().to_string(), message).at(line, &key)
    }
}

/// Writes each built-in language's files that are not there yet.
pub fn export(data: &Path) -> anyhow::Result<()> {
    for &lang in Lang::BUILT_IN {
        let folder = data.join("locales").join(lang.code());
        for catalog in catalogs() {
            write_new(&folder.join(format!("{}.ftl", catalog.name)), catalog.text(lang))?;
        }
    }
    Ok(())
}

/// Reads every language's folder. What cannot be used is left out, and added to `faults`.
pub fn read(
    data: &Path,
    faults: &mut Vec<ContentError>,
) -> Result<Vec<(Locale, Translation)>, ContentError> {
    let (root, mut read) = (data.join("locales"), Vec::<(Locale, _)>::new());
    for name in list(&root)? {
        let folder = root.join(&name);
        let refusal = match Lang::tagged(&name) {
            _ if stem(&name, &["ftl"]).is_some() => {
                "it must be in a folder named by its language's tag".to_owned()
            }
            _ if !folder.is_dir() => continue,
            None => "its name must be a language's tag, such as pt or pt-BR".to_owned(),
            Some(lang) if read.iter().any(|(it, _)| it.lang == lang) => {
                format!("another folder is for {} too", lang.code())
            }
            Some(_) if read.len() == MOST_LANGUAGES => {
                format!("there can be at most {MOST_LANGUAGES} languages")
            }
            Some(lang) => {
                let locale = Locale { lang, folder };
                let translation = read_files(&locale, faults)?;
                read.push((locale, translation));
                continue;
            }
        };
        faults.push(ContentError::new(&folder.display().to_string(), refusal));
    }
    Ok(read)
}

fn read_files(
    locale: &Locale,
    faults: &mut Vec<ContentError>,
) -> Result<Translation, ContentError> {
    let (mut translation, catalogs) = (Translation::new(locale.lang), catalogs());
    for name in list(&locale.folder)? {
        let path = locale.folder.join(&name);
        let shown = path.display().to_string();
        if path.is_dir() {
            faults.push(ContentError::new(
                &shown,
                "the files belong directly in the language's folder",
            ));
        }
        if !name.to_lowercase().contains(".ftl") {
            continue;
        }
        let stem = stem(&name, &["ftl"]).unwrap_or_default();
        let Some(catalog) = catalogs.iter().find(|it| it.name.eq_ignore_ascii_case(stem)) else {
            // Editors leave backups such as `chat.ftl~`, but Notepad adds `.txt` to the file
            // itself.
            if !stem.is_empty() || name.to_lowercase().ends_with(".txt") {
                let guess = nearest(&name, catalogs.iter().map(|it| it.name)).unwrap_or_default();
                faults.push(ContentError::new(
                    &shown,
                    format!("no file has this name; did you mean {guess}.ftl?"),
                ));
            }
            continue;
        };
        let bytes = disk::read(&path, &shown, MOST_KIB);
        match bytes
            .and_then(|bytes| decode(&bytes).ok_or_else(|| ContentError::new(&shown, NOT_TEXT)))
        {
            Ok(text) => {
                for mut finding in translation.add_file(catalog, text) {
                    let home = catalogs
                        .iter()
                        .find(|it| it.has(&finding.key) && !catalog.has(&finding.key));
                    if let Some(home) = home {
                        finding.message = format!("this key belongs in {}.ftl", home.name);
                    }
                    faults.push(locale.locate(finding));
                }
            }
            Err(fault) => faults.push(fault),
        }
    }
    Ok(translation)
}

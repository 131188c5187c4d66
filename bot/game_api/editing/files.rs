//! Reads the map files that the operator has put in one community's folder.

use std::collections::BTreeMap;
use std::path::Path;

use turnstone_render::Lang;

use super::api::Editor;
use crate::content::{list, stem};
use crate::i18n::t;

const MOST_FILES: usize = 20;

impl Editor {
    /// Reads each map in `folder`, within the data folder, as a copy by its name. The error is a
    /// sentence, which names the file from the data folder on.
    pub fn read_folder(
        &self,
        data: &Path,
        folder: &str,
        lang: Lang,
    ) -> Result<BTreeMap<String, String>, String> {
        let mut names =
            list(&data.join(folder)).map_err(|_| t!(lang, "reload-unreadable", folder = folder))?;
        names.retain(|name| stem(name, &["toml"]).is_some());
        if names.len() > MOST_FILES {
            return Err(t!(lang, "reload-too-many", folder = folder, most = MOST_FILES));
        }
        let mut copies = BTreeMap::new();
        for file in names.into_iter().map(|name| format!("{folder}/{name}")) {
            let (name, copy) =
                (self.read)(&data.join(&file), &file).map_err(|error| error.to_string())?;
            if copies.insert(name.clone(), copy).is_some() {
                return Err(t!(lang, "reload-twice", file = &file, name = &name));
            }
        }
        Ok(copies)
    }
}

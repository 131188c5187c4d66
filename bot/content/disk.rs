//! Reads and writes the operator's files, with errors that name them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use anyhow::Context;

use super::error::ContentError;

/// Reads the bytes of a file, which errors call `shown_as`.
pub fn read(path: &Path, shown_as: &str, most_kib: u64) -> Result<Vec<u8>, ContentError> {
    let unreadable =
        |cause: io::Error| ContentError::new(shown_as, format!("cannot read it: {cause}"));
    // Opening a pipe would wait for ever.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(ContentError::new(shown_as, "it is not a file"));
    }
    let (mut bytes, file) = (Vec::new(), File::open(path).map_err(unreadable)?);
    file.take(most_kib * 1024 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > most_kib * 1024 {
        return Err(ContentError::new(shown_as, format!("it is larger than {most_kib} KiB")));
    }
    Ok(bytes)
}

/// The sorted names in a folder, without the hidden files that editors and archives leave.
pub fn list(folder: &Path) -> Result<Vec<String>, ContentError> {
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

/// A file's name without its extension, if that is one of these in either case.
pub fn stem<'a>(name: &'a str, extensions: &[&str]) -> Option<&'a str> {
    let (stem, extension) = name.rsplit_once('.')?;
    extensions.iter().any(|it| it.eq_ignore_ascii_case(extension)).then_some(stem)
}

/// Writes a file unless it is there already, and prints which it did.
pub fn write_new(path: &Path, text: &str) -> anyhow::Result<()> {
    let unwritable = || format!("cannot write {}", path.display());
    path.parent().map_or(Ok(()), fs::create_dir_all).with_context(unwritable)?;
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            println!("kept   {}", path.display())
        }
        created => {
            let written = created.with_context(unwritable)?.write_all(text.as_bytes());
            // A half-written file is removed, since the next export would keep it.
            written.inspect_err(|_| drop(fs::remove_file(path))).with_context(unwritable)?;
            println!("wrote  {}", path.display());
        }
    }
    Ok(())
}

//! SQLite's files in the data folder, and the lock on that folder.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

pub(super) const SQLITE_FILE: &str = "turnstone.db";
const LOCK_FILE: &str = "turnstone.lock";

/// Where SQLite keeps the latest changes to `file`, until a clean stop.
pub(super) fn write_ahead_log(file: &Path) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

/// Makes an empty database that only this user can read.
pub(super) fn create_if_missing(file: &Path) -> Result<()> {
    if file.exists() {
        return Ok(());
    }
    // SQLite would delete a leftover log, which may hold nearly all the data of a database that was
    // moved after a kill.
    let log = write_ahead_log(file);
    if log.metadata().is_ok_and(|it| it.len() > 0) {
        bail!(
            "{} belongs to a database that is no longer beside it; move it to that database, \
             under its name plus -wal, or delete it",
            log.display()
        );
    }
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let created = options.write(true).create_new(true).open(file);
    created.map(drop).with_context(|| format!("cannot create the database {}", file.display()))
}

/// Whether another process has locked the folder.
pub(super) fn is_locked(folder: &Path) -> bool {
    let lock = File::open(folder.join(LOCK_FILE));
    lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// Creates the folder, and locks out other processes until the returned file is dropped.
pub(super) fn lock_folder(folder: &Path) -> Result<File> {
    let unusable = || format!("cannot use the data folder {}", folder.display());
    fs::create_dir_all(folder).with_context(unusable)?;
    let lock = File::create(folder.join(LOCK_FILE)).with_context(unusable)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => {
            bail!("another turnstone is using the data folder {}", folder.display())
        }
        Err(TryLockError::Error(cause)) => Err(cause).with_context(unusable),
    }
}

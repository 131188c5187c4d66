//! Loads every game's content, and makes it current only if all of it is valid.

use std::path::Path;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use super::error::ContentError;
use super::files::{ContentFiles, Manifest};
use super::folder;

type Loader<T> = fn(&ContentFiles) -> Result<T, ContentError>;
/// Makes one game's loaded content current.
type Installer = Box<dyn FnOnce() + Send>;

/// One game's files, the function that reads them, and its current content. `T::default()` must be
/// the built-in content.
pub struct GameContent<T> {
    pub(super) manifest: Manifest,
    load: Loader<T>,
    /// Empty until first use if the operator has no files for the game, and then `T::default()`.
    current: RwLock<OnceLock<Arc<T>>>,
}

impl<T: Default> GameContent<T> {
    pub const fn new(manifest: Manifest, load: Loader<T>) -> Self {
        Self { manifest, load, current: RwLock::new(OnceLock::new()) }
    }

    /// The content in use. A reload may happen between two calls, so call this once per task.
    pub fn current(&self) -> Arc<T> {
        let current = self.current.read().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(current.get_or_init(Arc::default))
    }

    /// Reads and checks the game's content, or returns `None` if the operator has no files for it.
    pub(super) fn read(&self, files: &ContentFiles) -> Result<Option<T>, ContentError> {
        let own = files.own_names(self.manifest.folder);
        if own.is_empty() {
            return Ok(None);
        }
        (self.load)(files).map(Some).map_err(|error| error.with_suspects(&own))
    }
}

/// A [`GameContent`] with its type hidden.
pub trait DynContent: Sync {
    fn manifest(&self) -> &Manifest;
    fn load(&'static self, files: &ContentFiles) -> Result<Installer, ContentError>;
}

impl<T: Default + Send + Sync> DynContent for GameContent<T> {
    fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    fn load(&'static self, files: &ContentFiles) -> Result<Installer, ContentError> {
        let loaded = self.read(files)?.map_or_else(OnceLock::new, |it| Arc::new(it).into());
        Ok(Box::new(|| *self.current.write().unwrap_or_else(PoisonError::into_inner) = loaded))
    }
}

/// Content that has passed every check, and is not current yet.
pub struct Loaded {
    installers: Vec<Installer>,
    /// How many of the operator's files were read.
    pub files: usize,
    /// Warnings about what the operator may not have meant.
    pub notes: Vec<String>,
}

impl Loaded {
    /// Makes the loaded content current in every game, and logs the warnings.
    pub fn install(self) {
        self.installers.into_iter().for_each(|install| install());
        self.notes.iter().for_each(|note| tracing::warn!("{note}"));
    }
}

/// Reads and checks these games' content in a data folder. Nothing changes until it is installed.
pub fn load(data: &Path, games: &[&'static dyn DynContent]) -> Result<Loaded, ContentError> {
    let manifests: Vec<_> = games.iter().map(|game| game.manifest()).collect();
    let files = folder::read(data, &manifests)?;
    let installers = games.iter().map(|game| game.load(&files)).collect::<Result<_, _>>()?;
    Ok(Loaded { installers, files: files.own.len(), notes: files.notes.take() })
}

/// Writes these games' built-in files to a data folder, and keeps any file that is there.
pub fn export(data: &Path, games: &[&dyn DynContent]) -> anyhow::Result<()> {
    games.iter().try_for_each(|game| folder::export(data, game.manifest()))
}

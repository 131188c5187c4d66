//! The operator's content: the built-in TOML files, overridden by those in the data folder.
//! See docs/content.md.

mod binder;
mod blame;
mod file;
mod folder;
mod games;
mod limits;
mod own;
mod places;
mod problem;
mod reload;
#[cfg(test)]
mod tests;
mod tree;
mod typed;

use std::path::Path;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use serde::de::DeserializeOwned;
use turnstone_games::raid::base::Progression;
use turnstone_games::{dbd, duel, dungeon, raid};

use self::binder::Shelf;
pub use self::folder::export;
pub use self::own::{read_location, read_map};
pub use self::problem::Problem;
pub use self::reload::Hangups;

static CURRENT: RwLock<Content> = RwLock::new(Content::built_in());

/// A game that has no file of the operator's gets its built-in content on first use.
struct Content {
    duel: OnceLock<Arc<duel::Config>>,
    dbd: OnceLock<Arc<dbd::Config>>,
    raid: OnceLock<Arc<Raids>>,
    dungeon: OnceLock<Arc<dungeon::Config>>,
}

/// The raid's content and the rules of the base, which name each other.
#[derive(Default, PartialEq)]
pub struct Raids {
    pub config: raid::Config,
    pub rules: Progression,
}

/// Content that has passed every check.
pub struct Loaded {
    content: Content,
    /// How many of the operator's files went into it.
    pub files: usize,
    /// What the operator may not have meant.
    pub notes: Vec<String>,
}

impl Content {
    const fn built_in() -> Self {
        Self {
            duel: OnceLock::new(),
            dbd: OnceLock::new(),
            raid: OnceLock::new(),
            dungeon: OnceLock::new(),
        }
    }

    fn read(shelf: &Shelf) -> Result<Self, Problem> {
        fn fill<T>(
            shelf: &Shelf,
            game: &str,
            read: fn(&Shelf) -> Result<T, Problem>,
        ) -> Result<OnceLock<Arc<T>>, Problem> {
            let files = shelf.files_of(game);
            if files.is_empty() {
                return Ok(OnceLock::new());
            }
            Ok(Arc::new(read(shelf).map_err(|problem| problem.read_with(&files))?).into())
        }
        Ok(Self {
            duel: fill(shelf, "duel", games::duel)?,
            dbd: fill(shelf, "dbd", games::dbd)?,
            raid: fill(shelf, "raid", games::raid)?,
            dungeon: fill(shelf, "dungeon", games::dungeon)?,
        })
    }
}

/// Reads and checks the content in a data folder. Nothing changes until it is installed.
pub fn load(data: &Path) -> Result<Loaded, Problem> {
    let shelf = folder::read(data)?;
    let content = Content::read(&shelf)?;
    Ok(Loaded { content, files: shelf.files.len(), notes: shelf.notes.into_inner() })
}

impl Loaded {
    /// Makes it the current content, of all games at once.
    pub fn install(self) {
        *CURRENT.write().unwrap_or_else(PoisonError::into_inner) = self.content;
        self.notes.iter().for_each(|note| tracing::warn!("{note}"));
    }
}

/// A reload may come between two calls, so one piece of work should make only one.
fn current<T: Default>(part: fn(&Content) -> &OnceLock<Arc<T>>) -> Arc<T> {
    let content = CURRENT.read().unwrap_or_else(PoisonError::into_inner);
    Arc::clone(part(&content).get_or_init(Arc::default))
}

pub fn duel() -> Arc<duel::Config> {
    current(|content| &content.duel)
}

pub fn dbd() -> Arc<dbd::Config> {
    current(|content| &content.dbd)
}

pub fn raid() -> Arc<Raids> {
    current(|content| &content.raid)
}

pub fn dungeon() -> Arc<dungeon::Config> {
    current(|content| &content.dungeon)
}

/// Reads one TOML file by itself. A refusal of `check` is put at the line and key that it speaks
/// of, which works best if it gives keys and names in backticks.
pub fn read_file<T: DeserializeOwned>(
    path: &Path,
    shown_as: &str,
    check: &dyn Fn(&T) -> Result<(), String>,
) -> Result<T, Problem> {
    let tree = file::parse(shown_as, &file::read(path, shown_as)?)?;
    let value = typed::read(&tree).map_err(|misfit| misfit.problem)?;
    blame::locate(&tree, check(&value))?;
    Ok(value)
}

//! Loads every game's content, and makes it current only if all of it is valid.

use std::path::Path;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use turnstone_games::Id;
use turnstone_render::{
    Assets, CreatureWords, Lang, Letters, Translation, install_creature_words, install_translations,
};

use super::error::{ContentError, nearest};
use super::files::{ContentFiles, Manifest};
use super::locales::{self, Locale};
use super::tree::{Node, Value};
use super::{assets, folder};

type Loader<T> = fn(&ContentFiles) -> Result<T, ContentError>;
/// Makes one game's loaded content current.
type Installer = Box<dyn FnOnce() + Send>;

/// What a game's content has that an operator can name or draw.
#[derive(Default)]
pub struct Subjects {
    /// Each folder of pictures with an id that a picture in it may have.
    pub pictures: Vec<(&'static str, String)>,
    pub creatures: Vec<CreatureWords>,
    /// The added creatures that have no name.
    pub nameless: Vec<Id>,
}

/// One game's files, the function that reads them, and its current content. `T::default()` must be
/// the built-in content.
pub struct GameContent<T> {
    pub(super) manifest: Manifest,
    load: Loader<T>,
    subjects: fn(&T) -> Subjects,
    /// Empty until first use if the operator has no files for the game, and then `T::default()`.
    current: RwLock<OnceLock<Arc<T>>>,
}

impl<T: Default> GameContent<T> {
    pub const fn new(manifest: Manifest, load: Loader<T>, subjects: fn(&T) -> Subjects) -> Self {
        Self { manifest, load, subjects, current: RwLock::new(OnceLock::new()) }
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
    /// Without `has_pictures`, the built-in content stays unparsed and has no subjects.
    fn load(
        &'static self,
        files: &ContentFiles,
        has_pictures: bool,
    ) -> Result<(Installer, Subjects), ContentError>;
}

impl<T: Default + Send + Sync> DynContent for GameContent<T> {
    fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    fn load(
        &'static self,
        files: &ContentFiles,
        has_pictures: bool,
    ) -> Result<(Installer, Subjects), ContentError> {
        let content = self.read(files)?.or_else(|| has_pictures.then(T::default));
        let subjects = content.as_ref().map(self.subjects).unwrap_or_default();
        let loaded = content.map_or_else(OnceLock::new, |it| Arc::new(it).into());
        let install = || *self.current.write().unwrap_or_else(PoisonError::into_inner) = loaded;
        Ok((Box::new(install), subjects))
    }
}

/// The operator's files, which have been checked and are not in use yet.
pub struct Loaded {
    installers: Vec<Installer>,
    creatures: Vec<CreatureWords>,
    translations: Vec<Translation>,
    assets: Assets,
    pub report: Report,
}

/// What was found in the operator's files.
pub struct Report {
    /// How many TOML files, pictures and fonts were read.
    pub files: usize,
    pub locales: Vec<Locale>,
    /// Mistakes that the bot plays around, as by leaving out a picture.
    pub faults: Vec<ContentError>,
    /// The same in the languages' folders.
    pub language_faults: Vec<ContentError>,
    /// Warnings about what the operator may not have meant.
    pub notes: Vec<String>,
    trees: Vec<Node>,
}

impl Loaded {
    /// Puts the files to use, and returns what was found in them.
    pub fn install(mut self) -> Report {
        self.installers.into_iter().for_each(|install| install());
        install_creature_words(self.creatures);
        install_translations(self.translations);
        if !self.assets.install() {
            self.report
                .notes
                .push("pictures or fonts have changed; restart the bot to show them".to_owned());
        }
        self.report
    }
}

impl Report {
    /// The first text in each content file with a letter that the installed fonts lack, and the
    /// first in a language that is not installed.
    pub fn unusable_texts(&self) -> Vec<ContentError> {
        let (letters, langs) = (Letters::default(), Lang::all());
        let lacks_letter = |node: &Node| match &node.value {
            Value::Text(text) => letters.problem(text, "").map(|problem| node.error(problem)),
            _ => None,
        };
        let lacks_language =
            |node: &Node| {
                node.get(Lang::En.code())?;
                let (tag, text) = node
                    .entries()
                    .find(|(tag, _)| langs.iter().all(|it| Some(*it) != Lang::tagged(tag)))?;
                Some(text.error(format_args!(
                    "nobody reads this, since there is no folder locales/{tag}"
                )))
            };
        let in_file = |tree: &Node| [tree.find_map(&lacks_letter), tree.find_map(&lacks_language)];
        self.trees.iter().flat_map(in_file).flatten().collect()
    }

    pub fn log(&self) {
        const MOST_LOGGED: usize = 20;
        let mut faults = self.faults.iter().chain(&self.language_faults);
        faults.by_ref().take(MOST_LOGGED).for_each(|fault| tracing::warn!("{fault}"));
        if faults.next().is_some() {
            tracing::warn!("there are more mistakes, which `turnstone check` lists");
        }
        self.notes.iter().for_each(|note| tracing::warn!("{note}"));
    }
}

/// Reads and checks all the files of a data folder. Nothing changes until they are installed.
pub fn load(data: &Path, games: &[&'static dyn DynContent]) -> Result<Loaded, ContentError> {
    let manifests: Vec<_> = games.iter().map(|game| game.manifest()).collect();
    let (files, mut faults) = (folder::read(data, &manifests)?, Vec::new());
    let assets = assets::read(data, &mut faults)?;
    let (mut installers, mut subjects) = (Vec::new(), Subjects::default());
    for game in games {
        let (installer, Subjects { pictures, creatures, nameless }) =
            game.load(&files, !assets.pictures.is_empty())?;
        installers.push(installer);
        subjects.pictures.extend(pictures);
        subjects.creatures.extend(creatures);
        for id in nameless {
            let note = "it has no `name`, so players see its id";
            files.note_at(game.manifest().folder, &["creatures", id.as_str()], note);
        }
    }
    let mut notes = files.notes.take();
    // This is only a note, because a server's own map may have such an id.
    for (folder, id) in assets.pictures.keys().filter(|key| !subjects.pictures.contains(key)) {
        let known = subjects.pictures.iter().filter(|(within, _)| within == folder);
        let guess = nearest(id, known.map(|(_, id)| id.as_str())).unwrap_or_default();
        notes.push(format!(
            "the picture {folder}/{id} shows nothing in the content; did you mean {guess}?"
        ));
    }
    faults.extend(files.faults.take());
    let mut language_faults = Vec::new();
    let (locales, translations) = locales::read(data, &mut language_faults)?.into_iter().unzip();
    let trees = Vec::from_iter(files.own.into_values());
    let files = trees.len() + assets.pictures.len() + assets.fonts.len();
    let report = Report { files, locales, faults, language_faults, notes, trees };
    Ok(Loaded { installers, creatures: subjects.creatures, translations, assets, report })
}

/// Writes these games' built-in files and the built-in languages to a data folder, and keeps any
/// file that is there.
pub fn export(data: &Path, games: &[&dyn DynContent]) -> anyhow::Result<()> {
    games.iter().try_for_each(|game| folder::export(data, game.manifest()))?;
    locales::export(data)
}

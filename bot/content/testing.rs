//! Helpers for each game's tests of its content. They never install what they load, because other
//! tests in the same process play by the built-in content.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use rand::SeedableRng;
use tempfile::TempDir;
use turnstone_games::Rng;

use super::error::ContentError;
use super::files::ContentFiles;
use super::loading::GameContent;
use super::mutation::mutate;
use super::{folder, parse};

/// How many mutations in a row one file gets. Accepted ones accumulate, so that extreme values
/// combine. A test mutates one file by default; `MUTATIONS=5000` tries more, and `MUTATIONS_SEED`
/// sets the first seed.
const TRIES_PER_FILE: u64 = 25;

/// `[file, old text, new text, key, message]`: an edit to a file, and the key and the part of the
/// message that its error must give. The error must point at the edited line.
pub type Mistake = [&'static str; 5];

/// The text of the TOML example at `index` in the operator's guide.
pub fn guide_example(index: usize) -> &'static str {
    let guide = include_str!("../../docs/content.md");
    let block = guide.split("```toml\n").nth(index + 1).unwrap();
    block.split("```").next().unwrap()
}

/// A data folder that holds these content files.
pub fn data_folder(files: &[(&str, &[u8])]) -> TempDir {
    let data = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = data.path().join("content").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    data
}

/// One game's content, with the valid files that tests start from.
pub struct Fixture<T: 'static> {
    content: &'static GameContent<T>,
    files: Vec<(&'static str, &'static str)>,
}

impl<T: Default + PartialEq> Fixture<T> {
    /// Starts from the built-in files and the `added` ones.
    pub fn new(content: &'static GameContent<T>, added: &[(&'static str, &'static str)]) -> Self {
        Self { content, files: [content.manifest.built_in, added].concat() }
    }

    pub fn text(&self, name: &str) -> &'static str {
        self.files.iter().find(|(known, _)| *known == name).unwrap().1
    }

    #[track_caller]
    pub fn edited(&self, name: &str, from: &str, to: &str) -> String {
        assert!(self.text(name).contains(from), "{name} lacks {from}");
        self.text(name).replacen(from, to, 1)
    }

    /// A file's text without `table` and its subtables.
    pub fn without_table(&self, name: &str, table: &str) -> String {
        let is_kept = |section: &&str| !section.trim_start_matches('[').starts_with(table);
        Vec::from_iter(self.text(name).split("\n[").filter(is_kept)).join("\n[")
    }

    /// Loads these files as the operator's. Returns the content and the warnings, or the error.
    pub fn load(&self, files: &[(&str, &[u8])]) -> Result<(T, Vec<String>), String> {
        let data = data_folder(files);
        let loaded = folder::read(data.path(), &[&self.content.manifest]).and_then(|files| {
            let content = self.content.read(&files)?.expect("the game's files were read");
            Ok((content, files.notes.take()))
        });
        let root = format!("{}/content/", data.path().display());
        loaded.map_err(|error| error.to_string().replace(&root, ""))
    }

    pub fn refusal(&self, name: &str, bytes: &[u8]) -> String {
        self.load(&[(name, bytes)]).err().unwrap_or_else(|| "accepted".to_owned())
    }

    /// Asserts that these files load as the built-in content, and that notes name the `keys`.
    #[track_caller]
    pub fn assert_restores(&self, files: &[(&str, &[u8])], keys: &[&str]) {
        let (content, notes) = self.load(files).unwrap();
        assert!(content == T::default());
        assert_eq!(notes.is_empty(), keys.is_empty(), "{notes:?}");
        for key in keys {
            let key = format!("`{key}`");
            assert!(notes.iter().any(|note| note.contains(&key)), "{key} in {notes:?}");
        }
    }

    #[track_caller]
    pub fn assert_export_is_built_in(&self) {
        let built_in = self.content.manifest.built_in.iter();
        let files: Vec<_> = built_in.map(|(name, text)| (*name, text.as_bytes())).collect();
        self.assert_restores(&files, &[]);
    }

    #[track_caller]
    pub fn assert_refuses(&self, mistakes: &[Mistake]) {
        let mut wrong = Vec::new();
        for &[name, from, to, key, message] in mistakes {
            let text = self.edited(name, from, to).replace('\n', "\r\n");
            let said = self.refusal(name, text.as_bytes());
            let line = self.text(name).split(from).next().unwrap().matches('\n').count() + 1;
            let place = format!("{name}, line {line}, key `{key}`: ");
            if !said.starts_with(&place) || !said.contains(message) {
                wrong.push(format!("expected {place}{message}, got {said}"));
            }
        }
        assert!(wrong.is_empty(), "{wrong:#?}");
    }

    /// Changes files at random, and asserts that each is refused or that `play` does not panic on
    /// it. `play` gets the content and the changed file's name.
    pub fn assert_mutations_are_refused_or_playable(&self, play: fn(T, &str, &mut Rng)) {
        let setting = |name| std::env::var(name).ok().map(|it| it.parse::<u64>().unwrap());
        let count = setting("MUTATIONS").unwrap_or(TRIES_PER_FILE);
        let (mut accepted, mut panics) = (0, Vec::new());
        let seeds = setting("MUTATIONS_SEED").unwrap_or(0)..;
        for seed in seeds.take((count / TRIES_PER_FILE) as usize) {
            let mut rng = Rng::seed_from_u64(seed);
            let (name, text) = self.files[seed as usize % self.files.len()];
            let mut kept = text.as_bytes().to_vec();
            for _ in 0..TRIES_PER_FILE {
                let mut text = kept.clone();
                let change = mutate(&mut text, &mut rng);
                let played = catch_unwind(AssertUnwindSafe(|| {
                    let mut files = ContentFiles::new(PathBuf::new(), &[&self.content.manifest]);
                    files.own.insert(name.to_owned(), parse::parse(name, &text)?);
                    play(self.content.read(&files)?.unwrap(), name, &mut rng);
                    Ok::<_, ContentError>(())
                }));
                match played {
                    Ok(Ok(())) => {
                        accepted += 1;
                        // A file that is cut short would leave little to change.
                        if text.len() + 200 > kept.len() {
                            kept = text;
                        }
                    }
                    Ok(Err(error)) => assert!(!error.to_string().contains('\n'), "{error}"),
                    Err(_) => panics.push(format!("seed {seed}, {name}: {change}")),
                }
            }
        }
        println!("{accepted} of {count} were accepted and played");
        assert!(panics.is_empty(), "{panics:#?}");
        assert!((count / 5..count).contains(&accepted), "both ways should be tried");
    }
}

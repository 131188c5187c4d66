//! These load content without installing it, since other tests play by the built-in one.

mod mutations;
mod refusals;

use std::fs;

use tempfile::TempDir;
use turnstone_games::{CONTENT_FILES, Id, dbd};

use super::*;

const GUIDE: &str = include_str!("../../../docs/content.md");
const EXAMPLES: [&str; 2] = ["raid/locations/school.toml", "dbd/maps/village.toml"];

/// The built-in files, and the guide's examples.
fn originals() -> impl Iterator<Item = (&'static str, &'static str)> {
    let blocks = GUIDE.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next());
    CONTENT_FILES.iter().copied().chain(EXAMPLES.into_iter().zip(blocks))
}

fn original(name: &str) -> &'static str {
    originals().find(|(known, _)| *known == name).unwrap().1
}

#[track_caller]
fn edited(name: &str, from: &str, to: &str) -> String {
    assert!(original(name).contains(from), "{name} lacks {from}");
    original(name).replacen(from, to, 1)
}

fn load_files(files: &[(&str, &[u8])]) -> Result<Loaded, String> {
    let data = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = data.path().join("content").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let folder = format!("{}/content/", data.path().display());
    load(data.path()).map_err(|problem| problem.to_string().replace(&folder, ""))
}

fn is_built_in<T: Default + PartialEq>(part: &OnceLock<Arc<T>>) -> bool {
    **part.get().expect("the game's files were read") == T::default()
}

#[test]
fn the_exported_files_are_the_built_in_content_however_an_editor_saved_them() {
    let savers: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for save in savers {
        let saved: Vec<_> = CONTENT_FILES.iter().map(|(name, text)| (*name, save(text))).collect();
        let files: Vec<_> = saved.iter().map(|(name, bytes)| (*name, &bytes[..])).collect();
        let Loaded { content, files, notes } = load_files(&files).unwrap();
        assert_eq!((files, notes), (CONTENT_FILES.len(), vec![]));
        assert!(is_built_in(&content.duel) && is_built_in(&content.dbd));
        assert!(is_built_in(&content.raid) && is_built_in(&content.dungeon));
    }
}

#[test]
fn a_file_from_before_a_key_a_perk_or_a_creature_was_added_still_loads() {
    let creatures = original("raid/creatures.toml");
    let (start, rest) = creatures.split_once("[creatures.clinger]").unwrap();
    let without_clinger = format!("{start}{}", &rest[rest.find("\n[").unwrap()..]);
    let loaded = load_files(&[
        ("dbd/settings.toml", edited("dbd/settings.toml", "fake = [0, -12, 12]", "").as_bytes()),
        ("dbd/perks.toml", edited("dbd/perks.toml", "deadlock = { seconds = 30 }", "").as_bytes()),
        ("duel/settings.toml", b"health = 100"),
        ("raid/creatures.toml", without_clinger.as_bytes()),
    ]);
    let Loaded { content, notes, .. } = loaded.unwrap();
    assert!(is_built_in(&content.dbd) && is_built_in(&content.duel) && is_built_in(&content.raid));
    for key in ["`chase.table.fake`", "`perks.deadlock`", "`builds`", "`creatures.clinger`"] {
        assert!(notes.iter().any(|note| note.contains(key)), "{key} in {notes:?}");
    }
}

#[test]
fn what_the_operator_deletes_from_a_roster_or_an_entry_is_gone() {
    let loaded = load_files(&[
        ("raid/base.toml", edited("raid/base.toml", "gym =", "# gym =").as_bytes()),
        ("dbd/items.toml", edited("dbd/items.toml", "3000, uses = 1 }", "3000 }").as_bytes()),
        ("dbd/.#items.toml", b"an editor's lock"),
        ("dbd/loot.toml.txt", b"as Notepad names it"),
    ]);
    let Loaded { content, notes, .. } = loaded.unwrap();
    let upgrades = &content.raid.get().unwrap().rules.upgrades;
    assert!(upgrades.len() == 11 && !upgrades.contains_key(&"gym".parse::<Id>().unwrap()));
    assert_eq!(content.dbd.get().unwrap().item(dbd::Item::MedKit).uses, None);
    assert!(
        matches!(&notes[..], [note] if note.contains("loot.toml.txt is not read")),
        "{notes:?}"
    );
}

#[test]
fn one_file_is_read_by_itself_and_its_check_gets_a_line() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("copy");
    let read = |hatch| {
        fs::write(&path, edited("dbd/maps/farm.toml", "hatch = \"silo\"", hatch)).unwrap();
        let check = |map: &dbd::Map| map.layout().map(drop).map_err(|why| why.to_string());
        read_file(&path, "farm.toml", &check).map_err(|problem| problem.to_string())
    };
    assert_eq!(read("hatch = \"pond\"").unwrap().hatch, "pond");
    assert_eq!(
        read("hatch = \"moon\"").unwrap_err(),
        "farm.toml, line 52, key `hatch`: `hatch` names `moon`, which is not a zone"
    );
}

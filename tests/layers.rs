//! Reads the source of `bot/`, and checks that its imports go one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The modules from the top down. Each may import only those after it.
const LAYERS: &[&str] = &[
    "cli",
    "platforms",
    "commands",
    "workers",
    "screens",
    "community",
    "host",
    "settings",
    "games",
    "game_api",
    "runtime",
    "store",
    "content",
    "model",
    "chat",
    "i18n",
    "time",
];

struct Source {
    /// The module's path from the crate's root. A catalogue's ends in its file's name.
    module: Vec<String>,
    /// The text without tests.
    text: String,
}

fn sources() -> Vec<Source> {
    let mut found = Vec::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("bot"), &[], &mut found);
    found.retain(|source| source.module != ["lib"] && source.module != ["main"]);
    found
}

fn read_folder(folder: &Path, parent: &[String], found: &mut Vec<Source>) {
    let declarations = fs::read_to_string(folder.join("mod.rs")).unwrap_or_default();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let is_test =
            |visibility| declarations.contains(&format!("(test)]\n{visibility}mod {name};"));
        if is_test("") || is_test("pub ") {
            continue;
        }
        let mut module = parent.to_vec();
        module.extend((name != "mod").then(|| name.to_owned()));
        if path.is_dir() {
            read_folder(&path, &module, found);
        } else {
            found.push(Source { module, text: without_tests(&fs::read_to_string(&path).unwrap()) });
        }
    }
}

fn without_tests(text: &str) -> String {
    let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut parts = text.split("#[cfg(test)]\n");
    let first = parts.next();
    let rest = parts.map(|part| part.split_once('\n').unwrap().1);
    first.into_iter().chain(rest).collect()
}

/// Each path in the source that starts with `crate`, `super` or `self`, from the crate's root.
fn paths(source: &Source) -> Vec<Vec<String>> {
    let code = source.text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code: String = code.collect::<Vec<_>>().join(" ").replace("{ ", "{");
    let is_in_path = |sign: char| sign.is_alphanumeric() || "_:".contains(sign);
    let mut written = Vec::new();
    let mut rest = code.as_str();
    while let Some(start) = rest.find(is_in_path) {
        let end = rest[start..].find(|sign| !is_in_path(sign)).map_or(rest.len(), |it| start + it);
        let path = &rest[start..end];
        rest = &rest[end..];
        match rest.strip_prefix('{').filter(|_| path.ends_with("::")) {
            Some(list) => {
                let names = list[..list.find('}').unwrap()].split(',');
                written.extend(names.map(|name| format!("{path}{}", name.trim())));
            }
            None => written.push(path.to_owned()),
        }
    }
    written.iter().filter_map(|path| resolve(&source.module, path)).collect()
}

fn resolve(module: &[String], path: &str) -> Option<Vec<String>> {
    let (first, _) = path.split_once("::")?;
    let mut resolved = match first {
        "crate" => Vec::new(),
        "super" | "self" => module.to_vec(),
        _ => return None,
    };
    for part in path.split("::") {
        match part {
            "crate" | "self" => {}
            "super" => drop(resolved.pop()),
            name => resolved.push(name.to_owned()),
        }
    }
    Some(resolved)
}

#[test]
fn a_module_imports_only_the_layers_below_it() {
    let depth = |name: &str| {
        LAYERS.iter().position(|it| *it == name).unwrap_or_else(|| panic!("{name} has no layer"))
    };
    let mut upward = BTreeSet::new();
    for source in sources() {
        for path in paths(&source) {
            // Only `main` may import the games. The rest reach them through the registry.
            let is_a_game = path[0] == "games" && source.module[0] != "games";
            if depth(&path[0]) < depth(&source.module[0]) || is_a_game {
                upward.insert(format!("{} -> {}", source.module.join("::"), path.join("::")));
            }
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn the_files_of_the_games_and_their_editors_import_each_other_one_way() {
    let mut sources = sources();
    sources.retain(|it| it.module[0] == "games" || it.module.contains(&"editing".to_owned()));
    let modules: BTreeSet<_> = sources.iter().map(|source| &source.module[..]).collect();
    let mut imports = BTreeMap::new();
    for source in &sources {
        let file_of = |path: Vec<String>| {
            (1..=path.len()).rev().find_map(|length| modules.get(&path[..length]).copied())
        };
        let children = modules.iter().copied().filter(|it| it.starts_with(&source.module));
        let mut imported: BTreeSet<_> =
            paths(source).into_iter().filter_map(file_of).chain(children).collect();
        imported.remove(&source.module[..]);
        imports.insert(&source.module[..], imported);
    }
    // Taking out each file that imports no remaining one leaves only cycles, and what imports them.
    while let Some((&leaf, _)) = imports.iter().find(|(_, imported)| imported.is_empty()) {
        imports.remove(leaf);
        imports.values_mut().for_each(|imported| _ = imported.remove(leaf));
    }
    assert!(imports.is_empty(), "{imports:?}");
}

#[test]
fn only_the_registry_names_a_game_outside_its_folder() {
    let sources = sources();
    let game_of =
        |source: &Source| source.module.get(1).filter(|_| source.module[0] == "games").cloned();
    let games: BTreeSet<_> = sources.iter().filter_map(game_of).collect();
    assert!(games.len() >= 4, "{games:?}");
    for source in sources.iter().filter(|source| source.module != ["games"]) {
        let text = source.text.to_lowercase();
        let mut words = text.split(|sign: char| !sign.is_alphabetic());
        let other =
            words.find(|word| games.contains(*word) && game_of(source).as_deref() != Some(word));
        assert_eq!(other, None, "in {}", source.module.join("::"));
    }
}

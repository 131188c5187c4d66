//! Loads the dungeon's content, and checks that a run with every kit can start from it.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use turnstone_games::Game;
use turnstone_games::dungeon::{CONTENT_FILES, Config, Content, Entrant, Kit, Run};
use turnstone_render::dungeon::is_built_in_creature;
use turnstone_render::{CreatureWords, DUNGEON_CREATURES};

use crate::content::{
    ContentError, ContentFiles, GameContent, Manifest, Subjects, check_creature, check_starts,
};

pub static CONTENT: GameContent<Config> = GameContent::new(
    Manifest { folder: "dungeon", built_in: CONTENT_FILES, open_folders: &[] },
    load,
    subjects,
);

const NAMES: [&str; 9] = [
    "settings",
    "kits",
    "creatures",
    "items",
    "artifacts",
    "talents",
    "regions",
    "events",
    "career",
];
/// The tables whose entries the operator chooses.
const ROSTERS: [&str; 8] =
    ["creatures", "items", "artifacts", "aspects", "talents", "regions", "events", "feats"];

pub fn current() -> Arc<Config> {
    CONTENT.current()
}

fn subjects(Config { content, .. }: &Config) -> Subjects {
    let creatures = Vec::from_iter(creature_words(content));
    let nameless = creatures.iter().filter(|it| it.name.is_none() && !is_built_in_creature(it.id));
    Subjects {
        pictures: creatures.iter().map(|it| (DUNGEON_CREATURES, it.id.to_string())).collect(),
        nameless: nameless.map(|it| it.id).collect(),
        creatures,
    }
}

fn creature_words(content: &Content) -> impl Iterator<Item = CreatureWords> {
    content.creatures.iter().map(|(&id, it)| CreatureWords {
        game: Run::ID,
        id,
        name: it.name.clone(),
        lore: it.lore.clone(),
        attack_names: it.attack_names.clone(),
    })
}

fn load(files: &ContentFiles) -> Result<Config, ContentError> {
    let config =
        |content: &Content| Config { content: Arc::new(content.clone()), ..Config::default() };
    let overlay = files.merged("dungeon", &NAMES)?;
    let overlay = overlay.with_defaults(&ROSTERS);
    let content = overlay.read_checked(&[], &|content: &mut Content| {
        creature_words(content).try_for_each(check_creature)?;
        let party = Kit::ALL.map(|kit| Entrant { kit, ..Entrant::default() });
        check_starts::<Run>(Config { party: party.into(), ..config(content) }, Kit::ALL.len() as u8)
            .map_err(|error| error.relative_to("content"))
    })?;
    Ok(config(&content))
}

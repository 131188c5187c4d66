//! Loads the dungeon's content, and checks that a run with every kit can start from it.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use turnstone_games::Game;
use turnstone_games::dungeon::{CONTENT_FILES, Config, Content, Entrant, Kit, Run};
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

fn subjects(config: &Config) -> Subjects {
    let creatures = &config.content.creatures;
    let words = creatures.iter().map(|(&id, it)| CreatureWords {
        game: Run::ID,
        id,
        name: it.name.clone(),
        lore: it.lore.clone(),
        attack_names: it.attack_names.clone(),
    });
    Subjects {
        pictures: creatures.keys().map(|id| (DUNGEON_CREATURES, id.to_string())).collect(),
        creatures: words.collect(),
    }
}

fn load(files: &ContentFiles) -> Result<Config, ContentError> {
    let config =
        |content: &Content| Config { content: Arc::new(content.clone()), ..Config::default() };
    let overlay = files.merged("dungeon", &NAMES)?;
    let overlay = overlay.with_defaults(&ROSTERS);
    let content = overlay.read_checked(&[], &|content: &mut Content| {
        for (&id, creature) in &content.creatures {
            check_creature(
                id,
                creature.name.as_ref(),
                creature.lore.as_ref(),
                &creature.attack_names,
            )?;
        }
        let party = Kit::ALL.map(|kit| Entrant { kit, ..Entrant::default() });
        check_starts::<Run>(Config { party: party.into(), ..config(content) }, Kit::ALL.len() as u8)
            .map_err(|error| error.relative_to("content"))
    })?;
    Ok(config(&content))
}

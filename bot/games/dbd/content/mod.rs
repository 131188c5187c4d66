//! Loads the trial's content, and checks that a trial can start on every map.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use turnstone_games::dbd::{CONTENT_FILES, Config, Landmark, Map, Trial};
use turnstone_games::{Id, SetupError, ensure};
use turnstone_render::TRIAL_PLACES;
use turnstone_render::dbd::PLACES;

use crate::content::{
    ContentError, ContentFiles, GameContent, Manifest, Overlay, Subjects, check_known, check_name,
    check_starts,
};

pub const MAPS_FOLDER: &str = "dbd/maps";
const MOST_MAPS: usize = 25;

/// The titles and art of a map's zones, by zone key.
pub type Places = BTreeMap<String, Landmark>;

pub static CONTENT: GameContent<Config> = GameContent::new(
    Manifest { folder: "dbd", built_in: CONTENT_FILES, open_folders: &[(MAPS_FOLDER, MOST_MAPS)] },
    load,
    subjects,
);

pub fn current() -> Arc<Config> {
    CONTENT.current()
}

fn subjects(config: &Config) -> Subjects {
    let keys =
        config.maps.iter().flat_map(|map| &map.zones).map(|zone| zone.key.as_str()).chain(PLACES);
    Subjects {
        pictures: keys.map(|key| (TRIAL_PLACES, key.to_owned())).collect(),
        ..Subjects::default()
    }
}

fn load(files: &ContentFiles) -> Result<Config, ContentError> {
    let mut map_files = files.each_in(MAPS_FOLDER);
    let (mut maps, mut places) = (Vec::new(), BTreeMap::new());
    for file in &mut map_files {
        let (map, own_places) = read_map(file, &maps)?;
        places.extend(own_places.map(|own| (map.name.clone(), own)));
        maps.push(map);
    }
    let overlay =
        files.merged("dbd", &["settings", "perks", "items", "loot", "killers", "shop"])?;
    let lists = [("maps", &map_files[..]), ("places", &[])];
    overlay.with_defaults(&["loot"]).read_checked(&lists, &|config: &mut Config| {
        (config.maps, config.places) = (maps.clone(), places.clone());
        config.check()?;
        maps.iter().try_for_each(|map| {
            let mut config = config.clone();
            config.map.clone_from(&map.name);
            check_starts::<Trial>(config, 5)
        })
    })
}

/// Reads a community's own map, which has the same keys and limits as one of the operator's.
pub fn read_own_map(path: &Path, shown_as: &str) -> Result<(Map, Places), ContentError> {
    let mut file = Overlay::open(path, shown_as)?;
    let (map, places) = read_map(&mut file, &[])?;
    // The number of generators depends on the community's settings, so it is checked later.
    let mut config = Config::clone(&current());
    config.total_generators = 1;
    file.locate(config.check_map(&map))?;
    Ok((map, places.unwrap_or_default()))
}

/// Reads a map's file. Its `places` are kept apart from the map, since admins cannot edit them.
fn read_map(file: &mut Overlay, earlier: &[Map]) -> Result<(Map, Option<Places>), ContentError> {
    let places_table = file.take("places");
    let map = file.read()?;
    file.locate(check_map_name(&map, earlier))?;
    let Some(mut table) = places_table else { return Ok((map, None)) };
    let places = table.read()?;
    table.locate(check_places(&places, &map))?;
    Ok((map, Some(places)))
}

fn check_map_name(Map { name, title, .. }: &Map, earlier: &[Map]) -> Result<(), SetupError> {
    name.parse::<Id>().map_err(|why| SetupError::at("name", why))?;
    let is_free = name != Config::RANDOM_MAP && earlier.iter().all(|it| it.name != *name);
    ensure!(is_free, "name" => "`name` must be the map's own, and `{name}` is taken");
    title.iter().try_for_each(|title| check_name("title", title))
}

fn check_places(places: &Places, map: &Map) -> Result<(), SetupError> {
    let zones: Vec<_> = map.zones.iter().map(|zone| zone.key.as_str()).collect();
    for (key, place) in places {
        // An unknown key may hold dots, which must not split the path.
        check_known(key, key, &zones)
            .map_err(|error| SetupError { path: vec![key.clone()], ..error })?;
        check_name(&format!("{key}.title"), &place.title)?;
        place.at.iter().try_for_each(|at| check_name(&format!("{key}.at"), at))?;
        place
            .look
            .iter()
            .try_for_each(|look| check_known(&format!("{key}.look"), look, &PLACES))?;
    }
    Ok(())
}

//! Limits that chat adds to the raid's content: ids must be unambiguous, and lists must fit the
//! buttons and captions.

use turnstone_games::raid::base::Progression;
use turnstone_games::raid::{Config, Location};
use turnstone_games::{Id, SetupError, ensure};

use crate::content::{check_known, check_name, check_text};
use crate::games::raid::plan_words::is_plan_word;

type Checked = Result<(), SetupError>;

/// The variations' buttons must fit one row on Discord.
const MOST_VARIATIONS: usize = 5;
/// The upgrades must fit one page of the base's picture.
const MOST_UPGRADES: usize = 14;

/// Checks a location's ids and words. `earlier` are the locations that were read before it.
pub fn check_location(site: &Location, earlier: &[Location]) -> Checked {
    // A raid is chosen by a few words in any order, so no word may have two meanings.
    let is_taken = |id: Id| is_plan_word(id.as_str()) || earlier.iter().any(|it| it.id == id);
    let is_variation = earlier.iter().flat_map(|it| &it.variations).any(|it| it.id == site.id);
    check_unique("id", "location", site.id, is_taken(site.id) || is_variation)?;
    let count = site.variations.len();
    ensure!(count <= MOST_VARIATIONS, "variations" => "`variations` holds at most {MOST_VARIATIONS}");
    for (index, id) in site.variations.iter().map(|it| it.id).enumerate() {
        let is_repeated = id == site.id || site.variations[..index].iter().any(|it| it.id == id);
        let key = format!("variations.{index}.id");
        check_unique(&key, "variation", id, is_taken(id) || is_repeated)?;
    }
    for (index, place) in site.sectors.iter().enumerate() {
        let is_repeated = site.sectors[..index].iter().any(|it| it.id == place.id);
        check_unique(&format!("sectors.{index}.id"), "sector", place.id, is_repeated)?;
    }
    check_name("title", &site.title)?;
    check_text("lore", &site.lore)?;
    site.names.iter().try_for_each(|(id, name)| check_name(&format!("names.{id}"), name))?;
    site.texts.iter().try_for_each(|(id, text)| check_text(&format!("texts.{id}"), text))
}

/// Checks that the picture has a place for each sector where the file puts it.
pub fn check_spots(site: &Location) -> Checked {
    let Some((index, other)) = site.shared_spot() else { return Ok(()) };
    let why =
        format!("`{}` is at the same spot as `{other}`, and open with it", site.sectors[index].id);
    Err(SetupError::at(format!("sectors.{index}.at"), why))
}

fn check_unique(key: &str, noun: &str, id: Id, is_taken: bool) -> Checked {
    ensure!(!is_taken, key => "`{key}` must be the {noun}'s own, and `{id}` is taken");
    Ok(())
}

/// Checks that a location's `look`, `names` and `texts` are about things that exist.
pub fn check_references(site: &Location, config: &Config) -> Checked {
    if let Some(look) = site.look {
        let built_in = Config::default().locations;
        let looks: Vec<_> = built_in.iter().map(|it| it.id.as_str()).collect();
        check_known("look", look.as_str(), &looks)?;
    }
    let ids = site.variations.iter().map(|it| &it.id).chain([&site.drop]);
    let mut known: Vec<_> = ids.map(Id::as_str).collect();
    site.texts
        .keys()
        .try_for_each(|id| check_known(&format!("texts.{id}"), id.as_str(), &known))?;

    let switches: Vec<_> = site.switch_names().collect();
    let specials = config.creatures.values().flat_map(|it| &it.specials).map(|it| &it.name);
    let gear = config.weapons.keys().chain(config.artifacts.keys()).chain(config.upgrades.keys());
    let places = site.sectors.iter().flat_map(|place| [&place.id, &place.area]);
    let things = places.chain(&switches).chain(config.creatures.keys()).chain(specials).chain(gear);
    known.extend(things.map(Id::as_str));
    let in_families = config.families.values().flat_map(|family| family.upgrades.keys());
    let builds = config.families.keys().chain(config.roles.keys()).chain(config.abilities.keys());
    known.extend(in_families.chain(builds).chain(config.twists.keys()).map(Id::as_str));
    site.names.keys().try_for_each(|id| check_known(&format!("names.{id}"), id.as_str(), &known))
}

/// Checks that a community's copy can be played in place of one of the operator's locations. The
/// ids must match, because a lobby offers the operator's locations and variations.
pub fn check_replacement(site: &Location, config: &Config) -> Checked {
    let Some(original) = config.locations.iter().find(|original| original.id == site.id) else {
        let why =
            format!("`id` must be that of one of the bot's locations, and `{}` is not", site.id);
        return Err(SetupError::at("id", why));
    };
    let ids = |site: &Location| Vec::from_iter(site.variations.iter().map(|it| it.id.to_string()));
    ensure!(
        ids(site) == ids(original),
        "variations" => "`variations` must be these; in order: {}", ids(original).join(", ")
    );
    config.check_location(site)
}

pub fn check_base(rules: &Progression) -> Checked {
    let count = rules.upgrades.len();
    ensure!(count <= MOST_UPGRADES, "upgrades" => "`upgrades` holds at most {MOST_UPGRADES}");
    Ok(())
}

//! What chat asks of content, beyond the games' own rules: names that tell things apart, and no
//! more of them than buttons and captions hold.

use std::collections::BTreeMap;

use turnstone_games::dbd::{self, Landmark, Map};
use turnstone_games::raid::base::Progression;
use turnstone_games::raid::{self, Location};
use turnstone_games::{Id, Words};
use turnstone_render::dbd::PLACES;

use super::problem::nearest;
use crate::games::is_plan_word;

type Checked = Result<(), String>;

/// One row of buttons on Discord.
const MOST_VARIATIONS: usize = 5;
/// One page of the base's picture.
const MOST_UPGRADES: usize = 14;
const LONGEST_NAME: usize = 40;
const LONGEST_TEXT: usize = 300;

fn require(holds: bool, cause: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(cause()) }
}

fn fits(key: &str, words: &Words, most: usize) -> Checked {
    [("en", &words.en), ("ru", &words.ru)].into_iter().try_for_each(|(lang, text)| {
        let length = text.trim().chars().count();
        require((1..=most).contains(&length), || {
            format!("`{key}.{lang}` must have 1 to {most} characters")
        })
    })
}

fn one_of(key: &str, name: &str, known: &[&str]) -> Checked {
    require(known.contains(&name), || {
        let guess = nearest(name, known.iter().copied()).unwrap_or_default();
        format!("`{key}`: there is nothing called `{name}`; did you mean `{guess}`?")
    })
}

pub fn map(map: &Map, earlier: &[Map]) -> Checked {
    let name = &map.name;
    name.parse::<Id>().map_err(|why| format!("`name`: {why}"))?;
    let is_free = name != dbd::Config::RANDOM_MAP && earlier.iter().all(|it| it.name != *name);
    require(is_free, || format!("`name` must be the map's own, and `{name}` is taken"))
}

pub fn places(places: &BTreeMap<String, Landmark>, map: &Map) -> Checked {
    let zones: Vec<_> = map.zones.iter().map(|zone| zone.key.as_str()).collect();
    for (key, place) in places {
        one_of(key, key, &zones)?;
        fits(&format!("{key}.title"), &place.title, LONGEST_NAME)?;
        place.at.iter().try_for_each(|at| fits(&format!("{key}.at"), at, LONGEST_NAME))?;
        place.look.iter().try_for_each(|look| one_of(&format!("{key}.look"), look, &PLACES))?;
    }
    Ok(())
}

pub fn location(site: &Location, earlier: &[Location]) -> Checked {
    // A raid is chosen by a few words in any order, so no two may mean different things.
    let is_taken = |id: Id| is_plan_word(id.as_str()) || earlier.iter().any(|it| it.id == id);
    let is_variation = earlier.iter().flat_map(|it| &it.variations).any(|it| it.id == site.id);
    require(!is_taken(site.id) && !is_variation, || {
        format!("`id` must be the location's own, and `{}` is taken", site.id)
    })?;
    require(site.variations.len() <= MOST_VARIATIONS, || {
        format!("`variations` holds at most {MOST_VARIATIONS}")
    })?;
    for (index, id) in site.variations.iter().map(|it| it.id).enumerate() {
        let is_twin = id == site.id || site.variations[..index].iter().any(|it| it.id == id);
        require(!is_taken(id) && !is_twin, || {
            format!("`variations.{index}.id` must be the variation's own, and `{id}` is taken")
        })?;
    }
    for (index, place) in site.sectors.iter().enumerate() {
        require(site.sectors[..index].iter().all(|it| it.id != place.id), || {
            format!("`sectors.{index}.id` must be the sector's own, and `{}` is taken", place.id)
        })?;
    }
    fits("title", &site.title, LONGEST_NAME)?;
    fits("lore", &site.lore, LONGEST_TEXT)?;
    site.names.iter().try_for_each(|(id, it)| fits(&format!("names.{id}"), it, LONGEST_NAME))?;
    site.texts.iter().try_for_each(|(id, it)| fits(&format!("texts.{id}"), it, LONGEST_TEXT))
}

/// That its `look`, `names` and `texts` are about things that exist.
pub fn location_among(site: &Location, config: &raid::Config) -> Checked {
    if let Some(look) = site.look {
        let built_in = raid::Config::default().locations;
        let looks: Vec<_> = built_in.iter().map(|it| it.id.as_str()).collect();
        one_of("look", look.as_str(), &looks)?;
    }
    let ids = site.variations.iter().map(|it| &it.id).chain([&site.drop]);
    let mut known: Vec<_> = ids.map(Id::as_str).collect();
    site.texts.keys().try_for_each(|id| one_of(&format!("texts.{id}"), id.as_str(), &known))?;

    let switches: Vec<_> = site.switch_names().collect();
    let specials = config.creatures.values().flat_map(|it| &it.specials).map(|it| &it.name);
    let gear = config.weapons.keys().chain(config.artifacts.keys()).chain(config.upgrades.keys());
    let places = site.sectors.iter().flat_map(|place| [&place.id, &place.area]);
    let things = places.chain(&switches).chain(config.creatures.keys()).chain(specials).chain(gear);
    known.extend(things.map(Id::as_str));
    site.names.keys().try_for_each(|id| one_of(&format!("names.{id}"), id.as_str(), &known))
}

pub fn base(rules: &Progression) -> Checked {
    require(rules.upgrades.len() <= MOST_UPGRADES, || {
        format!("`upgrades` holds at most {MOST_UPGRADES}")
    })
}

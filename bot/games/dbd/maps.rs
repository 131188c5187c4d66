//! A community's copies of maps: which are played, and whether they can be.

use std::path::Path;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use turnstone_games::dbd::{Config, Layout, Map, MapFault};
use turnstone_games::{Rng, configure};
use turnstone_render::Lang;
use turnstone_render::dbd::{map_name, zone_name};

use super::content::{self, Places};
use super::settings::{MAX_PLAYERS, MIN_PLAYERS, TABLE};
use crate::chat::disable_mentions;
use crate::content::ContentError;
use crate::game_api::setting::changed_rules;
use crate::game_api::{CopyUse, Named, NamedCopy, json};
use crate::i18n::t;
use crate::model::{Community, Copies};

/// A map with the titles of its zones. A community's copy is stored in this form.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TitledMap {
    pub map: Map,
    #[serde(default)]
    places: Places,
}

impl TitledMap {
    /// Finds the community's copy of a map, or else the operator's map.
    pub fn find(name: &str, config: &Config, copies: &Copies) -> Option<Self> {
        let copy = copies.get(name).and_then(|copy| serde_json::from_str(copy).ok());
        copy.or_else(|| {
            let map = config.maps.iter().find(|map| map.name == name)?.clone();
            Some(Self { map, places: config.places.get(name).cloned().unwrap_or_default() })
        })
    }

    pub fn title(&self, lang: Lang) -> String {
        map_name(&self.map.name, self.map.title.as_ref(), lang)
    }

    pub fn layout(&self, lang: Lang) -> Result<Layout, String> {
        let zone = |key: &str| zone_name(key, &self.places, lang);
        let mut layout = self.map.layout().map_err(|error| match error.fault {
            MapFault::Repeated { key, .. } => t!(lang, "map-zone-taken", zone = &zone(&key)),
            MapFault::SharedSpawn(key) => t!(lang, "map-shared-spawn", zone = &zone(&key)),
            other => self.unfit(&other.to_string(), lang),
        })?;
        layout.places.clone_from(&self.places);
        Ok(layout)
    }

    pub fn zones(&self) -> Vec<Named> {
        let named = |key: &str| Named::new(key, &|lang| zone_name(key, &self.places, lang));
        self.map.zones.iter().map(|cell| named(&cell.key)).collect()
    }

    /// Why a trial with these rules could not be played on this map.
    pub fn problem(&self, rules: &Config, lang: Lang) -> Option<String> {
        let (sites, needed) = (self.map.generators.len(), usize::from(rules.total_generators));
        if let Err(reason) = self.layout(lang) {
            return Some(reason);
        }
        if sites < needed {
            let map = self.title(lang);
            return Some(t!(
                lang,
                "map-few-generators",
                map = &map,
                sites = sites,
                needed = needed
            ));
        }
        // A clash between the generator settings is not the map's fault, so it is ruled out here.
        let mut trial = self.played_with(rules);
        trial.required_generators = 1;
        trial.check().err().map(|cause| self.unfit(&cause.to_string(), lang))
    }

    fn unfit(&self, cause: &str, lang: Lang) -> String {
        t!(lang, "copy-unfit", name = &self.title(lang), cause = &disable_mentions(cause))
    }

    fn played_with(&self, rules: &Config) -> Config {
        let (mut config, name) = (rules.clone(), &self.map.name);
        config.map.clone_from(name);
        config.maps = vec![self.map.clone()];
        config.places.clear();
        config
            .places
            .extend((!self.places.is_empty()).then(|| (name.clone(), self.places.clone())));
        config
    }
}

/// The operator's content with the community's settings applied.
pub fn rules_of(community: &Community) -> Config {
    let mut config = Config::clone(&content::current());
    for (path, value) in changed_rules(TABLE, &community.settings) {
        // A stored value was checked when it was set, and a trial's start reports a bad one.
        _ = configure(&mut config, path, value);
    }
    config
}

/// The names of the operator's maps, and then those of the community's other maps.
pub fn names<'a>(config: &'a Config, copies: &'a Copies) -> Vec<&'a str> {
    let mut names: Vec<_> = config.maps.iter().map(|map| map.name.as_str()).collect();
    let own: Vec<_> = copies.names().into_iter().filter(|name| !names.contains(name)).collect();
    names.extend(own);
    names
}

/// The names of the maps that the settings let a trial be played on.
fn in_play<'a>(config: &'a Config, copies: &'a Copies) -> Vec<&'a str> {
    let mut names = names(config, copies);
    names.retain(|name| [Config::RANDOM_MAP, name].contains(&config.map.as_str()));
    names
}

pub fn places(copies: &Copies) -> Vec<Named> {
    let config = content::current();
    let named = |name| {
        let titled = TitledMap::find(name, &config, copies);
        let title = titled.as_ref().and_then(|it| it.map.title.as_ref());
        Named::new(name, &|lang| map_name(name, title, lang))
    };
    names(&config, copies).into_iter().map(named).collect()
}

/// Each reason why a trial could not start with these settings and copies.
pub fn problems(community: &Community, copies: &Copies, lang: Lang) -> Vec<String> {
    let (rules, mut problems) = (rules_of(community), Vec::new());
    let players = MIN_PLAYERS.number(community).zip(MAX_PLAYERS.number(community));
    if let Some((min, max)) = players.filter(|(min, max)| min > max) {
        problems.push(t!(lang, "clash-players", min = min, max = max));
    }
    let (required, total) = (rules.required_generators, rules.total_generators);
    if required > total {
        problems.push(t!(lang, "clash-generators", required = required, total = total));
    }
    let played = in_play(&rules, copies);
    if played.is_empty() {
        problems.push(t!(lang, "clash-map", map = &rules.map));
    }
    let titled_maps = played.into_iter().filter_map(|name| TitledMap::find(name, &rules, copies));
    problems.extend(titled_maps.filter_map(|titled| titled.problem(&rules, lang)));
    problems
}

/// Puts the community's copy of the map to be played into the config. If there are any copies, the
/// map is drawn here and not by the trial, so that only a trial on a copy counts as custom.
pub fn use_copy(config: &mut Config, copies: &Copies, rng: &mut Rng) -> CopyUse {
    let drawn = in_play(config, copies).choose(rng).map(|name| (*name).to_owned());
    // The operator has removed the map that the admins chose.
    if drawn.is_none() {
        return CopyUse::Skipped(std::mem::replace(&mut config.map, Config::RANDOM_MAP.to_owned()));
    }
    let Some(name) = drawn.filter(|_| !copies.names().is_empty()) else { return CopyUse::Nothing };
    let copy = copies.get(&name).map(serde_json::from_str::<TitledMap>);
    let copy_use = match copy.map(|titled| titled.map(|titled| titled.played_with(config))) {
        Some(Ok(own)) if own.check().is_ok() => {
            *config = own;
            return CopyUse::Copy;
        }
        Some(_) => CopyUse::Skipped(name.clone()),
        None => CopyUse::Nothing,
    };
    let is_the_operator_s = config.maps.iter().any(|map| map.name == name);
    config.map = if is_the_operator_s { name } else { Config::RANDOM_MAP.to_owned() };
    copy_use
}

/// Reads a community's map file into the copy that is stored.
pub fn read(path: &Path, shown_as: &str) -> Result<NamedCopy, ContentError> {
    let (map, places) = content::read_own_map(path, shown_as)?;
    Ok((map.name.clone(), json(&TitledMap { map, places }).to_string()))
}

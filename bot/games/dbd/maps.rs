//! A community's copies of maps: which are played, and whether they can be.

use std::collections::BTreeMap;
use std::path::Path;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use turnstone_games::dbd::{Config, Landmark, Layout, Map, MapError};
use turnstone_games::{Rng, configure};
use turnstone_render::Lang;
use turnstone_render::dbd::{map_name, zone_name};

use super::settings::{MAX_PLAYERS, MIN_PLAYERS, TABLE};
use crate::chat::inert;
use crate::games::stored::json;
use crate::games::{Adopted, Editor, Named, NamedCopy};
use crate::store::{Community, Copies};
use crate::words::t;
use crate::{content, settings};

pub const EDITOR: Editor =
    Editor { home: "dbd map", folder: "dbd/maps", read, places, flaws, run: super::editor::run };

/// A map with the words for its zones, as a copy is stored.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub map: Map,
    #[serde(default)]
    places: BTreeMap<String, Landmark>,
}

impl Chart {
    /// The community's copy, or else the operator's map.
    pub fn find(name: &str, config: &Config, copies: &Copies) -> Option<Self> {
        let copy = copies.get(name).and_then(|copy| serde_json::from_str(copy).ok());
        copy.or_else(|| {
            let map = config.maps.iter().find(|map| map.name == name)?.clone();
            Some(Self { map, places: config.places.get(name).cloned().unwrap_or_default() })
        })
    }

    pub fn layout(&self, lang: Lang) -> Result<Layout, String> {
        let zone = |key: &str| zone_name(key, &self.places, lang);
        let mut layout = self.map.layout().map_err(|error| match error {
            MapError::Repeated { key, .. } => t!(lang, "map-zone-taken", zone = &zone(&key)),
            MapError::SharedSpawn(key) => t!(lang, "map-shared-spawn", zone = &zone(&key)),
            other => self.unfit(&other.to_string(), lang),
        })?;
        layout.places.clone_from(&self.places);
        Ok(layout)
    }

    pub fn zones(&self) -> Vec<Named> {
        let named = |key: &str| Named::new(key, &|lang| zone_name(key, &self.places, lang));
        self.map.zones.iter().map(|cell| named(&cell.key)).collect()
    }

    /// Why a trial with these rules could not be played on it.
    pub fn flaw(&self, rules: &Config, lang: Lang) -> Option<String> {
        let (sites, needed) = (self.map.generators.len(), usize::from(rules.total_generators));
        if let Err(reason) = self.layout(lang) {
            return Some(reason);
        }
        if sites < needed {
            let map = map_name(&self.map.name, lang);
            return Some(t!(
                lang,
                "map-few-generators",
                map = &map,
                sites = sites,
                needed = needed
            ));
        }
        // Settings that clash with each other are no fault of the map's.
        let mut trial = self.played_with(rules);
        trial.required_generators = 1;
        trial.check().err().map(|cause| self.unfit(&cause.to_string(), lang))
    }

    fn unfit(&self, cause: &str, lang: Lang) -> String {
        t!(lang, "copy-unfit", name = &map_name(&self.map.name, lang), cause = &inert(cause))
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

/// The operator's content with the community's settings.
pub fn rules_of(community: &Community) -> Config {
    let mut config = Config::clone(&content::dbd());
    for (path, value) in settings::rules(TABLE, &community.settings) {
        // Each value was read by the table, and a trial's start would refuse one that was not.
        _ = configure(&mut config, path, value);
    }
    config
}

/// The operator's maps, and then the community's others.
pub fn names<'a>(config: &'a Config, copies: &'a Copies) -> Vec<&'a str> {
    let mut names: Vec<_> = config.maps.iter().map(|map| map.name.as_str()).collect();
    let own: Vec<_> = copies.names().into_iter().filter(|name| !names.contains(name)).collect();
    names.extend(own);
    names
}

fn in_play<'a>(config: &'a Config, copies: &'a Copies) -> Vec<&'a str> {
    let mut names = names(config, copies);
    names.retain(|name| [Config::RANDOM_MAP, name].contains(&config.map.as_str()));
    names
}

pub fn places(copies: &Copies) -> Vec<Named> {
    let named = |name: &str| Named::new(name, &|lang| map_name(name, lang));
    names(&content::dbd(), copies).into_iter().map(named).collect()
}

fn flaws(community: &Community, copies: &Copies, lang: Lang) -> Vec<String> {
    let (rules, mut flaws) = (rules_of(community), Vec::new());
    let players = MIN_PLAYERS.number(community).zip(MAX_PLAYERS.number(community));
    if let Some((min, max)) = players.filter(|(min, max)| min > max) {
        flaws.push(t!(lang, "clash-players", min = min, max = max));
    }
    let (required, total) = (rules.required_generators, rules.total_generators);
    if required > total {
        flaws.push(t!(lang, "clash-generators", required = required, total = total));
    }
    let played = in_play(&rules, copies);
    if played.is_empty() {
        flaws.push(t!(lang, "clash-map", map = &rules.map));
    }
    let charts = played.into_iter().filter_map(|name| Chart::find(name, &rules, copies));
    flaws.extend(charts.filter_map(|chart| chart.flaw(&rules, lang)));
    flaws
}

/// With any copies the map is drawn here, so that only a trial on a copy is custom.
pub fn adopt(config: &mut Config, copies: &Copies, rng: &mut Rng) -> Adopted {
    let drawn = in_play(config, copies).choose(rng).map(|name| (*name).to_owned());
    // The operator has removed the map that the admins chose.
    if drawn.is_none() {
        return Adopted::Skipped(std::mem::replace(&mut config.map, Config::RANDOM_MAP.to_owned()));
    }
    let Some(name) = drawn.filter(|_| !copies.names().is_empty()) else { return Adopted::Nothing };
    let copy = copies.get(&name).map(serde_json::from_str::<Chart>);
    let adopted = match copy.map(|chart| chart.map(|chart| chart.played_with(config))) {
        Some(Ok(own)) if own.check().is_ok() => {
            *config = own;
            return Adopted::Copy;
        }
        Some(_) => Adopted::Skipped(name.clone()),
        None => Adopted::Nothing,
    };
    let is_the_operator_s = config.maps.iter().any(|map| map.name == name);
    config.map = if is_the_operator_s { name } else { Config::RANDOM_MAP.to_owned() };
    adopted
}

fn read(path: &Path, shown_as: &str) -> Result<NamedCopy, String> {
    let check = |map: &Map| {
        let chart = Chart { map: map.clone(), places: BTreeMap::new() };
        // How many generators it needs depends on the community's settings.
        let mut trial = chart.played_with(&content::dbd());
        (trial.total_generators, trial.required_generators) = (1, 1);
        // Without its preamble, a cause leads to the right line of the file.
        let preamble = format!("map `{}` cannot be played: ", map.name);
        trial.check().map_err(|cause| cause.to_string().replacen(&preamble, "", 1))
    };
    let (map, places) = content::read_map(path, shown_as, &check).map_err(|it| it.to_string())?;
    Ok((map.name.clone(), json(&Chart { map, places }).to_string()))
}

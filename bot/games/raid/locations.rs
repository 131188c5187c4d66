//! A community's copies of locations: which are played, and whether they can be.

use std::path::Path;
use std::slice;

use turnstone_games::raid::{Config, Flaw, Location, Need, Place};
use turnstone_games::{Id, SetupError};
use turnstone_render::Lang;
use turnstone_render::raid::{Thing, title_at};

use super::content;
use crate::chat::disable_mentions;
use crate::content::ContentError;
use crate::game_api::{CopyUse, Named, NamedCopy, json};
use crate::i18n::t;
use crate::model::{Community, Copies};

/// Finds the community's copy of a location, or else the operator's location.
pub fn find(id: &str, config: &Config, copies: &Copies) -> Option<Location> {
    let copy = copies.get(id).and_then(|copy| serde_json::from_str(copy).ok());
    copy.or_else(|| config.locations.iter().find(|site| site.id.as_str() == id).cloned())
}

pub fn named(site: &Location, thing: Thing, id: Id) -> Named {
    Named::new(id.as_str(), &|lang| title_at(slice::from_ref(site), thing, id, lang))
}

/// A location's sectors. Two with the same title, such as two stations' platforms, also get the
/// titles of their areas.
pub fn sectors(site: &Location) -> Vec<Named> {
    let title = |id, lang| title_at(slice::from_ref(site), Thing::Sector, id, lang);
    let titles: Vec<_> = site.sectors.iter().map(|it| named(site, Thing::Sector, it.id)).collect();
    let distinct = |(place, own): (&Place, &Named)| {
        Named::new(&own.key, &|lang| match titles
            .iter()
            .filter(|other| other.title(lang) == own.title(lang))
            .count()
        {
            1 => own.title(lang).to_owned(),
            _ => format!("{} · {}", title(place.area, lang), own.title(lang)),
        })
    };
    site.sectors.iter().zip(&titles).map(distinct).collect()
}

/// The operator's locations, and then any copies whose original is gone, so that they can be reset.
pub fn places(copies: &Copies) -> Vec<Named> {
    let content = content::current();
    let mut ids: Vec<_> = content.config.locations.iter().map(|site| site.id.as_str()).collect();
    let orphans: Vec<_> = copies.names().into_iter().filter(|id| !ids.contains(id)).collect();
    ids.extend(orphans);
    let sites = ids.into_iter().filter_map(|id| find(id, &content.config, copies));
    sites.map(|site| named(&site, Thing::Location, site.id)).collect()
}

/// The config with `site` in place of the operator's location of the same id.
fn played_with(site: &Location, rules: &Config) -> Result<Config, SetupError> {
    content::check_replacement(site, rules)?;
    let mut config = rules.clone();
    config.variation = if config.location == site.id { config.variation } else { 0 };
    (config.location, config.locations) = (site.id, vec![site.clone()]);
    config.check()?;
    Ok(config)
}

/// Why a raid could not be played in this location.
pub fn problem(site: &Location, rules: &Config, lang: Lang) -> Option<String> {
    let title = |thing, id| title_at(slice::from_ref(site), thing, id, lang);
    let name = title(Thing::Location, site.id);
    let sector = |id: Id| match sectors(site).iter().find(|it| it.key == id.as_str()) {
        Some(named) => named.title(lang).to_owned(),
        None => title(Thing::Sector, id),
    };
    let Some((stage, problem)) = site.flaw() else {
        let cause = played_with(site, rules).err()?;
        return Some(t!(
            lang,
            "copy-unfit",
            name = &name,
            cause = &disable_mentions(&cause.message)
        ));
    };
    let reason = match problem {
        Flaw::NoSpawner => t!(lang, "flaw-no-spawner"),
        Flaw::OpenAlready(id) => t!(lang, "flaw-open-already", sector = &sector(id)),
        Flaw::Size(count) => t!(lang, "flaw-size", count = count),
        Flaw::CutOff(from, to) => t!(lang, "flaw-cut-off", from = &sector(from), to = &sector(to)),
        Flaw::NotOpen(need, id) => {
            let key = match need {
                Need::Spawn => "flaw-spawn",
                Need::Boss => "flaw-boss",
                Need::Boarding | Need::Arrival => "flaw-train",
                Need::Closing | Need::Spawner => "flaw-closed",
            };
            t!(lang, key, sector = &sector(id))
        }
    };
    Some(t!(lang, "flaw-at", name = &name, stage = stage + 1, reason = &reason))
}

/// Each reason why one of a community's copies could not be played.
pub fn problems(_: &Community, copies: &Copies, lang: Lang) -> Vec<String> {
    let content = content::current();
    let sites = copies.names().into_iter().filter_map(|id| find(id, &content.config, copies));
    sites.filter_map(|site| problem(&site, &content.config, lang)).collect()
}

/// Puts the community's copy of the chosen location into the config, if it can be played.
pub fn use_copy(config: &mut Config, copies: &Copies) -> CopyUse {
    let Some(copy) = copies.get(config.location.as_str()) else { return CopyUse::Nothing };
    match serde_json::from_str(copy).ok().and_then(|site| played_with(&site, config).ok()) {
        Some(own) => {
            *config = own;
            CopyUse::Copy
        }
        None => CopyUse::Skipped(config.location.to_string()),
    }
}

/// Reads a community's location file into the copy that is stored.
pub fn read(path: &Path, shown_as: &str) -> Result<NamedCopy, ContentError> {
    let site = content::read_own_location(path, shown_as)?;
    Ok((site.id.to_string(), json(&site).to_string()))
}

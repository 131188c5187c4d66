//! A community's copies of locations: which are played, and whether they can be.

use std::path::Path;
use std::slice;

use turnstone_games::Id;
use turnstone_games::raid::{Config, Flaw, Location, Need, Place};
use turnstone_render::Lang;
use turnstone_render::raid::{Thing, title_at};

use crate::chat::inert;
use crate::content;
use crate::games::stored::json;
use crate::games::{Adopted, Editor, Named, NamedCopy};
use crate::store::{Community, Copies};
use crate::words::t;

pub const EDITOR: Editor = Editor {
    home: "raid edit",
    folder: "raid/locations",
    read,
    places,
    flaws,
    run: super::editor::run,
};

/// The community's copy, or else the operator's location.
pub fn find(id: &str, config: &Config, copies: &Copies) -> Option<Location> {
    let copy = copies.get(id).and_then(|copy| serde_json::from_str(copy).ok());
    copy.or_else(|| config.locations.iter().find(|site| site.id.as_str() == id).cloned())
}

pub fn named(site: &Location, thing: Thing, id: Id) -> Named {
    Named::new(id.as_str(), &|lang| title_at(slice::from_ref(site), thing, id, lang))
}

/// Those that share a name, as the platforms of two stations do, are told apart by their areas.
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

/// The operator's, and then any copies that have outlived theirs, so that those can be reset.
pub fn places(copies: &Copies) -> Vec<Named> {
    let content = content::raid();
    let mut ids: Vec<_> = content.config.locations.iter().map(|site| site.id.as_str()).collect();
    let orphans: Vec<_> = copies.names().into_iter().filter(|id| !ids.contains(id)).collect();
    ids.extend(orphans);
    let sites = ids.into_iter().filter_map(|id| find(id, &content.config, copies));
    sites.map(|site| named(&site, Thing::Location, site.id)).collect()
}

/// The config with `site` in the place of the operator's location. A lobby offers the operator's
/// locations and variations, so a copy must stand for one of those.
fn played_with(site: &Location, rules: &Config) -> Result<Config, String> {
    let original = rules.locations.iter().find(|original| original.id == site.id);
    let original = original.ok_or_else(|| {
        format!("`id` must be that of one of the bot's locations, and `{}` is not", site.id)
    })?;
    let ids = |site: &Location| Vec::from_iter(site.variations.iter().map(|it| it.id.to_string()));
    if ids(site) != ids(original) {
        return Err(format!("`variations` must be these; in order: {}", ids(original).join(", ")));
    }
    let mut config = rules.clone();
    config.variation = if config.location == site.id { config.variation } else { 0 };
    (config.location, config.locations) = (site.id, vec![site.clone()]);
    // Without its preamble, a cause leads to the right line of a file.
    let preamble = format!("location `{}`: ", site.id);
    config.check().map_err(|cause| cause.to_string().replacen(&preamble, "", 1))?;
    Ok(config)
}

/// Why a raid could not be played there.
pub fn flaw(site: &Location, rules: &Config, lang: Lang) -> Option<String> {
    let title = |thing, id| title_at(slice::from_ref(site), thing, id, lang);
    let (name, sector) = (title(Thing::Location, site.id), |id| title(Thing::Sector, id));
    let Some((stage, flaw)) = site.flaw() else {
        let cause = played_with(site, rules).err()?;
        return Some(t!(lang, "copy-unfit", name = &name, cause = &inert(&cause)));
    };
    let reason = match flaw {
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

fn flaws(_: &Community, copies: &Copies, lang: Lang) -> Vec<String> {
    let content = content::raid();
    let sites = copies.names().into_iter().filter_map(|id| find(id, &content.config, copies));
    sites.filter_map(|site| flaw(&site, &content.config, lang)).collect()
}

pub fn adopt(config: &mut Config, copies: &Copies) -> Adopted {
    let Some(copy) = copies.get(config.location.as_str()) else { return Adopted::Nothing };
    match serde_json::from_str(copy).ok().and_then(|site| played_with(&site, config).ok()) {
        Some(own) => {
            *config = own;
            Adopted::Copy
        }
        None => Adopted::Skipped(config.location.to_string()),
    }
}

fn read(path: &Path, shown_as: &str) -> Result<NamedCopy, String> {
    let check = |site: &Location| played_with(site, &content::raid().config).map(drop);
    let site = content::read_location(path, shown_as, &check).map_err(|it| it.to_string())?;
    Ok((site.id.to_string(), json(&site).to_string()))
}

//! Loads the raid's content, and checks that a raid can start in every location and variation.

mod limits;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

use turnstone_games::raid::base::{Base, Progression};
use turnstone_games::raid::{CONTENT_FILES, Config, Location, MAX_SEATS, Raid};
use turnstone_games::{Game, SetupError};
use turnstone_render::raid::is_built_in_creature;
use turnstone_render::{CreatureWords, RAID_CREATURES, RAID_DROPS, RAID_LOCATIONS, RAID_SECTORS};

pub use self::limits::check_replacement;
use crate::content::{
    ContentError, ContentFiles, GameContent, Manifest, Overlay, Subjects, check_creature,
    check_starts,
};

pub const LOCATIONS_FOLDER: &str = "raid/locations";
const MOST_LOCATIONS: usize = 10;
/// The tables whose entries the operator chooses.
const ROSTERS: &[&str] =
    &["creatures", "weapons", "artifacts", "upgrades", "roles", "abilities", "families", "twists"];

/// The raid's config and the rules of the base, which refer to each other.
#[derive(Default, PartialEq)]
pub struct RaidContent {
    pub config: Config,
    pub rules: Progression,
}

pub static CONTENT: GameContent<RaidContent> = GameContent::new(
    Manifest {
        folder: "raid",
        built_in: CONTENT_FILES,
        open_folders: &[(LOCATIONS_FOLDER, MOST_LOCATIONS)],
    },
    load,
    subjects,
);

pub fn current() -> Arc<RaidContent> {
    CONTENT.current()
}

fn subjects(RaidContent { config, .. }: &RaidContent) -> Subjects {
    let sites = &config.locations;
    let (mut creatures, mut nameless) = (Vec::from_iter(creature_words(config)), Vec::new());
    // A location's `names` can name a creature too, but a sector may share a built-in one's id.
    for it in creatures.iter_mut().filter(|it| it.name.is_none() && !is_built_in_creature(it.id)) {
        it.name = sites.iter().find_map(|site| site.names.get(&it.id)).cloned();
        nameless.extend(it.name.is_none().then_some(it.id));
    }
    let ids = (config.creatures.keys().map(|id| (RAID_CREATURES, id)))
        .chain(sites.iter().map(|site| (RAID_LOCATIONS, &site.id)))
        .chain(sites.iter().map(|site| (RAID_DROPS, &site.drop)))
        .chain(sites.iter().flat_map(|site| &site.sectors).map(|place| (RAID_SECTORS, &place.id)));
    Subjects {
        pictures: ids.map(|(folder, id)| (folder, id.to_string())).collect(),
        creatures,
        nameless,
    }
}

fn creature_words(config: &Config) -> impl Iterator<Item = CreatureWords> {
    config.creatures.iter().map(|(&id, it)| CreatureWords {
        game: Raid::ID,
        id,
        name: it.name.clone(),
        lore: it.lore.clone(),
        attack_names: it.attack_names.clone(),
    })
}

fn load(files: &ContentFiles) -> Result<RaidContent, ContentError> {
    let config = load_config(files)?;
    let base = files.file("raid/base.toml").with_defaults(&["upgrades", "achievements"]);
    let rules = base.read_checked(&[], &|rules: &mut Progression| {
        let ids = config.locations.iter().map(|site| site.id);
        rules.side_locations = ids.filter(|id| !rules.locations.contains(id)).collect();
        rules.check(&config)?;
        limits::check_base(rules)?;
        check_highest_ranks(rules, &config)
    })?;
    Ok(RaidContent { config, rules })
}

fn load_config(files: &ContentFiles) -> Result<Config, ContentError> {
    let mut location_files = files.each_in(LOCATIONS_FOLDER);
    let mut sites = Vec::new();
    for file in &mut location_files {
        let site = read_location(file, &sites)?;
        files.tolerate(file.locate(limits::check_spots(&site)));
        sites.push(site);
    }
    let names = ["settings", "creatures", "gear", "roles", "families", "twists"];
    let overlay = files.merged("raid", &names)?.with_defaults(ROSTERS);
    overlay.read_checked(&[("locations", &location_files)], &|config: &mut Config| {
        config.locations.clone_from(&sites);
        config.check()?;
        creature_words(config).try_for_each(check_creature)?;
        for twist in config.twists.keys() {
            let mut config = config.clone();
            config.twist = Some(*twist);
            config.locations.retain(|site| site.id == config.location);
            check_starts::<Raid>(config, 1)?;
        }
        for (index, site) in sites.iter().enumerate() {
            let key = format!("locations.{index}");
            limits::check_references(site, config)
                .map_err(|error| error.in_entry(key, "location", site.id))?;
            for variation in 0..site.variations.len() {
                let mut config = config.clone();
                (config.location, config.variation) = (site.id, variation);
                config.locations = vec![site.clone()];
                check_starts::<Raid>(config, MAX_SEATS)?;
            }
        }
        Ok(())
    })
}

/// Checks that a player who has bought every upgrade can still start a raid.
fn check_highest_ranks(rules: &Progression, config: &Config) -> Result<(), SetupError> {
    let bonuses = rules.upgrades.iter().map(|(&id, upgrade)| (id, upgrade.ranks)).collect();
    let mut config = config.clone();
    config.party = vec![Base { bonuses, ..Base::default() }.loadout(rules)];
    check_starts::<Raid>(config, 1).map_err(|why| {
        SetupError::at(
            "upgrades",
            format!("`upgrades` give too much at their highest ranks; {why}"),
        )
    })
}

/// Reads a community's own location, which has the same keys and limits as one of the operator's.
pub fn read_own_location(path: &Path, shown_as: &str) -> Result<Location, ContentError> {
    let (mut file, content) = (Overlay::open(path, shown_as)?, current());
    let site = read_location(&mut file, &[])?;
    file.locate(limits::check_spots(&site))?;
    file.locate(check_replacement(&site, &content.config))?;
    file.locate(limits::check_references(&site, &content.config))?;
    Ok(site)
}

fn read_location(file: &mut Overlay, earlier: &[Location]) -> Result<Location, ContentError> {
    let site = file.read()?;
    file.locate(limits::check_location(&site, earlier))?;
    Ok(site)
}

//! Each game's content from its files, checked as far as starting every kind of match.

use std::collections::BTreeMap;
use std::sync::Arc;

use turnstone_games::dbd::{Map, Trial};
use turnstone_games::duel::{Duel, Format};
use turnstone_games::dungeon::{Kit, Run};
use turnstone_games::raid::base::{Base, Progression};
use turnstone_games::raid::{Location, Raid};
use turnstone_games::{Game, dbd, duel, dungeon, raid};

use super::binder::Shelf;
use super::{Problem, Raids, blame, limits, places};

fn starts<G: Game>(config: G::Config, seats: u8) -> Result<(), String> {
    G::start(config, seats, 0).map(drop).map_err(|error| error.to_string())
}

pub fn duel(shelf: &Shelf) -> Result<duel::Config, Problem> {
    let files = ["settings", "skills/reaver", "skills/warden", "skills/occultist"];
    let mut binder = shelf.all("duel", &files)?;
    binder.mount("career", shelf.one("duel/progression.toml"))?;
    binder.complete(&[]).checked(&[], &|config: &mut duel::Config| {
        starts::<Duel>(config.clone(), *config.format().seats().start())?;
        for format in [Format::Single, Format::Teams, Format::Champion] {
            for (seats, level) in format.seats().flat_map(|it| [(it, 0), (it, u32::MAX)]) {
                let mut config = config.clone();
                config.set_format(format);
                config.set_ai_level(level);
                config.set_rated(config.is_rated() && format == Format::Single);
                starts::<Duel>(config, seats)?;
            }
        }
        Ok(())
    })
}

pub fn dbd(shelf: &Shelf) -> Result<dbd::Config, Problem> {
    let mut files = shelf.each_in("dbd/maps/");
    let (mut maps, mut places) = (Vec::<Map>::new(), BTreeMap::new());
    for file in &mut files {
        let words = places::take_from(&mut file.tree);
        let map: Map = file.read()?;
        blame::locate(&file.tree, limits::map(&map, &maps))?;
        if let Some(words) = words {
            places.insert(map.name.clone(), places::read(&words, &map)?);
        }
        maps.push(map);
    }
    let binder = shelf.all("dbd", &["settings", "perks", "items", "loot"])?.complete(&["loot"]);
    binder.checked(&[("maps", &files), ("places", &[])], &|config: &mut dbd::Config| {
        (config.maps, config.places) = (maps.clone(), places.clone());
        config.check().map_err(|error| error.to_string())?;
        maps.iter().try_for_each(|map| {
            let mut config = config.clone();
            config.map.clone_from(&map.name);
            starts::<Trial>(config, 5)
        })
    })
}

pub fn raid(shelf: &Shelf) -> Result<Raids, Problem> {
    let mut files = shelf.each_in("raid/locations/");
    let mut sites = Vec::<Location>::new();
    for file in &mut files {
        let site = file.read()?;
        blame::locate(&file.tree, limits::location(&site, &sites))?;
        sites.push(site);
    }
    let binder = shelf.all("raid", &["settings", "creatures", "gear"])?;
    let binder = binder.complete(&["creatures", "weapons", "artifacts", "upgrades"]);
    let config = binder.checked(&[("locations", &files)], &|config: &mut raid::Config| {
        config.locations.clone_from(&sites);
        config.check().map_err(|error| error.to_string())?;
        for site in &sites {
            limits::location_among(site, config)
                .map_err(|why| format!("location `{}`: {why}", site.id))?;
            for variation in 0..site.variations.len() {
                let mut config = config.clone();
                (config.location, config.variation) = (site.id, variation);
                config.locations = vec![site.clone()];
                starts::<Raid>(config, raid::MAX_SEATS)?;
            }
        }
        Ok(())
    })?;

    let base = shelf.one("raid/base.toml").complete(&["upgrades", "achievements"]);
    let rules = base.checked(&[], &|rules: &mut Progression| {
        let ids = sites.iter().map(|site| site.id);
        rules.side_locations = ids.filter(|id| !rules.locations.contains(id)).collect();
        rules.check(&config).map_err(|error| error.to_string())?;
        limits::base(rules)?;
        let bonuses = rules.upgrades.iter().map(|(&id, upgrade)| (id, upgrade.ranks)).collect();
        let mut config = config.clone();
        config.party = vec![Base { bonuses, ..Base::default() }.loadout(rules)];
        starts::<Raid>(config, 1)
            .map_err(|why| format!("`upgrades` give too much at their highest ranks; {why}"))
    })?;
    Ok(Raids { config, rules })
}

pub fn dungeon(shelf: &Shelf) -> Result<dungeon::Config, Problem> {
    let config = |content: &dungeon::Content| dungeon::Config {
        content: Arc::new(content.clone()),
        ..dungeon::Config::default()
    };
    let binder = shelf.all("dungeon", &["settings", "kits", "creatures", "items", "artifacts"])?;
    let binder = binder.complete(&["creatures", "items", "artifacts", "aspects"]);
    let content = binder.checked(&[], &|content: &mut dungeon::Content| {
        let party = Kit::ALL.map(|kit| dungeon::Entrant { kit, companion: false });
        starts::<Run>(dungeon::Config { party: party.into(), ..config(content) }, party.len() as u8)
    })?;
    Ok(config(&content))
}

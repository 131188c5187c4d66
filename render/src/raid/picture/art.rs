//! The built-in art, by the id of what it shows.

use turnstone_games::raid::Location;

use crate::paint::SvgSet;
use crate::paint::assets::{
    RAID_CREATURES, RAID_DROPS, RAID_LOCATIONS, RAID_SECTORS, has_own_picture,
};

macro_rules! svg {
    ($($part:literal),+) => {
        include_str!(concat!("../art/", $($part),+, ".svg"))
    };
}

macro_rules! folder {
    ($folder:literal or $unknown:literal: $($name:literal)+) => {
        SvgSet { files: &[$(($name, svg!($folder, "/", $name))),+], unknown: svg!($unknown), own_folder: None }
    };
}

pub(crate) const CREATURES: SvgSet = folder!("creatures" or "creatures/unknown":
    "walker" "runner" "rat" "crawler" "riot" "puker" "bloater" "screamer" "nurse" "brute" "clinger"
    "hound" "looter" "carrier" "doorman" "leper" "sergeant" "kuato" "drizzler" "tnt" "pinata"
    "dirty" "cow" "pig" "sheep" "spitter" "ironclad" "warlock" "surgeon" "mannequin" "wrecker"
    "smelter" "conductor"
)
.with_own(RAID_CREATURES);

/// Those of [`CREATURES`] that are also kept in the largest size.
pub(super) const BOSSES: SvgSet = folder!("creatures" or "creatures/unknown":
    "spitter" "ironclad" "warlock" "surgeon" "mannequin" "wrecker" "smelter" "conductor"
)
.with_own(RAID_CREATURES);

/// By seat. Any other name gives the ghost.
pub(super) const PLAYERS: SvgSet = folder!("players" or "players/ghost": "0" "1" "2" "3" "4" "5");

pub(super) const WEAPONS: SvgSet = folder!("weapons" or "unknown":
    "pistol" "bat" "shotgun" "axe" "smg" "rifle" "crossbow" "chainsaw" "flamethrower" "sniper"
    "machine_gun" "launcher"
);

pub(super) const ITEMS: SvgSet =
    folder!("items" or "unknown": "medkit" "food" "grenade" "water" "mop" "crowbar");

pub(super) const UPGRADES: SvgSet = folder!("upgrades" or "unknown":
    "muscle" "sweep" "vigour" "padding" "second_wind" "bandolier" "giant_killer" "nimble"
    "bloodlust" "scavenger"
    "wildfire" "embers" "kindling" "panic" "lamp_oil" "campfire" "molotov" "napalm" "quick_hands"
    "double_tap" "first_shot" "tracers" "kneecapper" "mercy_shot" "hot_streak" "scope"
    "barbed_wire" "clockwork" "bear_traps" "mortar" "turret" "loopholes" "nail_bomb" "foreman"
    "transfusion" "riposte" "cleave" "point_blank" "scar_tissue" "last_stand" "berserk" "war_cry"
);

pub(super) const FAMILIES: SvgSet = folder!("families" or "unknown":
    "fire" "lead" "works" "blood"
);

pub(super) const ROLES: SvgSet = folder!("roles" or "unknown":
    "medic" "guard" "gunner" "engineer"
);

pub(super) const ABILITIES: SvgSet = folder!("abilities" or "unknown":
    "triage" "adrenaline" "shield_wall" "flashbang" "barrage" "deadeye" "satchel" "fortify"
);

pub(super) const TWISTS: SvgSet = folder!("twists" or "unknown":
    "blood_moon" "giants" "glass_jaw" "last_life" "no_rest" "open_house" "siege" "stampede" "swarm"
    "thirst"
);

pub(super) const ARTIFACTS: SvgSet = folder!("artifacts" or "unknown":
    "brass_knuckles" "manhole_cover" "spare_heart" "barbed_coat" "leech_jar" "thermos"
    "doctors_bag" "powder_horn" "drum_magazine" "roller_skates" "miners_lamp" "rabbits_foot"
    "gold_tooth" "red_rag" "diamond_drill" "ricochet" "spyglass"
);

pub(super) const FACILITIES: SvgSet = folder!("facilities" or "unknown":
    "gym" "range" "tailor" "kitchen" "infirmary" "armoury" "tool_shed" "workbench" "pawnshop"
    "veteran" "survivor" "tycoon"
);

pub(super) const ACHIEVEMENTS: SvgSet = folder!("achievements" or "unknown":
    "first_blood" "body_count" "exterminator" "open_your_mind" "party_animal" "bomb_squad"
    "butcher" "discharged" "closing_time" "towed_away" "end_of_shift" "full_circle" "hardened"
    "wide_awake" "untouchable" "regular" "long_night" "rummager" "burglar" "curator"
    "lucky_streak" "spotless" "big_game" "bodyguard"
);

pub(super) const DROPS: SvgSet = folder!("drops" or "unknown":
    "golden_scalpel" "platinum_card" "chrome_hubcap" "steel_medal" "last_token"
)
.with_own(RAID_DROPS);

pub(super) const BANNERS: SvgSet =
    folder!("locations" or "scenery/skyline": "hospital" "mall" "garages" "factory" "metro")
        .with_own(RAID_LOCATIONS);

/// What stands along a sector's back wall. See [`props_name`].
pub(super) const PROPS: SvgSet = folder!("scenery/rooms" or "scenery/rooms/unknown":
    "lobby" "reception" "emergency" "wards" "laboratory" "theatre" "cinema" "west_wing" "gallery"
    "east_wing" "atrium" "market" "car_park" "basement" "loading_bay" "workshop" "lockups" "pit"
    "yard" "driveway" "gate" "checkpoint" "canteen" "archive" "racks" "conveyor" "furnace" "hall"
    "stairs" "platform" "tunnel"
)
.with_own(RAID_SECTORS);

/// By area, or else by location.
pub(super) const WALLS: SvgSet = folder!("scenery/walls" or "scenery/walls/unknown":
    "hospital" "mall" "garages" "outside" "factory" "metro"
);

pub(super) const FLOORS: SvgSet = folder!("scenery/floors" or "scenery/floors/unknown":
    "hospital" "mall" "garages" "outside" "factory" "metro"
);

pub(super) const FACADE: &str = svg!("scenery/facade");

pub(super) fn banner_name(site: &Location) -> &str {
    if has_own_picture(RAID_LOCATIONS, site.id.as_str()) { site.id.as_str() } else { look(site) }
}

/// The name of a location's built-in banner, walls and floors.
pub(super) fn look(site: &Location) -> &str {
    site.look.as_ref().unwrap_or(&site.id).as_str()
}

/// A sector with no props of its own has those of its last word: `park_tunnel` is a `tunnel`.
pub(super) fn props_name(sector: &str) -> &str {
    let last_word = sector.rsplit_once('_').filter(|_| !PROPS.has(sector));
    last_word.map_or(sector, |(_, word)| word)
}

#[cfg(test)]
mod tests {
    use turnstone_games::Id;
    use turnstone_games::raid::base::Progression;
    use turnstone_games::raid::{Config, Item};

    use super::*;

    #[test]
    fn every_built_in_id_has_art_of_its_own() {
        let (config, rules) = (Config::default(), Progression::default());
        let sites = || config.locations.iter();
        let places = || sites().flat_map(|site| &site.sectors);
        let upgrades: Vec<_> = config.upgrade_ids().collect();
        let wanted: [(SvgSet, Vec<&str>); 16] = [
            (CREATURES, config.creatures.keys().map(Id::as_str).collect()),
            (WEAPONS, config.weapons.keys().map(Id::as_str).collect()),
            (UPGRADES, upgrades.iter().map(Id::as_str).collect()),
            (FAMILIES, config.families.keys().map(Id::as_str).collect()),
            (ROLES, config.roles.keys().map(Id::as_str).collect()),
            (ABILITIES, config.abilities.keys().map(Id::as_str).collect()),
            (TWISTS, config.twists.keys().map(Id::as_str).collect()),
            (ARTIFACTS, config.artifacts.keys().map(Id::as_str).collect()),
            (ITEMS, Item::ALL.map(Item::name).into()),
            (FACILITIES, rules.upgrades.keys().map(Id::as_str).collect()),
            (ACHIEVEMENTS, rules.achievements.keys().map(Id::as_str).collect()),
            (DROPS, sites().map(|site| site.drop.as_str()).collect()),
            (BANNERS, sites().map(|site| site.id.as_str()).collect()),
            (WALLS, sites().map(|site| site.id.as_str()).collect()),
            (FLOORS, sites().map(|site| site.id.as_str()).collect()),
            (PROPS, places().map(|place| props_name(place.id.as_str())).collect()),
        ];
        for (folder, names) in wanted {
            for name in names {
                assert!(folder.has(name), "no art for {name}");
            }
            for (name, svg) in folder.files {
                let twins = folder.files.iter().filter(|(_, other)| other == svg).count();
                assert!(twins == 1 && *svg != folder.unknown, "{name} looks like another");
            }
        }
    }
}

//! The art that is looked up by name.

use turnstone_games::dungeon::Stat;

use crate::paint::SvgSet;
use crate::paint::assets::DUNGEON_CREATURES;

macro_rules! folder {
    ($folder:literal or $unknown:literal: $($name:literal)+) => {
        SvgSet {
            files: &[$(($name, include_str!(concat!("../art/", $folder, "/", $name, ".svg")))),+],
            unknown: include_str!(concat!("../art/", $unknown, ".svg")),
            own_folder: None,
        }
    };
}

pub(crate) const CREATURES: SvgSet = folder!("creatures" or "creatures/unknown":
    "stabber" "slinger" "basher" "bomber" "shaman" "shieldbearer" "netter" "lurker" "wolf_rider"
    "drummer" "whelp" "chieftain" "hexer" "butcher" "firebrand" "boar_knight" "orc_deckhand"
    "orc_gunner" "orc_bosun" "orc_seer" "orc_captain" "nanny" "sporeling" "blowpiper" "puffball"
    "miner" "prismer" "chanter" "geode" "stoker" "sparker" "smith" "diver" "harpooner" "leecher"
    "crab_rider" "warren_king" "mould_mother" "gem_tyrant" "forge_lord" "eel_queen"
)
.with_own(DUNGEON_CREATURES);

pub(super) const EVENTS: SvgSet = folder!("events" or "events/unknown":
    "campfire" "hot_spring" "cursed_spring" "blood_altar" "old_anvil" "golden_idol" "sand_clock"
    "hero_grave" "moon_well" "captive" "dice" "deserter" "cook" "bone_witch" "tinker" "lost_whelp"
);

pub(super) const HAZARDS: SvgSet =
    folder!("hazards" or "hazards/unknown": "spikes" "spores" "hum" "coals" "pool");

pub(super) const PRIZES: SvgSet =
    folder!("prizes" or "unknown": "hero" "hoard" "shrine" "stranger" "camp");

pub(super) const HEROES: SvgSet = folder!("heroes" or "unknown": "jor" "brawler" "reaver" "fallen");

pub(super) const SKILLS: SvgSet = folder!("skills" or "unknown":
    "evade" "stagger" "snare" "rush" "whirl" "rhythm" "vault" "rage" "dash" "rend" "howl" "execute"
    "passive_jor" "passive_brawler" "passive_reaver"
);

pub(super) const ITEMS: SvgSet = folder!("items" or "unknown":
    "short_sword" "dagger" "wand" "leather_vest" "cloak" "ruby" "sapphire" "moss" "broadsword"
    "rapier" "chain_mail" "giant_belt" "orb" "blood_sabre" "storm_edge" "reaping_axe" "kings_ruin"
    "sunder_pike" "frost_fang" "ember_plate" "titan_maul" "thorn_mail" "spirit_mantle"
    "giant_heart" "tower_shield" "star_staff" "tide_watch" "swift_boots"
);

pub(super) const ARTIFACTS: SvgSet = folder!("artifacts" or "unknown":
    "truth_shard" "troll_heart" "glass_crown" "turtle_idol" "vampire_fang" "miser_purse"
    "mad_hourglass" "winged_sandals" "loaded_dice" "cinder_lamp" "phoenix_feather" "scholar_skull"
    "ghoul_jaw" "thunder_drum" "powder_horn" "widow_veil" "blood_chalice"
    "rolled_0" "rolled_1" "rolled_2" "rolled_3"
);

pub(super) const ROLLED: [&str; 4] = ["rolled_0", "rolled_1", "rolled_2", "rolled_3"];

pub(super) const EFFECTS: SvgSet = folder!("effects" or "unknown":
    "stun" "slow" "fear" "root" "shield" "bleed" "burn" "recoil" "evade" "stagger" "rush" "whirl"
    "rage" "fury" "rallied" "exposed" "weak" "silence"
);

/// In the order of [`Stat`].
pub(super) const STATS: SvgSet = folder!("stats" or "unknown":
    "health" "health_regen" "mana" "mana_regen" "physical_armour" "magic_armour" "physical_damage"
    "magic_damage" "crit_chance" "move_speed"
);

pub(super) fn stat_art(stat: Stat) -> &'static str {
    STATS.files.get(stat as usize).map_or("", |file| file.0)
}

#[cfg(test)]
mod tests {
    use serde_json::from_value;

    use super::*;
    use crate::dungeon::words::terms::effect_key;

    #[test]
    fn each_effect_and_stat_finds_its_own_art() {
        for &(name, _) in EFFECTS.files {
            assert_eq!(effect_key(from_value(name.into()).unwrap()), name);
        }
        for &(name, _) in STATS.files {
            assert_eq!(stat_art(from_value(name.into()).unwrap()), name);
        }
    }
}

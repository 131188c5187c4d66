//! Settings and content. `content/settings.toml` gives the units and the defaults.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::files::{CONTENT_FILES, MAPS};
use super::{
    AddOn, Attack, Decimal, Gear, Item, KillerKind, Landmark, Loadout, Map, Outfit, Perk, Tactic,
};
use crate::split_config::match_keys;
use crate::{Level, Seat};

/// Everything that a trial is made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    /// The name of one of `maps`, or `random`.
    pub map: String,
    pub(super) killer_speed: Decimal,
    pub(super) terror_radius: Decimal,
    pub(super) attack_cooldown: Decimal,
    pub(super) carry_speed: Decimal,
    pub(super) wiggle_duration: Decimal,
    pub(super) sprint_duration: Decimal,
    pub(super) sprint_cooldown: Decimal,
    pub heal_self_time: Decimal,
    pub(super) heal_other_time: Decimal,
    pub total_generators: u8,
    pub required_generators: u8,
    pub(super) repair_time: Decimal,
    pub(super) gen_coop_multiplier: Decimal,
    pub(super) regression_rate: Decimal,
    pub(super) stage1_duration: Decimal,
    pub(super) stage2_duration: Decimal,
    pub(super) max_hook_count: u8,
    pub(super) collapse_duration: Decimal,
    pub(super) hatch_rule: HatchRule,

    pub(super) entry_delay: Decimal,
    pub(super) last_round: u8,
    pub(super) totems: u8,
    pub(super) survivors: SurvivorRules,
    pub(super) stealth: StealthRules,
    pub(super) generators: GeneratorRules,
    pub(super) chase: ChaseRules,
    pub(super) times: Times,
    pub(super) bloodpoints: Bloodpoints,
    pub(super) perks: BTreeMap<Perk, PerkNumbers>,
    pub(super) items: BTreeMap<Item, ItemNumbers>,
    pub(super) loot: BTreeMap<Item, u16>,

    // A stored trial or log may be older than these keys.
    /// The key of a [`KillerKind`], or `random`. The killer's loadout overrides it.
    #[serde(default = "first_killer")]
    pub killer: String,
    #[serde(default = "built_in::loops")]
    pub(super) loops: LoopRules,
    #[serde(default = "built_in::wagers")]
    pub(super) wagers: WagerRules,
    #[serde(default)]
    pub(super) powers: BTreeMap<KillerKind, PerkNumbers>,
    #[serde(default)]
    pub(super) add_ons: BTreeMap<AddOn, PerkNumbers>,
    #[serde(default)]
    pub(super) killer_prices: BTreeMap<KillerKind, u32>,
    #[serde(default)]
    pub(super) add_on_prices: BTreeMap<AddOn, u32>,
    #[serde(default)]
    pub(super) outfit_prices: BTreeMap<Outfit, u32>,

    #[serde(default = "Map::built_in")]
    pub maps: Vec<Map>,
    /// The `places` of each map's file, by the map's name and the zone's key.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub places: BTreeMap<String, BTreeMap<String, Landmark>>,
    /// By seat. A seat with none gets one drawn from the seed.
    #[serde(default)]
    pub loadouts: [Option<Loadout>; 5],
    /// By seat: whether the AI took it at the start, and so goes by its character's name.
    #[serde(default)]
    pub ai_seats: [bool; 5],
    /// By seat: how well the AI plays, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub levels: Option<[Level; 5]>,
    /// The seat of a lone player who is new to their side. The normal AI goes easy on them.
    #[serde(default)]
    pub newcomer: Option<Seat>,
}

match_keys!(Config: map, killer, loadouts, ai_seats, levels, newcomer);

fn first_killer() -> String {
    KillerKind::Stalker.key().to_owned()
}

mod built_in {
    use super::{Config, LoopRules, WagerRules};

    pub fn loops() -> LoopRules {
        Config::default().loops
    }

    pub fn wagers() -> WagerRules {
        Config::default().wagers
    }
}

impl Config {
    /// The value of [`Config::map`] that lets the seed choose.
    pub const RANDOM_MAP: &str = "random";
    pub(super) const RANDOM_KILLER: &str = "random";

    pub fn perk(&self, perk: Perk) -> PerkNumbers {
        self.perks.get(&perk).copied().unwrap_or_default()
    }

    pub fn item(&self, item: Item) -> ItemNumbers {
        self.items.get(&item).copied().unwrap_or_default()
    }

    pub fn power(&self, killer: KillerKind) -> PerkNumbers {
        self.powers.get(&killer).copied().unwrap_or_default()
    }

    pub fn add_on(&self, add_on: AddOn) -> PerkNumbers {
        self.add_ons.get(&add_on).copied().unwrap_or_default()
    }

    pub fn gear_price(&self, gear: Gear) -> u32 {
        match gear {
            Gear::Item(item) => self.item(item).price,
            Gear::AddOn(add_on) => self.add_on_prices.get(&add_on).copied().unwrap_or(0),
        }
    }

    pub fn killer_price(&self, killer: KillerKind) -> u32 {
        self.killer_prices.get(&killer).copied().unwrap_or(0)
    }

    pub fn outfit_price(&self, outfit: Outfit) -> u32 {
        self.outfit_prices.get(&outfit).copied().unwrap_or(0)
    }

    /// Metres that a pair of chase choices adds to the gap. Where a throw or a fade does not
    /// follow a rule of its own, it counts as a lunge or a wait.
    pub fn gap_change(&self, tactic: Tactic, attack: Attack) -> i32 {
        let table = &self.chase.table;
        let row = match tactic {
            Tactic::Run | Tactic::Dash => table.run,
            Tactic::Vault => table.vault,
            Tactic::Fake => table.fake,
            Tactic::Drop => table.drop,
            Tactic::Blind => table.blind,
        };
        let column = match attack {
            Attack::Lunge | Attack::Throw => 0,
            Attack::Wait | Attack::Fade => 1,
            Attack::CutOff => 2,
        };
        row[column].into()
    }
}

impl Default for Config {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Config> = LazyLock::new(|| {
            let rules = CONTENT_FILES.iter().filter(|(name, _)| !name.starts_with(MAPS));
            let text: String = rules.map(|&(_, text)| text).collect();
            crate::built_in::read(&text)
        });
        BUILT_IN.clone()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum HatchRule {
    LastSurvivor,
    /// Also open after the first death, while fewer generators are done than survivors remain.
    ByGenerators,
}

/// The numbers of a perk, a power or an add-on. Those that it has no use for are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PerkNumbers {
    pub seconds: Decimal,
    pub percent: Decimal,
    pub metres: Decimal,
    pub cooldown: Decimal,
    pub count: u8,
}

/// An item's numbers. Those that it has no use for are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ItemNumbers {
    /// In bloodpoints.
    pub price: u32,
    /// `None` if it never runs out.
    pub uses: Option<u8>,
    pub seconds: Decimal,
    pub percent: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SurvivorRules {
    pub injured_speed: Decimal,
    pub crawl_speed: Decimal,
    pub sneak_speed: Decimal,
    pub sprint_speed: Decimal,
    pub bleed_out: Decimal,
    pub endurance: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StealthRules {
    pub find_chance: Decimal,
    pub find_chance_injured: Decimal,
    pub crows_after: Decimal,
    pub trail_duration: Decimal,
    pub groan_range: Decimal,
    pub blast_range: Decimal,
    pub hatch_range: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GeneratorRules {
    pub check_interval: [Decimal; 2],
    pub check_bonus: Decimal,
    pub check_penalty: Decimal,
    pub hit_setback: Decimal,
    pub kick_rate: Decimal,
    pub kick_duration: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChaseRules {
    pub start_gap: Decimal,
    pub hit_gap: Decimal,
    pub escape_gap: Decimal,
    pub hit_slowdown: Decimal,
    pub bloodlust_interval: Decimal,
    pub bloodlust: [Decimal; 3],
    pub stun: Decimal,
    pub pallet_vault: Decimal,
    pub window_vault: Decimal,
    pub killer_vault: Decimal,
    pub pallet_detour: Decimal,
    pub table: ChaseTable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChaseTable {
    run: [i8; 3],
    vault: [i8; 3],
    fake: [i8; 3],
    drop: [i8; 3],
    blind: [i8; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LoopRules {
    pub strength: Decimal,
    pub window_uses: u8,
    pub least_to_fake: u8,
    pub most_to_cut_off: u8,
    pub lunge_reach: Decimal,
    pub grab_reach: Decimal,
    pub ambush_gap: Decimal,
    pub least_gain: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WagerRules {
    pub odds: [u8; 2],
    pub injury: u8,
    pub heartbeat: [u8; 2],
    pub ease_off: Decimal,
    pub break_free: [u8; 2],
    pub slip: Decimal,
    pub limp_bonus: u8,
    pub wiggle_delay: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Times {
    pub lift: Decimal,
    pub rescue: Decimal,
    pub gate: Decimal,
    pub chest: Decimal,
    pub cleanse: Decimal,
    pub sabotage: Decimal,
    /// How long a sabotaged hook stays down.
    pub sabotaged: Decimal,
    pub search: Decimal,
    pub kick: Decimal,
    pub break_pallet: Decimal,
    pub pick_up: Decimal,
    pub hook: Decimal,
    pub basement_hook: Decimal,
    pub close_hatch: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bloodpoints {
    pub generator: u16,
    pub skill_check: u16,
    pub rescue: u16,
    pub heal: u16,
    pub cleanse: u16,
    pub escape: u16,
    pub hook: u16,
    pub basement_bonus: u16,
    pub down: u16,
    pub sacrifice: u16,
    pub pallet: u16,
    pub kick: u16,
}

//! What roles, upgrades, artifacts and the base can raise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::numbers::scale;

/// Something about a player that can be raised. The amounts of a "team" stat add up over the
/// players. Of a "best" stat only the highest counts, so that a team gains by different roles.
/// Damage that is no percentage grows with the zombies' health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    /// Percent more weapon damage.
    Damage,
    /// Percent more weapon damage to mini-bosses and bosses.
    Slayer,
    /// Percent more weapon damage while at half health or less.
    Rage,
    /// More zombies hit by an attack.
    Targets,
    /// More sectors of reach.
    Reach,
    /// More attacks between reloads.
    Ammo,
    /// Any amount makes every weapon ignore armour.
    Pierce,
    /// More health.
    Health,
    /// All damage is divided by 1 plus this many percent.
    Armour,
    /// Like armour, against specials, blasts and falling things only.
    Reflexes,
    /// Health for each attack that kills.
    Leech,
    /// Damage to each zombie that bites.
    Thorns,
    /// More health after each wave.
    Recovery,
    /// Percent more healing from items.
    Medicine,
    /// Percent more damage from grenades.
    Blast,
    /// More sectors walked in a round.
    Stride,
    /// Any amount makes zombies within a sector glow.
    Lantern,
    /// Percent more money.
    Greed,

    /// Health each round for everyone in the sector. The best there counts.
    Aid,
    /// Armour for everyone in the sector. The best there counts.
    Cover,
    /// Percent more weapon damage for everyone in the sector. The best there counts.
    Spotting,
    /// Percent stronger barricades and traps. The team's best counts.
    Craft,

    /// Attacks add this much to their pack's fire.
    Ignite,
    /// Team: each round a fire takes this many more zombies of its pack.
    Spread,
    /// Team: any amount makes fire jump to the other packs of its sector.
    Embers,
    /// Team: percent more weapon damage to burning packs.
    Kindling,
    /// Team: like armour, against burning packs.
    Panic,
    /// Team: barricades and traps add this much to the fire of a pack that touches them.
    Oil,
    /// Health for each round in which a pack burns.
    Warmth,
    /// Grenades and abilities add this much to the fire of whole packs.
    Firebomb,
    /// Each break tops their grenades up to this many.
    Grenades,

    /// Any amount makes an attack that kills use no ammunition.
    Thrift,
    /// This many times a round, an attack that wipes out a pack is followed by another.
    Chain,
    /// Percent more weapon damage to an unhurt pack.
    Opener,
    /// Team: percent more weapon damage to glowing packs. Its owner's attacks make them glow.
    Tracer,
    /// Any amount makes a common pack lose a round when it is first hit from another sector.
    Stagger,
    /// A weapon kills a zombie that it leaves with this many percent of its health.
    Execute,
    /// Rounds off the ability's cooldown for each attack that kills.
    Tempo,

    /// Team: damage to each zombie that batters a barricade.
    Barbs,
    /// Team: charges that each trap regains after a wave.
    Rearm,
    /// Team: any amount makes a trap hold a common pack for a round.
    Snare,
    /// Team: percent of its strength that a standing barricade regains after a wave.
    Mending,
    /// Damage each round to a few zombies of the pack nearest the post.
    Turret,
    /// Team: percent more weapon damage to packs behind a barricade.
    Loopholes,
    /// Team: damage to the whole pack that breaks a barricade.
    Shrapnel,
    /// More tasks at each break. The team's best counts.
    Time,

    /// Health for the allies in the sector, for each attack that kills.
    Transfusion,
    /// Once between two breaks, a deadly blow leaves this many percent of health.
    Defiance,
    /// An attack also hits the other packs of its sector, for this many percent.
    Cleave,
    /// Any amount draws the bites of the sector away from the allies.
    Taunt,
    /// More health, for good, after each wave.
    Growth,
    /// Percent more weapon damage in one's own sector, or over a barricade.
    Brawl,
}

impl Stat {
    /// Whether its amount is damage that grows with the zombies' health.
    pub(super) fn grows(self) -> bool {
        use Stat::*;
        matches!(self, Thorns | Ignite | Oil | Firebomb | Barbs | Turret | Shrapnel)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boosts(pub BTreeMap<Stat, u32>);

impl Boosts {
    pub fn of(&self, stat: Stat) -> u32 {
        self.0.get(&stat).copied().unwrap_or(0)
    }

    /// Each amount to the nearest whole number, and none down to nothing.
    pub(super) fn scaled(&self, percent: u32) -> Self {
        let scaled = |amount: u32| scale(2 * amount, percent).div_ceil(2).max(amount.min(1));
        Self(self.0.iter().map(|(&stat, &amount)| (stat, scaled(amount))).collect())
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (&stat, &amount) in &other.0 {
            self.0.insert(stat, self.of(stat).saturating_add(amount));
        }
    }
}

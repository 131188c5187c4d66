//! Choosing weapons and upgrades.

use crate::Level;
use crate::raid::{Id, Offer, Player, Stat, View, Weapon};

/// About the health of a zombie in the middle of a raid. Damage beyond it is wasted on a crowd.
const TYPICAL_HEALTH: u64 = 24;

pub(super) fn best(view: &View, me: &Player, offer: &Offer, level: Level) -> Id {
    let worth = |id: Id| match offer {
        Offer::Weapons(_) => firepower(me.wielding(id, &view.config)),
        Offer::Upgrades(_) => {
            let boosts = &view.config.upgrades[&id].boosts;
            if level == Level::Hard {
                let mut stronger = me.clone();
                stronger.strengthen(boosts);
                strength(view, &stronger)
            } else {
                boosts
                    .0
                    .iter()
                    .map(|(&stat, &amount)| rule_of_thumb(stat) * u64::from(amount))
                    .sum()
            }
        }
    };
    // Reversed, so that a tie keeps the weapon in hand.
    let best = offer.choices().iter().copied().rev().max_by_key(|&id| worth(id));
    best.expect("an offer has choices")
}

/// Damage over a few rounds, against crowds and bosses alike.
fn firepower(weapon: Weapon) -> u64 {
    let damage = u64::from(weapon.damage);
    let volley = damage.min(TYPICAL_HEALTH) * u64::from(weapon.targets.min(8)) + damage;
    let ammo = u64::from(weapon.ammo.unwrap_or(1));
    let reload = u64::from(weapon.ammo.map_or(0, |_| weapon.reload));
    let reach = [4, 8, 10, 11][weapon.reach.min(3) as usize] + u64::from(weapon.pierces);
    volley * reach * ammo / (ammo + reload)
}

/// Rough worth against the waves and the boss together. It is a product, so whichever of offence
/// and staying power lags is worth more.
fn strength(view: &View, player: &Player) -> u64 {
    let boost = |stat| u64::from(player.boosts.of(stat));
    let weapon = player.wielding(player.weapon, &view.config);
    let against_boss = u64::from(weapon.damage) * (100 + boost(Stat::Slayer)) / 8;
    let health = u64::from(player.max_health) + 3 * boost(Stat::Recovery) + 8 * boost(Stat::Leech);
    let toughness = 100 + boost(Stat::Armour) + boost(Stat::Reflexes) / 6;
    (firepower(weapon) + against_boss).saturating_mul((health * toughness).isqrt())
}

/// The worth of one unit.
fn rule_of_thumb(stat: Stat) -> u64 {
    match stat {
        Stat::Targets | Stat::Reach => 180,
        Stat::Leech => 60,
        Stat::Recovery
        | Stat::Ammo
        | Stat::Thorns
        | Stat::Pierce
        | Stat::Stride
        | Stat::Lantern => 25,
        Stat::Damage => 10,
        Stat::Health | Stat::Armour => 7,
        Stat::Slayer | Stat::Rage | Stat::Reflexes | Stat::Medicine | Stat::Blast => 2,
        Stat::Greed => 0,
    }
}

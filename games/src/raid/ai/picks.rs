//! Choosing roles, abilities, weapons and upgrades.

use rand::seq::IndexedRandom;

use crate::raid::{Boosts, Id, Offer, Player, Stat, View};
use crate::{Rng, Seat};

/// What each upgrade that a player already has of a family adds to the worth of its next.
const DEPTH: u64 = 150;
/// Outweighs all else.
const INSISTENCE: u64 = 1_000_000;

pub(super) fn best(view: &View, me: &Player, offer: &Offer, rng: &mut Rng) -> Id {
    let config = &view.config;
    let worth = |id: Id| match offer {
        Offer::Roles(_) if me.seat == Seat(0) && config.ai.role == Some(id) => INSISTENCE,
        Offer::Roles(_) => view.players.iter().filter(|ally| ally.role != Some(id)).count() as u64,
        Offer::Abilities(_) => 0,
        // One more for the weapon in hand, so that a tie keeps it.
        Offer::Weapons(_) => me.wielding(id, config).firepower() + u64::from(id == me.weapon),
        Offer::Upgrades(_) if config.ai.random_upgrades => 0,
        Offer::Upgrades(_) => upgrade_worth(view, me, id),
    };
    let most = offer.choices().iter().map(|&id| worth(id)).max();
    let best: Vec<_> = offer.choices().iter().filter(|&&id| Some(worth(id)) == most).collect();
    **best.choose(rng).expect("an offer has choices")
}

/// It follows the family that it has most of, and starts with one that the location favours.
fn upgrade_worth(view: &View, me: &Player, id: Id) -> u64 {
    let (config, gain) = (&view.config, view.config.gain(me, id));
    match gain.family {
        Some(family) if config.ai.family == Some(family) => INSISTENCE,
        Some(_) if config.ai.family.is_some() => 0,
        Some(family) => DEPTH * u64::from(gain.depth) + taste(config.affinity(family)),
        None => plain_worth(&gain.boosts),
    }
}

/// Coarse, so that families that are about as strong are picked about as often.
fn taste(affinity: u32) -> u64 {
    u64::from((affinity + 12) / 25) * 8
}

fn plain_worth(boosts: &Boosts) -> u64 {
    let unit = |stat| match stat {
        Stat::Targets | Stat::Reach => 170,
        Stat::Leech => 60,
        Stat::Recovery | Stat::Ammo => 25,
        Stat::Damage => 9,
        Stat::Health | Stat::Armour => 7,
        Stat::Greed => 0,
        _ => 2,
    };
    boosts.0.iter().map(|(&stat, &amount)| unit(stat) * u64::from(amount)).sum()
}

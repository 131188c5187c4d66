//! The killers' powers.

use super::{Effect, Held, Rules, Scene, Stat, Trigger};
use crate::dbd::units::{Share, WHOLE, scale};
use crate::dbd::{Attack, KillerKind};

pub(super) fn rules(killer: KillerKind) -> &'static dyn Rules {
    match killer {
        KillerKind::Stalker => &Stalker,
        KillerKind::Poacher => &Poacher,
        KillerKind::Phantom => &Phantom,
        KillerKind::Hurler => &Hurler,
    }
}

/// Has no power.
struct Stalker;

impl Rules for Stalker {}

/// Lays hidden snares, and starts with half of them laid.
struct Poacher;

impl Rules for Poacher {
    fn adjust(&self, _: &Held, scene: &Scene, stat: Stat, value: &mut Share) {
        *value += match stat {
            Stat::Traps => scene.numbers().count.into(),
            Stat::TrapHold => scene.numbers().cooldown.thousandths(),
            Stat::PowerTime => scene.duration(),
            _ => 0,
        };
    }

    fn react(&self, _: &mut Held, _: &Scene, trigger: Trigger) -> Vec<Effect> {
        if trigger == Trigger::Equipped { vec![Effect::LayHalfTheTraps] } else { Vec::new() }
    }
}

/// Fades whenever his hands are free and he is not chasing, and can fade in a chase too. He holds a
/// charge while faded.
struct Phantom;

impl Rules for Phantom {
    fn adjust(&self, me: &Held, scene: &Scene, stat: Stat, value: &mut Share) {
        match (stat, me.charges > 0) {
            (Stat::Unseen, true) => *value = WHOLE,
            (Stat::ProwlSpeed, true) => *value = scale(*value, scene.share()),
            (Stat::StrikeDelay, true) => *value += scene.duration(),
            (Stat::Attack(Attack::Fade), false) if is_far_enough(scene) => *value = WHOLE,
            _ => {}
        }
    }

    fn react(&self, me: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        match trigger {
            Trigger::Equipped => me.charges = 1,
            Trigger::Attacked(attack) => me.charges = (attack == Attack::Fade).into(),
            Trigger::Tick if scene.world.carried().is_some() => {
                me.charges = 0;
                me.start_cooldown(scene);
            }
            Trigger::Tick if scene.world.chase.is_some() => me.start_cooldown(scene),
            Trigger::Tick if me.is_ready(scene) => me.charges = 1,
            _ => {}
        }
        Vec::new()
    }
}

/// Throws hatchets across a gap. Their weight shortens her lunge.
struct Hurler;

impl Rules for Hurler {
    fn adjust(&self, _: &Held, scene: &Scene, stat: Stat, value: &mut Share) {
        match stat {
            Stat::Ammo => *value += Share::from(scene.numbers().count),
            Stat::PowerTime => *value += scene.duration(),
            Stat::LungeReach => *value = scale(*value, scene.share()),
            Stat::Attack(Attack::Throw) if is_far_enough(scene) => *value = WHOLE,
            _ => {}
        }
    }
}

fn is_far_enough(scene: &Scene) -> bool {
    scene.world.chase.is_some_and(|chase| chase.gap >= scene.numbers().metres.thousandths())
}

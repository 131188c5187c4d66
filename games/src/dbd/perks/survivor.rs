//! The survivors' perks.

use super::{Effect, Held, Rules, Scene, Stat, Trigger};
use crate::dbd::units::{Share, WHOLE, covered};
use crate::dbd::world::Burst;
use crate::dbd::{Health, KILLER};

/// Heal yourself with no med-kit, more slowly.
pub(super) struct SelfCare;

impl Rules for SelfCare {
    fn adjust(&self, me: &Held, scene: &Scene, stat: Stat, value: &mut Share) {
        if stat == Stat::BareHandedHealing(me.owner) {
            *value += scene.share();
        }
    }
}

/// A dash in a chase, with a moment of immunity.
pub(super) struct DeadHard;

impl Rules for DeadHard {
    fn adjust(&self, me: &Held, scene: &Scene, stat: Stat, value: &mut Share) {
        if stat == Stat::Dash(me.owner) && me.is_ready(scene) {
            *value = WHOLE;
        }
    }

    fn react(&self, me: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        if trigger != Trigger::Dashed(me.owner) {
            return Vec::new();
        }
        me.start_cooldown(scene);
        vec![Effect::Immunity(me.owner, scene.duration())]
    }
}

/// Whoever you unhook gets endurance.
pub(super) struct BorrowedTime;

impl Rules for BorrowedTime {
    fn react(&self, me: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        match trigger {
            Trigger::Unhooked { by, survivor } if by == me.owner => {
                vec![Effect::Endurance(survivor, scene.duration())]
            }
            _ => Vec::new(),
        }
    }
}

/// A sprint starts with a burst.
pub(super) struct SprintBurst;

impl Rules for SprintBurst {
    fn adjust(&self, me: &Held, scene: &Scene, stat: Stat, value: &mut Share) {
        if stat == Stat::SprintLead(me.owner) && can_burst(me, scene) {
            *value += covered(scene.duration(), scene.share().saturating_sub(WHOLE));
        }
    }

    fn react(&self, me: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        if trigger != Trigger::SprintStarted(me.owner) || !can_burst(me, scene) {
            return Vec::new();
        }
        me.start_cooldown(scene);
        vec![burst(me, scene)]
    }
}

/// No groans when injured.
pub(super) struct IronWill;

impl Rules for IronWill {
    fn adjust(&self, me: &Held, _: &Scene, stat: Stat, value: &mut Share) {
        if stat == Stat::Silence(me.owner) {
            *value = WHOLE;
        }
    }
}

/// A warning when the killer is close and faces you.
pub(super) struct SpineChill;

impl Rules for SpineChill {
    fn react(&self, me: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        let world = scene.world;
        let (Trigger::Tick, Some(facing)) = (trigger, world.killer.facing) else {
            return Vec::new();
        };
        let to_me = |zone| scene.map.distance(zone, world[me.owner].zone);
        let distance = to_me(world[KILLER].zone);
        let faced = distance <= scene.range() && to_me(facing) < distance;
        if faced && world.health(me.owner).is_standing() && !world[me.owner].memory.warned {
            vec![Effect::Warn(me.owner)]
        } else {
            Vec::new()
        }
    }
}

/// Faster repairs and vaults, and better odds at skill checks, when injured.
pub(super) struct Resilience;

impl Rules for Resilience {
    fn adjust(&self, me: &Held, scene: &Scene, stat: Stat, value: &mut Share) {
        let stats = [Stat::RepairSpeed, Stat::VaultSpeed, Stat::CheckOdds];
        let applies = stats.iter().any(|of| of(me.owner) == stat);
        if applies && scene.world.health(me.owner) == Health::Injured {
            *value += scene.share();
        }
    }
}

/// While you are hooked, your allies see the killer.
pub(super) struct Kindred;

impl Rules for Kindred {
    fn adjust(&self, me: &Held, scene: &Scene, stat: Stat, value: &mut Share) {
        if stat == Stat::KillerSight && scene.world.health(me.owner) == Health::Hooked {
            *value = WHOLE;
        }
    }
}

/// You repair faster for each survivor on your generator, when you are not alone.
pub(super) struct ProveThyself;

impl Rules for ProveThyself {
    fn adjust(&self, me: &Held, scene: &Scene, stat: Stat, value: &mut Share) {
        if stat != Stat::RepairSpeed(me.owner) {
            return;
        }
        let crew = scene.world.repairers(scene.world[me.owner].zone).count() as u32;
        if crew > 1 {
            *value += crew * scene.share();
        }
    }
}

/// Health and a burst at the last needed generator. In the killer's grip, it waits until you are
/// out of it.
pub(super) struct Adrenaline;

impl Rules for Adrenaline {
    fn react(&self, me: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        if trigger == Trigger::LastGeneratorDone {
            me.charges = 1;
        }
        if me.charges == 0 {
            return Vec::new();
        }
        let effects = match scene.world.health(me.owner) {
            Health::Healthy => vec![burst(me, scene)],
            Health::Injured | Health::Downed => vec![Effect::Recover(me.owner), burst(me, scene)],
            _ => return Vec::new(),
        };
        me.charges = 0;
        me.spent = true;
        effects
    }
}

fn can_burst(me: &Held, scene: &Scene) -> bool {
    me.is_ready(scene) && scene.world.survivor(me.owner).burst.is_none()
}

fn burst(me: &Held, scene: &Scene) -> Effect {
    Effect::Burst(me.owner, Burst { speed: scene.share(), left: scene.duration() })
}

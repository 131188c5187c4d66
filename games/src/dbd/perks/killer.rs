//! The killer's perks.

use std::cmp::Reverse;

use super::{Effect, Held, Rules, Scene, Stat, Trigger};
use crate::dbd::units::{Share, WHOLE, scale};
use crate::dbd::{Health, KILLER, SoundKind};

/// Generators regress faster while its totem stands.
pub(super) struct HexRuin;

impl Rules for HexRuin {
    fn adjust(&self, _: &Held, scene: &Scene, stat: Stat, value: &mut Share) {
        if stat == Stat::Regression {
            *value = scale(*value, scene.share());
        }
    }

    fn react(&self, _: &mut Held, _: &Scene, trigger: Trigger) -> Vec<Effect> {
        if trigger == Trigger::Equipped { vec![Effect::LightTotem] } else { Vec::new() }
    }
}

/// The generators farthest from the killer start blocked.
pub(super) struct CorruptIntervention;

impl Rules for CorruptIntervention {
    fn react(&self, _: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        if trigger != Trigger::Equipped {
            return Vec::new();
        }
        let mut zones: Vec<_> = scene.world.generators().map(|(zone, _)| zone).collect();
        zones.sort_by_key(|&zone| Reverse(scene.map.distance(scene.world[KILLER].zone, zone)));
        zones.truncate(scene.numbers().count.into());
        zones.into_iter().map(|zone| Effect::BlockGenerator(zone, scene.duration())).collect()
    }
}

/// After a hooking, the next kick takes progress at once.
pub(super) struct PopGoesTheWeasel;

impl Rules for PopGoesTheWeasel {
    fn react(&self, me: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        match trigger {
            Trigger::Hooked(_) => me.charges = 1,
            Trigger::Kicked(zone) if me.charges > 0 => {
                me.charges = 0;
                return vec![Effect::SetBack(zone, scene.share())];
            }
            _ => {}
        }
        Vec::new()
    }
}

/// When a generator is done, the most advanced other is blocked.
pub(super) struct Deadlock;

impl Rules for Deadlock {
    fn react(&self, _: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        if trigger != Trigger::GeneratorDone {
            return Vec::new();
        }
        let best = scene.world.unfinished_generators().max_by_key(|(_, it)| it.progress);
        best.map(|(zone, _)| Effect::BlockGenerator(zone, scene.duration())).into_iter().collect()
    }
}

/// Each hooking, up to a limit, delays the gates from when one is first touched.
pub(super) struct NoWayOut;

impl Rules for NoWayOut {
    fn react(&self, me: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        match trigger {
            Trigger::Hooked(_) if me.charges < scene.numbers().count => me.charges += 1,
            Trigger::GateTouched => {
                me.spent = me.charges > 0;
                if me.spent {
                    return vec![Effect::BlockGates(u32::from(me.charges) * scene.duration())];
                }
            }
            _ => {}
        }
        Vec::new()
    }
}

/// Hooking on a scourge hook blasts the nearest generator.
pub(super) struct PainResonance;

impl Rules for PainResonance {
    fn adjust(&self, _: &Held, _: &Scene, stat: Stat, value: &mut Share) {
        if stat == Stat::ScourgeSight {
            *value = WHOLE;
        }
    }

    fn react(&self, _: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        let Trigger::Hooked(hook) = trigger else { return Vec::new() };
        if scene.world.way_out.powered || !scene.world[hook].hook.is_some_and(|it| it.scourge) {
            return Vec::new();
        }
        let generators = scene.world.unfinished_generators();
        let nearest = generators
            .min_by_key(|&(zone, it)| (scene.map.distance(hook, zone), Reverse(it.progress)));
        nearest.map(|(zone, _)| Effect::Blast(zone, scene.share())).into_iter().collect()
    }
}

/// After a kick, survivors nearby show.
pub(super) struct NowhereToHide;

impl Rules for NowhereToHide {
    fn react(&self, _: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        match trigger {
            Trigger::Kicked(_) => reveal(scene, |distance| distance <= scene.range()),
            _ => Vec::new(),
        }
    }
}

/// All survivors show as the killer enters.
pub(super) struct LethalPursuer;

impl Rules for LethalPursuer {
    fn react(&self, _: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        match trigger {
            // Once before entering too, so that it bears on the first order.
            Trigger::Equipped | Trigger::KillerEntered => reveal(scene, |_| true),
            _ => Vec::new(),
        }
    }
}

/// After a hooking, survivors far away show.
pub(super) struct BbqAndChili;

impl Rules for BbqAndChili {
    fn react(&self, _: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        match trigger {
            Trigger::Hooked(_) => reveal(scene, |distance| distance > scene.range()),
            _ => Vec::new(),
        }
    }
}

/// A generator that is nearly done alerts the killer, who can then creep up on it.
pub(super) struct Tinkerer;

impl Rules for Tinkerer {
    fn react(&self, _: &mut Held, scene: &Scene, trigger: Trigger) -> Vec<Effect> {
        match trigger {
            Trigger::Repaired { zone, before, after }
                if (before + 1..=after).contains(&scene.share()) =>
            {
                vec![
                    Effect::Alert(SoundKind::Generator, zone),
                    Effect::Undetectable(scene.duration()),
                ]
            }
            _ => Vec::new(),
        }
    }
}

/// The killer sees unopened chests, and hears one opened.
pub(super) struct Hoarder;

impl Rules for Hoarder {
    fn adjust(&self, _: &Held, _: &Scene, stat: Stat, value: &mut Share) {
        if stat == Stat::ChestSight {
            *value = WHOLE;
        }
    }

    fn react(&self, _: &mut Held, _: &Scene, trigger: Trigger) -> Vec<Effect> {
        match trigger {
            Trigger::ChestOpened(zone) => vec![Effect::Alert(SoundKind::Chest, zone)],
            _ => Vec::new(),
        }
    }
}

/// Shows the survivors whose distance from the killer, in zones, is `in_range`.
fn reveal(scene: &Scene, in_range: impl Fn(u32) -> bool) -> Vec<Effect> {
    let world = scene.world;
    world
        .survivors_who(|health| health.is_standing() || health == Health::Downed)
        .filter(|&seat| in_range(scene.map.distance(world[KILLER].zone, world[seat].zone)))
        .map(|seat| Effect::Reveal(seat, scene.duration()))
        .collect()
}

//! Hits: what absorbs them, and what they do when they land.

use super::{Field, Referee};
use crate::dungeon::body::{Active, Body, Unit};
use crate::dungeon::{Cause, Effect, Event, Kit, Mark, Perk, Skill, Stat, When};
use crate::numbers::{chance, damage_after_armour, raise, scale};

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::dungeon) struct Damage {
    pub physical: u32,
    pub magic: u32,
    /// True damage, which armour does not stop.
    pub pure: u32,
}

impl Damage {
    pub fn physical(physical: u32) -> Self {
        Self { physical, ..Self::default() }
    }

    pub fn magic(magic: u32) -> Self {
        Self { magic, ..Self::default() }
    }

    pub fn pure(pure: u32) -> Self {
        Self { pure, ..Self::default() }
    }

    /// Of one plain auto-attack.
    pub fn attack(body: &Body) -> Self {
        let physical = body.max(Stat::PhysicalDamage) + body.share(body.perk(Perk::Heft));
        Self { physical, magic: body.max(Stat::MagicDamage), pure: 0 }
    }

    pub fn scale(self, percent: u32) -> Self {
        let [physical, magic, pure] =
            [self.physical, self.magic, self.pure].map(|part| scale(part, percent));
        Self { physical, magic, pure }
    }

    pub fn total(self) -> u32 {
        self.physical.saturating_add(self.magic).saturating_add(self.pure)
    }
}

#[derive(Clone, Debug)]
pub(in crate::dungeon) struct Hit {
    pub source: Unit,
    pub target: Unit,
    pub cause: Cause,
    pub damage: Damage,
    pub critical: bool,
    /// What it leaves on the target.
    pub effects: Vec<Active>,
}

impl Hit {
    pub fn new(source: Unit, target: Unit, cause: Cause, damage: Damage) -> Self {
        Self { source, target, cause, damage, critical: false, effects: Vec::new() }
    }

    pub fn with(mut self, effect: Effect, turns: u32, strength: u32) -> Self {
        self.effects.push(Active::new(effect, turns, strength, self.source));
        self
    }

    /// An auto-attack or a heavy attack, as against a wound or an aura.
    fn is_blow(&self) -> bool {
        matches!(self.cause, Cause::Attack(_) | Cause::Power { .. })
    }
}

/// A hit that was not dodged.
pub(in crate::dungeon) struct Landed {
    hit: Hit,
    /// What is left of it for the target's health.
    amount: u32,
    /// What armour stopped.
    blocked: u32,
}

impl Field<'_> {
    pub fn critical(self, hit: Hit) -> Hit {
        Hit { damage: hit.damage.scale(self.content.heroes.critical), critical: true, ..hit }
    }

    /// What gets past armour and skills to the shields, and what armour stops.
    pub fn soften(self, hit: &Hit) -> (u32, u32) {
        let Some(target) = self.world.body(hit.target) else { return (0, 0) };
        if hit.cause == Cause::Perk(Perk::Drain) {
            return (hit.damage.total(), 0);
        }
        let perk = |perk| self.world.body(hit.source).map_or(0, |source| source.perk(perk));
        let pierce = if perk(Perk::TrueDamage) > 0 { 100 } else { perk(Perk::Pierce).min(100) };
        let past =
            |damage, armour| damage_after_armour(damage, scale(target.max(armour), 100 - pierce));
        let through = Damage {
            physical: past(hit.damage.physical, Stat::PhysicalArmour),
            magic: past(hit.damage.magic, Stat::MagicArmour),
            pure: hit.damage.pure,
        };
        let source = self.world.body(hit.source).filter(|_| hit.source != hit.target);
        let weakness = source.map_or(0, |source| source.strength(Effect::Weak));
        let dealt = scale(through.total(), 100_u32.saturating_sub(weakness));
        let dealt = raise(dealt, target.strength(Effect::Exposed));
        let guarded = scale(dealt, target.percent_less(Perk::Guard));
        let amount = scale(guarded, 100_u32.saturating_sub(target.strength(Effect::Whirl)));
        (amount, hit.damage.total() - through.total())
    }
}

impl Referee<'_> {
    /// Takes dodges, armour, skills and shields off the hits, in that order.
    pub fn absorb(&mut self, hits: Vec<Hit>) -> Vec<Landed> {
        let mut landed = Vec::new();
        for hit in hits {
            let Some(target) = self.world.body(hit.target) else { continue };
            let evasion = target.strength(Effect::Evade);
            if let Unit::Hero(seat) = hit.target
                && evasion > 0
                && hit.is_blow()
                && chance(&mut self.world.dice, evasion)
            {
                self.report(
                    hit.target,
                    |mark| mark.dodged = true,
                    |_| Event::Dodged { seat, times: 1 },
                );
                self.cue(seat, When::Dodge, hit.source);
                continue;
            }
            let (mut amount, blocked) = self.field().soften(&hit);
            if let Some(target) = self.world.body_mut(hit.target)
                && hit.cause != Cause::Perk(Perk::Drain)
            {
                amount = target.shield(amount);
            }
            landed.push(Landed { hit, amount, blocked });
        }
        landed
    }

    /// All hits land together: one who is killed has still struck. Healing comes after the deaths.
    pub fn apply(&mut self, landed: Vec<Landed>) {
        let (mut killers, mut cures) = (Vec::new(), Vec::new());
        for Landed { hit, amount, blocked } in landed {
            let Some(target) = self.world.body_mut(hit.target) else { continue };
            let (lost, bleeding) = (amount.min(target.health), target.has(Effect::Bleed));
            target.health -= lost;
            let (survives, recoil) = (target.health > 0, target.perk(Perk::Recoil));
            if hit.damage.total() > 0 {
                self.report_hit(&hit, amount);
            }
            if let Unit::Foe(id) = hit.target {
                self.wake(id);
                self.cue_hit(&hit);
                cures.push((hit.source, self.use_hit_passives(&hit, amount, bleeding)));
            }
            if survives {
                hit.effects.iter().for_each(|&active| self.afflict(hit.target, active));
                if recoil > 0 && blocked > 0 {
                    self.afflict(
                        hit.target,
                        Active::new(Effect::Recoil, recoil, blocked, hit.target),
                    );
                }
            } else if lost > 0 || matches!(hit.cause, Cause::Skill(_, Skill::Execute)) {
                // An execution counts even if the auto-attack beside it had done the work.
                killers.push(hit);
            }
        }
        self.bury(&killers);
        cures.into_iter().for_each(|(unit, amount)| self.heal(unit, amount));
    }

    /// A trigger's own hits set off no others, so that no chain of them is endless.
    fn cue_hit(&mut self, hit: &Hit) {
        let Unit::Hero(seat) = hit.source else { return };
        match hit.cause {
            Cause::Skill(_, skill) => self.cue(seat, When::Hit(skill), hit.target),
            Cause::Attack(_) if hit.critical => self.cue(seat, When::Crit, hit.target),
            Cause::Attack(_) => {}
            _ => return,
        }
        if hit.effects.iter().any(|active| active.effect == Effect::Stun) {
            self.cue(seat, When::Stun, hit.target);
        }
    }

    /// What a hero's passives make of a hit of theirs. Gives the health that it wins them.
    fn use_hit_passives(&mut self, hit: &Hit, amount: u32, bleeding: bool) -> u32 {
        let Unit::Hero(seat) = hit.source else { return 0 };
        let (passives, now) = (self.content.passives, self.world.time);
        let player = &mut self.world[seat];
        let attack = matches!(hit.cause, Cause::Attack(_));
        let mut share = if attack { player.body.perk(Perk::Lifesteal) } else { 0 };
        match player.kit {
            Kit::Brawler if hit.critical => {
                let ranks = &self.content.skills[&Skill::Rhythm].ranks;
                let memory = ranks.iter().map(|rank| rank.turns).max().unwrap_or(0);
                player.crits.retain(|&(time, _)| now.saturating_sub(time) < memory);
                player.crits.push((now, amount));
            }
            Kit::Reaver => {
                share += if bleeding { passives.thirst } else { 0 };
                if hit.critical {
                    let each = scale(hit.damage.total(), passives.bleed).max(1);
                    self.afflict(
                        hit.target,
                        Active::new(Effect::Bleed, passives.bleed_turns, each, hit.source),
                    );
                }
            }
            Kit::Jor | Kit::Brawler => {}
        }
        scale(amount, share)
    }

    pub fn afflict(&mut self, unit: Unit, active: Active) {
        let (now, effect) = (self.world.time, active.effect);
        let Some(body) = self.world.body_mut(unit).filter(|body| body.health > 0) else { return };
        body.put(active, now);
        if effect.is_harmful()
            && let Some(target) = self.witness(unit)
        {
            self.tell(Event::Afflicted { target, effect });
        }
    }

    pub fn heal(&mut self, unit: Unit, amount: u32) {
        let amount = self.world.body_mut(unit).map_or(0, |body| body.heal(amount));
        if amount > 0 {
            let note = |mark: &mut Mark| mark.healed = mark.healed.saturating_add(amount);
            self.report(unit, note, |target| Event::Healed { target, amount });
        }
    }
}

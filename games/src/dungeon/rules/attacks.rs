//! Auto-attacks, and the damage that wounds and auras do by themselves.

use super::damage::{Damage, Hit};
use super::{Field, Referee};
use crate::Seat;
use crate::dungeon::body::{Active, Body, Unit};
use crate::dungeon::floor::Monster;
use crate::dungeon::player::Player;
use crate::dungeon::{Action, Affliction, Cause, Effect, FoeId, Intent, Perk, Skill, Stat, Who};
use crate::numbers::{chance, scale};

impl<'a> Field<'a> {
    /// The enemy that the hero stepped at or picked, or else the weakest beside them.
    fn victim(self, player: &'a Player) -> Option<FoeId> {
        let pointed = match player.action() {
            Some(Action::Step(dir)) => Some(player.body.pos.step(dir)),
            _ => None,
        };
        let appeal = |it: &&Monster| {
            (Some(it.body.pos) != pointed, Some(it.id) != player.quarry(), it.body.health)
        };
        let armed = !player.body.is_helpless() && !player.body.has(Effect::Whirl);
        self.foes_within(player, 1).min_by_key(appeal).filter(|_| armed).map(|monster| monster.id)
    }

    pub fn can_hit(self, monster: &Monster, player: &Player, range: u32) -> bool {
        let pos = monster.body.pos;
        player.fallen.is_none()
            && pos.distance(player.body.pos) <= range
            && player.sight.contains(pos)
    }

    /// A creature's auto-attack, before the dice.
    pub fn bite(self, monster: &Monster, seat: Seat) -> Hit {
        let cause = Cause::Attack(Who::Foe(monster.kind));
        let hit =
            Hit::new(Unit::Foe(monster.id), Unit::Hero(seat), cause, Damage::attack(&monster.body));
        inflicting(hit, Damage::attack(&monster.body).total(), self.creature(monster).inflicts)
    }

    /// What bleeding, burning, recoil, drain and the ground do to a body this turn.
    pub fn wounds(self, unit: Unit, body: &Body) -> Vec<Hit> {
        let hurt = |active: &Active| {
            let amount = active.due(self.world.time);
            let damage = match active.effect {
                Effect::Bleed => Damage::physical(amount),
                Effect::Burn => Damage::magic(amount),
                _ => Damage::pure(amount),
            };
            Hit::new(active.source, unit, Cause::Effect(active.effect), damage)
        };
        let drain =
            Hit::new(unit, unit, Cause::Perk(Perk::Drain), Damage::pure(body.perk(Perk::Drain)));
        let drain = self.world.is_engaged().then_some(drain);
        let wounds =
            body.effects.iter().map(hurt).chain(drain).filter(|hit| hit.damage.total() > 0);
        wounds.chain(self.hazard_hit(unit, body)).collect()
    }

    fn hazard_hit(self, unit: Unit, body: &Body) -> Option<Hit> {
        let floor = &self.world.floor;
        let is_caught = floor.hazards.contains(body.pos) && self.world.is_engaged();
        let hazard = is_caught.then(|| self.content.regions[&floor.way.region].hazard)??;
        let damage = hazard.damage.at(self.content.level_at(floor.depth));
        let hit = Hit::new(unit, unit, Cause::Hazard(hazard.id), Damage::pure(damage));
        Some(inflicting(hit, damage, hazard.inflicts))
    }

    /// The same damage to every enemy within reach of the hero.
    pub fn all_around(
        self,
        player: &'a Player,
        reach: u32,
        cause: Cause,
        damage: Damage,
    ) -> Vec<Hit> {
        let hit = |monster: &Monster| Hit::new(player.unit(), Unit::Foe(monster.id), cause, damage);
        self.foes_within(player, reach).filter(|_| damage.total() > 0).map(hit).collect()
    }

    /// Wounds, embers, whirls, and thorns in answer to `attacks`.
    pub fn effect_hits(self, attacks: &[Hit]) -> Vec<Hit> {
        let mut hits = Vec::new();
        for monster in self.world.floor.monsters.iter().filter(|monster| monster.awake) {
            hits.extend(self.wounds(Unit::Foe(monster.id), &monster.body));
        }
        for player in self.world.living() {
            let (unit, body) = (player.unit(), &player.body);
            hits.extend(self.wounds(unit, body));
            let embers = Damage::magic(body.share(body.perk(Perk::Embers)));
            hits.extend(self.all_around(player, 1, Cause::Perk(Perk::Embers), embers));
            if body.has(Effect::Whirl) {
                let whirl = player.numbers(self.content, Skill::Whirl).unwrap_or_default();
                let reach = self.reach(player, Skill::Whirl);
                let cause = Cause::Skill(player.seat, Skill::Whirl);
                hits.extend(self.all_around(player, reach, cause, Damage::magic(whirl.damage)));
            }
            let thorns = scale(body.max(Stat::PhysicalArmour), body.perk(Perk::Thorns));
            for attack in attacks.iter().filter(|hit| hit.target == unit && thorns > 0) {
                hits.push(Hit::new(
                    unit,
                    attack.source,
                    Cause::Perk(Perk::Thorns),
                    Damage::magic(thorns),
                ));
            }
        }
        hits
    }
}

/// Bleeding and burning are in percent of `attack`.
pub(super) fn inflicting(mut hit: Hit, attack: u32, affliction: Option<Affliction>) -> Hit {
    if let Some(Affliction { effect, turns, strength, period }) = affliction {
        let strength = match effect {
            Effect::Bleed | Effect::Burn => scale(attack, strength),
            Effect::Stun => turns,
            _ => strength,
        };
        hit.effects.push(Active { period, ..Active::new(effect, turns, strength, hit.source) });
    }
    hit
}

impl Referee<'_> {
    pub fn auto_attacks(&mut self) -> Vec<Hit> {
        let seats = self.world.living_seats();
        let mut hits: Vec<Hit> = seats.into_iter().flat_map(|seat| self.swing(seat)).collect();
        for index in 0..self.world.floor.monsters.len() {
            let (field, monster) = (self.field(), &self.world.floor.monsters[index]);
            if let Intent::Attack(seat) = monster.intent
                && let Some(player) = self.world.players.get(seat.index())
                && field.can_hit(monster, player, field.creature(monster).range)
            {
                let (hit, odds) = (field.bite(monster, seat), monster.body.max(Stat::CritChance));
                let critical = chance(&mut self.world.dice, odds);
                hits.push(if critical { self.field().critical(hit) } else { hit });
            }
        }
        hits
    }

    fn swing(&mut self, seat: Seat) -> Vec<Hit> {
        let Some(victim) = self.field().victim(&self.world[seat]) else { return Vec::new() };
        let odds = self.world[seat].body.max(Stat::CritChance);
        let lucky = chance(&mut self.world.dice, odds);
        self.world[seat].hits = self.world[seat].hits.wrapping_add(1);

        let (field, player) = (self.field(), &self.world[seat]);
        let (body, every) = (&player.body, |skill| self.content.skills[&skill].every);
        let on_the_beat = player.numbers(self.content, Skill::Rhythm).is_some()
            && (self.world.time + 1).is_multiple_of(every(Skill::Rhythm));
        let cause = Cause::Attack(Who::Hero(seat));
        let mut hit = Hit::new(player.unit(), Unit::Foe(victim), cause, Damage::attack(body));
        if lucky || on_the_beat {
            hit = field.critical(hit);
        }
        if body.has(Effect::Stagger) && player.hits.is_multiple_of(every(Skill::Stagger)) {
            let turns = body.strength(Effect::Stagger);
            hit = hit.with(Effect::Stun, turns, turns);
        }
        if body.perk(Perk::Chill) > 0 {
            hit = hit.with(Effect::Slow, body.perk(Perk::Chill), 1);
        }
        let cleave = hit.damage.scale(body.perk(Perk::Cleave));
        let mut hits = field.all_around(player, 1, Cause::Perk(Perk::Cleave), cleave);
        hits.retain(|other| other.target != hit.target);
        hits.insert(0, hit);
        hits
    }
}

//! Sets off the triggers of talents, items and artifacts.

use super::Referee;
use super::damage::{Damage, Hit};
use crate::Seat;
use crate::dungeon::body::{Active, Unit};
use crate::dungeon::world::Cue;
use crate::dungeon::{
    Cause, Effect, Event, FoeId, Id, Pos, Reaction, Source, Stat, Trigger, WIDTH, When,
};
use crate::numbers::scale;

impl Referee<'_> {
    /// Notes that something happened. Its triggers wait for `react`, so that the hits of a turn
    /// still land together.
    pub fn cue(&mut self, seat: Seat, when: When, other: Unit) {
        let foe = if let Unit::Foe(id) = other { Some(id) } else { None };
        self.world.cues.push(Cue { seat, when, foe });
    }

    pub fn cue_the_wounded(&mut self) {
        for seat in self.world.living_seats() {
            let player = &self.world[seat];
            let is_low = player.body.health < player.body.share(self.content.stops.low_health);
            if is_low && !player.wounded && self.world.is_engaged() {
                self.world[seat].wounded = true;
                self.cue(seat, When::Wounded, Unit::Hero(seat));
            }
        }
    }

    /// Answers every cue, those that the answers give included.
    pub fn react(&mut self) {
        while !self.world.cues.is_empty() {
            let Cue { seat, when, foe } = self.world.cues.remove(0);
            for (source, trigger) in self.world[seat].triggers(self.content) {
                if trigger.when == when {
                    self.set_off(seat, source, trigger, foe);
                }
            }
        }
    }

    pub fn use_item(&mut self, seat: Seat, item: Id) {
        let Some((trigger, mana)) = self.content.items[&item].boosts.active() else { return };
        self.world[seat].used.push(item);
        self.world[seat].body.mana -= mana;
        self.set_off(seat, Source::Item(item), trigger, None);
        self.react();
    }

    fn set_off(&mut self, seat: Seat, source: Source, trigger: &Trigger, foe: Option<FoeId>) {
        let player = &self.world[seat];
        let holds = trigger.during.is_none_or(|effect| player.body.has(effect));
        if holds && player.fallen.is_none() && self.world.verdict.is_none() {
            self.tell(Event::Triggered { seat, source });
            for &reaction in &trigger.then {
                self.act_out(seat, Cause::Trigger(seat, source), reaction, foe);
            }
            self.refresh();
        }
    }

    fn act_out(&mut self, seat: Seat, cause: Cause, reaction: Reaction, foe: Option<FoeId>) {
        let (me, now, body) = (Unit::Hero(seat), self.world.time, &self.world[seat].body);
        let (here, attack) = (body.pos, Damage::attack(body));
        match reaction {
            Reaction::Damage { percent, reach } => {
                let hit = |id| Hit::new(me, Unit::Foe(id), cause, attack.scale(percent));
                let hits = self.reached(seat, reach, foe).into_iter().map(hit).collect();
                self.resolve(seat, hits);
            }
            Reaction::Inflict { effect, turns, strength, reach } => {
                let strength = match effect {
                    Effect::Bleed | Effect::Burn => scale(attack.total(), strength).max(1),
                    Effect::Stun => turns,
                    _ => strength.max(1),
                };
                for id in self.reached(seat, reach, foe) {
                    self.wake(id);
                    self.afflict(Unit::Foe(id), Active::new(effect, turns, strength, me));
                }
                self.interrupt_the_afflicted(seat);
            }
            Reaction::Push { tiles, reach } => {
                for id in self.reached(seat, reach, foe).into_iter().rev() {
                    self.shove(seat, id, tiles, |pos| here.towards(pos).map(|dir| pos.step(dir)));
                }
            }
            Reaction::Pull { reach } => {
                for id in self.reached(seat, reach, foe) {
                    self.shove(seat, id, WIDTH as u32, |pos| {
                        pos.towards(here).map(|dir| pos.step(dir))
                    });
                }
            }
            Reaction::Gain { effect, turns, strength } => {
                let strength = match effect {
                    Effect::Shield => body.share(strength),
                    Effect::Fury => {
                        let calm =
                            body.max(Stat::PhysicalDamage).saturating_sub(body.strength(effect));
                        scale(calm, strength)
                    }
                    _ => strength,
                };
                self.afflict(me, Active::new(effect, turns, strength, me));
            }
            Reaction::Prolong { effect, turns } => {
                let effects = self.world[seat].body.effects.iter_mut();
                for active in effects.filter(|active| active.effect == effect) {
                    active.duration = active.duration.saturating_add(turns);
                }
            }
            Reaction::Cleanse => {
                self.world[seat].body.effects.retain(|active| !active.effect.is_harmful());
            }
            Reaction::Heal(percent) => self.heal(me, body.share(percent)),
            Reaction::Mana(percent) => {
                let most = body.max(Stat::Mana);
                self.world[seat].body.mana = (body.mana + scale(most, percent)).min(most);
            }
            Reaction::Hurry(turns) => {
                let ready_at = &mut self.world[seat].ready_at;
                *ready_at = ready_at.map(|time| time.saturating_sub(turns));
            }
            Reaction::Reset(key) => self.world[seat].ready_at[key as usize] = now,
        }
    }

    /// The enemies within `reach`, the nearest first, or with no reach the one that gave the cue.
    fn reached(&self, seat: Seat, reach: u32, foe: Option<FoeId>) -> Vec<FoeId> {
        if reach == 0 {
            return foe.into_iter().collect();
        }
        let player = &self.world[seat];
        let mut near: Vec<_> = self.field().foes_within(player, reach).collect();
        near.sort_by_key(|monster| monster.body.pos.distance(player.body.pos));
        near.into_iter().map(|monster| monster.id).collect()
    }

    /// Moves a creature by up to `tiles` free steps, which costs it its heavy attack.
    fn shove(&mut self, by: Seat, id: FoeId, tiles: u32, next: impl Fn(Pos) -> Option<Pos>) {
        let Some(from) = self.world.floor.monster(id).map(|monster| monster.body.pos) else {
            return;
        };
        let steps = std::iter::successors(next(from), |&pos| next(pos)).take(tiles as usize);
        let to = steps.take_while(|&pos| self.world.is_free(pos)).last().unwrap_or(from);
        self.wake(id);
        self.interrupt_power(id, by);
        if let Some(body) = self.world.body_mut(Unit::Foe(id)) {
            body.pos = to;
        }
    }
}

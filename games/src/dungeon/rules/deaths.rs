//! What a death brings: rewards, the kits' passives, and the end of the run.

use super::Referee;
use super::damage::Hit;
use crate::Seat;
use crate::dungeon::body::{Active, Unit};
use crate::dungeon::{Cause, Effect, Event, FoeId, Key, Kit, Perk, Skill, Verdict, When};
use crate::numbers::scale;

impl Referee<'_> {
    /// Heroes fall first, so that no reward brings one back.
    pub fn bury(&mut self, killers: &[Hit]) {
        for hit in killers {
            if let Unit::Hero(seat) = hit.target {
                self.fall(seat, hit.cause);
            }
        }
        for hit in killers {
            if let Unit::Foe(id) = hit.target {
                self.kill(id, hit);
            }
            if let Cause::Skill(seat, Skill::Execute) = hit.cause {
                self.world[seat].ready_at[Key::R as usize] = 0;
            }
        }
        let floor = &self.world.floor;
        if self.world.living().next().is_none() {
            self.world.verdict = Some(Verdict::Died);
        } else if (floor.depth == 0 && floor.monsters.is_empty())
            || self.world.bosses_left == Some(0)
        {
            self.world.verdict = Some(Verdict::Won);
        }
    }

    fn fall(&mut self, seat: Seat, cause: Cause) {
        let player = &mut self.world[seat];
        player.body.effects.clear();
        let rebirth = player.body.perk(Perk::Rebirth).min(100);
        if rebirth > 0 && !player.reborn {
            player.reborn = true;
            player.body.health = player.body.share(rebirth).max(1);
            return self.tell(Event::Reborn { seat });
        }
        self.mark(Unit::Hero(seat), |mark| mark.died = true);
        let player = &mut self.world[seat];
        (player.fallen, player.order, player.recast) = (Some(cause), None, None);
        self.tell(Event::Fell { seat, cause });
    }

    /// A creature that its own side or the ground killed counts for the leader.
    fn kill(&mut self, id: FoeId, hit: &Hit) {
        self.mark(Unit::Foe(id), |mark| mark.died = true);
        let monsters = &mut self.world.floor.monsters;
        let Some(index) = monsters.iter().position(|monster| monster.id == id) else { return };
        let dead = monsters.remove(index);
        let seat = if let Unit::Hero(seat) = hit.source { seat } else { self.world.leader().seat };
        *self.world[seat].kills.entry(dead.kind).or_default() += 1;
        self.tell(Event::Killed { kind: dead.kind, count: 1 });
        self.use_kill_passives(seat);
        self.cue(seat, When::Kill, hit.target);
        let world = &mut *self.world;
        let is_boss = self.content.is_boss(dead.kind);
        world.bosses_left = world.bosses_left.map(|left| left.saturating_sub(is_boss.into()));
        world.tally.count_kill(world.time);
        world.tally.hazard_kills += u32::from(world.floor.hazards.contains(dead.body.pos));
        world.fight.get_or_insert_default().last_kill = Some((dead.kind, hit.cause));
        if let Some(work) = self.content.creatures[&dead.kind].on_death {
            self.avenge(&dead, work);
        }
        if !dead.summoned {
            let (creature, level) = (&self.content.creatures[&dead.kind], dead.body.level);
            let rules = &self.content.floors;
            let gold = scale(creature.gold.at(level), rules.gold);
            self.reward(gold, scale(creature.experience.at(level), rules.experience));
        }
    }

    fn use_kill_passives(&mut self, seat: Seat) {
        let (passives, player) = (self.content.passives, &self.world[seat]);
        let (unit, kit, level) = (player.unit(), player.kit, player.body.level);
        let own = if kit == Kit::Jor { passives.kill_heal } else { 0 };
        self.heal(unit, player.body.share(own + player.body.perk(Perk::Feast)));
        if kit == Kit::Brawler {
            let gifts =
                [(Effect::Shield, passives.kill_shield), (Effect::Fury, passives.kill_damage)];
            for (effect, strength) in gifts {
                self.afflict(
                    unit,
                    Active::new(effect, passives.kill_turns, strength.at(level), unit),
                );
            }
        }
    }
}

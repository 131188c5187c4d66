//! What the party and the creatures notice, and what the creatures decide.

use super::{Field, Referee};
use crate::dungeon::floor::Monster;
use crate::dungeon::player::Player;
use crate::dungeon::terrain::within;
use crate::dungeon::{Class, Effect, Event, FoeId, Intent, Pos, Stat, Stop};

/// A lurker is seen from this near.
const LURKING_DISTANCE: u32 = 2;
/// The turns from the start of a fight until a wide attack can be wound up.
const FIRST_WIDE_ATTACK: u32 = 6;

impl<'a> Field<'a> {
    /// The nearest hero, and one in sight before one who is not.
    pub fn prey(self, monster: &Monster) -> Option<&'a Player> {
        let pos = monster.body.pos;
        self.world
            .living()
            .min_by_key(|it| (!it.sight.contains(pos), it.body.pos.squared_distance(pos)))
    }

    fn decide(self, monster: &'a Monster) -> (Intent, Vec<Pos>) {
        let plain = |intent| (intent, Vec::new());
        let (creature, body, now) = (self.creature(monster), &monster.body, self.world.time);
        let Some(prey) = self.prey(monster) else { return plain(Intent::Idle) };
        if !monster.awake || body.has(Effect::Stun) {
            return plain(Intent::Idle);
        } else if body.has(Effect::Fear) {
            return plain(Intent::Retreat);
        } else if !monster.met {
            return plain(Intent::Approach);
        }
        let mut ready = creature.powers.iter().zip(&monster.ready_at).filter(|(_, at)| **at <= now);
        if body.can_use_skills()
            && let Some(plan) = ready.find_map(|(&power, _)| self.consider(monster, power, prey))
        {
            return plan;
        }
        let crowded = creature.range > 1 && body.pos.distance(prey.body.pos) == 1;
        let way_back =
            || self.away(body.pos, prey.body.pos).is_some_and(|to| to.distance(prey.body.pos) > 1);
        if crowded && monster.backs_off_at <= now && body.can_move(now) && way_back() {
            return plain(Intent::Retreat);
        }
        let run_up = if body.can_move(now) { body.max(Stat::MoveSpeed) - 1 } else { 0 };
        let in_range = self.can_hit(monster, prey, creature.range + run_up);
        plain(if in_range { Intent::Attack(prey.seat) } else { Intent::Approach })
    }
}

impl Referee<'_> {
    /// Wakes the packs that see a hero. Gives a reason to stop if the party sees somebody new: a
    /// pack, a hero or a lurker. One more minion of a pack that is being fought is no news.
    pub fn look_around(&mut self) -> Option<Stop> {
        let mut news = None;
        for index in 0..self.world.floor.monsters.len() {
            let monster = &self.world.floor.monsters[index];
            let (id, kind, pos) = (monster.id, monster.kind, monster.body.pos);
            let watchers = self.world.living().filter(|player| player.sight.contains(pos));
            let Some(nearest) =
                watchers.map(|it| it.body.pos).min_by_key(|it| it.squared_distance(pos))
            else {
                continue;
            };
            let creature = &self.content.creatures[&kind];
            if !monster.met && (!creature.lurks || nearest.distance(pos) <= LURKING_DISTANCE) {
                let mut mates =
                    self.world.floor.monsters.iter().filter(|it| it.pack == monster.pack);
                let expected = mates.any(|mate| mate.met);
                self.world.floor.monsters[index].met = true;
                if creature.class == Class::Hero {
                    self.tell(Event::Met { kind });
                    news = Some(Stop::Sighted(kind));
                } else if creature.lurks {
                    self.tell(Event::Ambushed { kind });
                }
                if creature.lurks || !expected {
                    news = news.or(Some(Stop::Sighted(kind)));
                }
            }
            if self.world.floor.depth > 0 || within(pos, nearest, self.content.surface.alert) {
                self.wake(id);
            }
        }
        news
    }

    /// Wakes its whole pack.
    pub fn wake(&mut self, id: FoeId) {
        let floor = &mut self.world.floor;
        let Some(pack) = floor.monster(id).filter(|it| !it.awake).map(|it| it.pack) else { return };
        for monster in floor.monsters.iter_mut().filter(|monster| monster.pack == pack) {
            (monster.awake, monster.intent) = (true, Intent::Approach);
            let powers = &self.content.creatures[&monster.kind].powers;
            // A wide attack never opens a fight, so that its timer is seen first.
            for (power, ready_at) in powers.iter().zip(&mut monster.ready_at) {
                if power.is_wide() {
                    *ready_at =
                        self.world.time.saturating_add(power.cooldown.min(FIRST_WIDE_ATTACK));
                }
            }
        }
        if floor.depth == 0 {
            self.tell(Event::Roused);
            self.gather_strength();
        }
    }

    /// The last fight starts at full strength, so that nobody has to rest for it.
    fn gather_strength(&mut self) {
        for seat in self.world.living_seats() {
            self.world[seat].body.fill();
        }
    }

    /// Has every creature make up its mind for the next turn.
    pub fn plan(&mut self) {
        self.world.floor.monsters.iter_mut().for_each(|monster| monster.marked.clear());
        for index in 0..self.world.floor.monsters.len() {
            if self.world.floor.monsters[index].awake {
                let (intent, marked) = self.field().decide(&self.world.floor.monsters[index]);
                let monster = &mut self.world.floor.monsters[index];
                (monster.intent, monster.marked) = (intent, marked);
            }
        }
    }
}

//! Exploring, resting and taking stairs.

use super::{Field, Referee};
use crate::dungeon::body::REGEN_TURNS;
use crate::dungeon::floor::Floor;
use crate::dungeon::player::Player;
use crate::dungeon::{Action, Event, Perk, Pos, Stat};

impl Field<'_> {
    /// The stairs that an action makes for, if the party knows them and can take them.
    fn stairs(self, action: Action) -> Option<Pos> {
        let floor = &self.world.floor;
        let stairs = match action {
            Action::Descend | Action::Return if !self.is_barred() => floor.terrain.down,
            Action::Ascend | Action::Surface => floor.terrain.up?,
            _ => return None,
        };
        floor.seen.contains(stairs).then_some(stairs)
    }

    /// The walk that exploring or taking stairs needs from here. `None` if there is none.
    pub fn way(self, player: &Player, action: Action) -> Option<Vec<Pos>> {
        let (floor, from) = (&self.world.floor, player.body.pos);
        if action == Action::Explore {
            let has_loot = |pos| floor.piles.iter().any(|pile| pile.pos == pos && !pile.declined);
            let is_new = |pos| !floor.seen.contains(pos) || (pos != from && has_loot(pos));
            return floor.terrain.route(from, |_| true, is_new);
        }
        let stairs = self.stairs(action)?;
        let fleeing = self.in_combat();
        let open = |pos| floor.seen.contains(pos) && (!fleeing || self.looks_free(pos));
        let route = floor.terrain.route(from, open, |pos| pos == stairs);
        // Stairs can be seen past a corner whose far side has not been.
        let mut route = route.or_else(|| {
            (!fleeing).then(|| floor.terrain.route(from, |_| true, |pos| pos == stairs))?
        })?;
        route.truncate(route.iter().position(|&pos| self.is_marked(pos)).unwrap_or(route.len()));
        Some(route)
    }

    pub fn is_explored(self) -> bool {
        let floor = &self.world.floor;
        let is_known = |pos| floor.seen.contains(pos) || !floor.terrain.is_walkable(pos);
        let here = self.world.leader().body.pos;
        floor.piles.iter().all(|pile| pile.declined || pile.pos == here) && Pos::all().all(is_known)
    }

    pub fn needs_rest(self) -> bool {
        self.world.living().any(|player| {
            let body = &player.body;
            let mends = body.max(Stat::HealthRegen) > body.perk(Perk::Drain) * REGEN_TURNS;
            // A drain bites in every turn, so health never stays quite full.
            (mends && body.missing_health() > body.perk(Perk::Drain))
                || (body.mana < body.max(Stat::Mana) && body.max(Stat::ManaRegen) > 0)
                || player.ready_at.iter().any(|&time| time > self.world.time)
        })
    }
}

impl Referee<'_> {
    /// Takes the whole party up or down, if the leader has reached the stairs that they made for.
    /// Gives whether it did.
    pub fn take_stairs(&mut self) -> bool {
        let leader = self.world.leader();
        let stairs = leader.action().and_then(|action| self.field().stairs(action));
        if stairs != Some(leader.body.pos) || leader.body.is_helpless() {
            return false;
        }
        let floor = &self.world.floor;
        let down = stairs == Some(floor.terrain.down);
        self.enter(if down { floor.depth.saturating_add(1) } else { floor.depth - 1 }, down);
        true
    }

    pub fn enter(&mut self, depth: u32, from_above: bool) {
        let world = &mut *self.world;
        let heroes = world.players.len();
        world.archive.store(&world.floor);
        world.floor = Floor::generate(self.content, world.seed, depth, heroes);
        world.archive.restore(&mut world.floor, self.content, heroes);
        world.deepest = world.deepest.max(depth);
        world.recap.marks.clear();
        self.tell(Event::Arrived { depth });

        let terrain = &self.world.floor.terrain;
        let landing = terrain.up.filter(|_| from_above).unwrap_or(terrain.down);
        let free =
            terrain.spread(landing).filter(|&pos| self.world.floor.monster_at(pos).is_none());
        let spots: Vec<Pos> = free.take(heroes).collect();
        let leader = self.world.leader().seat;
        let mut seats: Vec<_> = self.world.players.iter().map(|player| player.seat).collect();
        seats.sort_by_key(|&seat| seat != leader);
        for (seat, pos) in seats.into_iter().zip(spots) {
            self.place(seat, pos);
            let player = &mut self.world[seat];
            player.recast = None;
            match &mut player.order {
                Some(order) if seat == leader => order.turns = 0,
                order => *order = None,
            }
        }
        self.raise_the_fallen();
    }

    pub fn raise_the_fallen(&mut self) {
        let here = self.world.leader().body.pos;
        let fallen = self.world.players.iter().filter(|player| player.fallen.is_some());
        for seat in fallen.map(|player| player.seat).collect::<Vec<_>>() {
            let Some(pos) = self.world.free_near(here) else { return };
            let player = &mut self.world[seat];
            player.risen_from = player.fallen.take();
            player.body.health = player.body.share(self.content.allies.rise_health).max(1);
            self.place(seat, pos);
            self.tell(Event::Rose { seat });
        }
    }
}

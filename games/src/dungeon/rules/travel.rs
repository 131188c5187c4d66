//! Exploring, resting and taking stairs.

use super::{Field, Referee};
use crate::dungeon::floor::{Floor, Pile};
use crate::dungeon::generation::Origin;
use crate::dungeon::player::Player;
use crate::dungeon::{Action, Event, Exit, Find, Pos, Prize, Way};

impl Field<'_> {
    /// The ways down, until one has been taken.
    pub fn exits(self) -> Vec<Exit> {
        let (world, terrain) = (self.world, &self.world.floor.terrain);
        if world.floor.depth < world.deepest {
            return Vec::new();
        }
        let [first, second] =
            self.content.ways(world.seed, world.deepest.saturating_add(1), &world.regions);
        vec![
            Exit { action: Action::Descend, pos: terrain.down, way: first },
            Exit { action: Action::Branch, pos: terrain.branch, way: second },
        ]
    }

    /// The stairs that an action makes for, if the party knows them and can take them.
    fn stairs(self, action: Action) -> Option<Pos> {
        let floor = &self.world.floor;
        let stairs = match action {
            Action::Surface if self.world.bosses_left.is_some() => return None,
            Action::Ascend | Action::Surface => floor.terrain.up?,
            _ if self.is_barred() => return None,
            Action::Descend | Action::Return => floor.terrain.down,
            Action::Branch if floor.depth >= self.world.deepest => floor.terrain.branch,
            _ => return None,
        };
        floor.seen.contains(stairs).then_some(stairs)
    }

    /// A camp is visited at once. Any other event waits until all of the floor's gold is in hand.
    pub fn is_event_due(self) -> bool {
        self.world.floor.way.prize == Some(Prize::Camp) || self.is_explored()
    }

    /// Explore's walk: to an event that is due, to whatever is new, or else to the ways down. It
    /// goes round hazards where it can, since a fight can start at any step.
    fn tour(self, from: Pos) -> Option<Vec<Pos>> {
        let floor = &self.world.floor;
        let draws = |pile: &Pile| !pile.declined && !is_event(pile);
        let has_loot = |pos| floor.piles.iter().any(|pile| pile.pos == pos && draws(pile));
        let is_new = |pos| !floor.seen.contains(pos) || (pos != from && has_loot(pos));
        let event = floor.piles.iter().find(|pile| is_event(pile) && self.is_event_due());
        let to = |goal: &dyn Fn(Pos) -> bool| {
            let safe = floor.terrain.route(from, |pos| !self.is_known_hazard(pos), goal);
            safe.or_else(|| floor.terrain.route(from, |_| true, goal))
        };
        let route = event.and_then(|event| to(&|pos| pos == event.pos));
        route.or_else(|| to(&is_new)).or_else(|| to(&|pos| pos == floor.terrain.down))
    }

    /// The walk that exploring or taking stairs needs from here. `None` if there is none.
    pub fn way(self, player: &Player, action: Action) -> Option<Vec<Pos>> {
        let (floor, from) = (&self.world.floor, player.body.pos);
        if action == Action::Explore {
            return self.tour(from);
        }
        let stairs = self.stairs(action)?;
        let fleeing = self.in_combat();
        let open = |pos| {
            floor.seen.contains(pos) && (!fleeing || self.looks_free(pos) && !self.is_hazard(pos))
        };
        let route = floor.terrain.route(from, open, |pos| pos == stairs);
        // Stairs can be seen past a corner whose far side has not been.
        let mut route = route.or_else(|| {
            (!fleeing).then(|| floor.terrain.route(from, |_| true, |pos| pos == stairs))?
        })?;
        route.truncate(route.iter().position(|&pos| self.is_marked(pos)).unwrap_or(route.len()));
        Some(route)
    }

    /// Nothing is left to find, but perhaps an event.
    pub fn is_explored(self) -> bool {
        let floor = &self.world.floor;
        let is_known = |pos| floor.seen.contains(pos) || !floor.terrain.is_walkable(pos);
        let here = self.world.leader().body.pos;
        floor.piles.iter().all(|pile| pile.declined || pile.pos == here || is_event(pile))
            && Pos::all().all(is_known)
    }

    /// The leader stands at the ways down, with nothing left to do on the floor.
    pub fn is_floor_done(self) -> bool {
        let floor = &self.world.floor;
        self.world.leader().body.pos == floor.terrain.down
            && !floor.piles.iter().any(is_event)
            && self.is_explored()
    }

    /// The party has stopped where it shops: at the ways down, or at the cave mouth.
    pub fn is_stopover(self) -> bool {
        self.is_at_stairs()
            && self.world.leader().order.is_none()
            && (self.world.floor.depth == 0 || self.is_floor_done())
    }
}

fn is_event(pile: &Pile) -> bool {
    matches!(pile.find, Find::Event(_))
}

impl Referee<'_> {
    pub fn rest(&mut self) {
        let world = &mut *self.world;
        world.supplies -= 1;
        world.tally.first_rest.get_or_insert(world.deepest);
        self.tell(Event::Rested);
        self.heal_party(self.content.rest.health);
        self.pass_days(self.content.rest.days.cast_signed());
    }

    fn heal_party(&mut self, percent: u32) {
        for seat in self.world.living_seats() {
            self.heal(self.world[seat].unit(), self.world[seat].body.share(percent));
        }
    }

    /// A negative number sets the orcs back.
    pub fn pass_days(&mut self, days: i32) {
        let before = self.content.orc_level(self.world.orc_days());
        let count = if days < 0 { &mut self.world.setback } else { &mut self.world.days };
        *count = count.saturating_add(days.unsigned_abs());
        let level = self.content.orc_level(self.world.orc_days());
        if level != before {
            self.world.odds = None;
        }
        if level > before {
            self.tell(Event::OrcsGrew { level });
        }
        let floor = &mut self.world.floor;
        for orc in floor.monsters.iter_mut().filter(|_| floor.depth == 0) {
            orc.body.level = level;
            orc.refresh(self.content, self.world.players.len());
            orc.body.fill();
        }
    }

    /// Takes the whole party up or down, if the leader has reached the stairs that they made for.
    /// Gives whether it did.
    pub fn take_stairs(&mut self) -> bool {
        let leader = self.world.leader();
        let Some(action) = leader.action() else { return false };
        if self.field().stairs(action) != Some(leader.body.pos) || leader.body.is_helpless() {
            return false;
        }
        // Running away costs a day, or stairs would be a free way to get skills back.
        if self.world.is_engaged() {
            self.pass_days(1);
        }
        let depth = self.world.floor.depth;
        if matches!(action, Action::Ascend | Action::Surface) {
            self.enter(depth - 1, None);
        } else {
            let exit = self.field().exits().into_iter().find(|exit| exit.action == action);
            self.enter(depth.saturating_add(1), exit.map(|exit| exit.way));
        }
        true
    }

    /// `way` is what a floor is if the party has never been there.
    pub fn enter(&mut self, depth: u32, way: Option<Way>) {
        let world = &mut *self.world;
        let (heroes, from_above) = (world.players.len(), depth > world.floor.depth);
        world.archive.store(&world.floor);
        let way = world.archive.way(depth).or(way).unwrap_or_else(|| self.content.plain_way());
        let way = if self.content.regions.contains_key(&way.region) {
            way
        } else {
            self.content.plain_way()
        };
        let origin = Origin { seed: world.seed, depth, way, heroes, days: world.orc_days() };
        world.floor = Floor::generate(self.content, origin);
        world.archive.restore(&mut world.floor, self.content, heroes);
        world.recap.marks.clear();
        if let Some(fight) = &mut world.fight {
            fight.last_kill = None;
        }
        self.vary_artifacts();
        self.tell(Event::Arrived { depth });
        if depth > self.world.deepest {
            self.break_new_ground();
        }
        let terrain = &self.world.floor.terrain;
        let landing = terrain.up.filter(|_| from_above).unwrap_or(terrain.down);
        let free =
            terrain.spread(landing).filter(|&pos| self.world.floor.monster_at(pos).is_none());
        let spots: Vec<Pos> = free.take(heroes).collect();
        let leader = self.world.leader().seat;
        let mut seats: Vec<_> = self.world.seats().collect();
        seats.sort_by_key(|&seat| seat != leader);
        for (seat, pos) in seats.into_iter().zip(spots) {
            self.place(seat, pos);
            let player = &mut self.world[seat];
            (player.recast, player.stance) = (None, None);
            match &mut player.order {
                Some(order) if seat == leader => order.turns = 0,
                order => *order = None,
            }
        }
        self.raise_the_fallen();
    }

    fn break_new_ground(&mut self) {
        let world = &mut *self.world;
        let region = world.floor.way.region;
        (world.deepest, world.odds) = (world.floor.depth, None);
        world.regions.retain(|&visited| visited != region);
        world.regions.push(region);
        world.players.iter_mut().for_each(|player| player.saving = false);
        self.heal_party(self.content.rest.stairs);
        self.pass_days(1);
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

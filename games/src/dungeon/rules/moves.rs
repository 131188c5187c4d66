//! The moving part of a turn: heroes first, then creatures.

use super::{Field, Referee};
use crate::Seat;
use crate::dungeon::body::Body;
use crate::dungeon::floor::Monster;
use crate::dungeon::player::Player;
use crate::dungeon::stride::{Footing, stride};
use crate::dungeon::{Action, Dir, Effect, Find, Intent, Pos, Stat, Tile, Twist, WIDTH};

/// How many tiles it may cover in a turn.
fn pace(body: &Body) -> usize {
    body.max(Stat::MoveSpeed).min(WIDTH as u32) as usize
}

impl<'a> Field<'a> {
    /// The free tile next to `pos` that is farthest from `threat`, if any is farther than `pos`.
    pub fn away(self, pos: Pos, threat: Pos) -> Option<Pos> {
        let open = pos.around().filter(|&to| {
            self.world.is_free(to) && to.squared_distance(threat) > pos.squared_distance(threat)
        });
        open.max_by_key(|to| to.squared_distance(threat))
    }

    fn flight(self, body: &Body, threat: Pos) -> Vec<Pos> {
        let steps = std::iter::successors(Some(body.pos), |&pos| self.away(pos, threat));
        steps.skip(1).take(pace(body)).collect()
    }

    fn source_of_fear(self, body: &Body) -> Option<Pos> {
        body.all(Effect::Fear).find_map(|fear| self.world.body(fear.source)).map(|it| it.pos)
    }

    /// The tiles that one tap on the direction pad covers.
    pub fn stride(self, player: &Player, dir: Dir) -> Vec<Pos> {
        let floor = &self.world.floor;
        let footing = |pos| Footing {
            open: floor.terrain.is_walkable(pos) && self.foe_at(pos).is_none(),
            marked: self.is_marked(pos),
            notable: floor.piles.iter().any(|pile| pile.pos == pos)
                || floor.terrain.tile(pos) != Tile::Floor
                || self.is_beside_foe(pos),
        };
        stride(player.body.pos, dir, player.body.max(Stat::MoveSpeed), &footing)
    }

    fn path(self, player: &'a Player) -> Vec<Pos> {
        if player.body.has(Effect::Fear) {
            let threat = self.source_of_fear(&player.body);
            let flight = threat.into_iter().flat_map(|threat| self.flight(&player.body, threat));
            // Nobody is driven into harm that the forecast did not count.
            return flight.take_while(|&pos| self.is_safe(pos)).collect();
        }
        match player.action() {
            Some(Action::Step(dir)) => self.stride(player, dir),
            Some(Action::Fight | Action::Attack(_) | Action::Hold) => self.manoeuvre(player),
            Some(action) => self.way(player, action).unwrap_or_default(),
            None if self.world.is_engaged() => Vec::new(),
            None => {
                let leader = self.world.leader().body.pos;
                let near = |pos: Pos| pos.distance(leader) <= 1;
                self.world
                    .floor
                    .terrain
                    .route(player.body.pos, |pos| !self.is_hazard(pos), near)
                    .unwrap_or_default()
            }
        }
    }

    fn chase(self, monster: &Monster, prey: &Player) -> Vec<Pos> {
        let (terrain, range) = (&self.world.floor.terrain, self.creature(monster).range);
        let in_range = |pos: Pos| pos.distance(prey.body.pos) <= range && prey.sight.contains(pos);
        let around = terrain.route(monster.body.pos, |pos| self.world.is_free(pos), in_range);
        around.or_else(|| terrain.route(monster.body.pos, |_| true, in_range)).unwrap_or_default()
    }

    fn course(self, monster: &Monster) -> Vec<Pos> {
        let prey = match monster.intent {
            Intent::Attack(seat) => self.world.living().find(|player| player.seat == seat),
            _ => self.prey(monster),
        };
        let charges = || self.strike(monster).is_some_and(|it| it.twist == Some(Twist::Charge));
        match (monster.intent, prey) {
            (Intent::Approach | Intent::Attack(_), Some(prey)) => {
                self.chase(monster, prey).into_iter().take(pace(&monster.body)).collect()
            }
            (Intent::Retreat, Some(prey)) => self
                .flight(&monster.body, self.source_of_fear(&monster.body).unwrap_or(prey.body.pos)),
            (Intent::Strike(_), _) if charges() => monster.marked.clone(),
            _ => Vec::new(),
        }
    }
}

impl Referee<'_> {
    pub fn move_heroes(&mut self) {
        let (now, leader) = (self.world.time, self.world.leader().seat);
        let may_swap = !self.field().in_combat() && !self.world.is_engaged();
        let mut seats = self.world.living_seats();
        seats.sort_by_key(|&seat| seat != leader);
        for seat in seats {
            let player = &self.world[seat];
            if !player.body.can_move(now) {
                continue;
            }
            for to in self.field().path(player).into_iter().take(pace(&player.body)) {
                match self.world.hero_at(to).map(|ally| ally.seat) {
                    Some(ally) if may_swap && seat == leader => {
                        self.place(ally, self.world[seat].body.pos)
                    }
                    _ if !self.world.is_free(to) => break,
                    _ => {}
                }
                self.world[seat].body.walk_to(to, now);
                self.place(seat, to);
            }
        }
    }

    /// Puts a hero on a tile, from which they see, and pick up gold.
    pub fn place(&mut self, seat: Seat, pos: Pos) {
        let sight = self.world.floor.terrain.sight(pos, self.content.heroes.sight);
        let player = &mut self.world[seat];
        (player.body.pos, player.sight) = (pos, sight);
        let on_purpose = matches!(player.action(), Some(Action::Step(_)));
        let floor = &mut self.world.floor;
        floor.seen.add(&sight);
        let Some(index) = floor.piles.iter().position(|pile| pile.pos == pos) else { return };
        match floor.piles[index].find {
            Find::Gold(gold) => {
                floor.piles.remove(index);
                self.reward(gold, 0);
            }
            Find::Artifact(_) => floor.piles[index].declined &= !on_purpose,
            Find::Event(_) => {}
        }
    }

    pub fn move_monsters(&mut self) {
        let now = self.world.time;
        for index in 0..self.world.floor.monsters.len() {
            let monster = &self.world.floor.monsters[index];
            if !monster.awake || !monster.body.can_move(now) {
                continue;
            }
            let course = self.field().course(monster).into_iter();
            if let Some(to) = course.take_while(|&pos| self.world.is_free(pos)).last() {
                let monster = &mut self.world.floor.monsters[index];
                monster.body.walk_to(to, now);
                if monster.intent == Intent::Retreat {
                    monster.backs_off_at = now.saturating_add(self.content.floors.backs_off_every);
                }
            }
        }
    }
}

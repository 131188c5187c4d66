//! Where an order to fight takes a hero: up to an enemy, out of a heavy attack, or back to a
//! narrow place. None of these ever steps onto a marked tile or a hazard.

use super::Field;
use crate::dungeon::floor::Monster;
use crate::dungeon::player::{Player, Stance};
use crate::dungeon::{Dir, Pos, Stand};

/// A place to hold is at most this many steps away.
const FALLS_BACK: u32 = 4;
/// With more open sides than this, enemies get round behind a place.
const MOST_OPEN_SIDES: usize = 4;
const MOST_FRONTS: u32 = 2;
/// In steps. A longer way round would take a hero out of the fight.
const LONGEST_DETOUR: usize = 4;
/// Enemies from farther away than this count as never arriving.
const FARTHEST: u32 = 14;

impl<'a> Field<'a> {
    /// The weakest of the nearest enemies.
    pub fn nearest(self, player: &Player) -> Option<&'a Monster> {
        self.foes().min_by_key(|it| (it.body.pos.distance(player.body.pos), it.body.health))
    }

    fn quarry(self, player: &Player) -> Option<&'a Monster> {
        self.foes().find(|monster| Some(monster.id) == player.quarry())
    }

    pub fn manoeuvre(self, player: &Player) -> Vec<Pos> {
        let (floor, from) = (&self.world.floor, player.body.pos);
        if let Some(steps) = self.sidestep(player) {
            return steps;
        }
        match player.stance {
            Some(Stance::Hold(post)) => self.approach(from, |pos| pos == post),
            _ if self.in_combat() => match self.quarry(player) {
                Some(quarry) => self.approach(from, |pos| pos.distance(quarry.body.pos) == 1),
                None => self.approach(from, |pos| self.is_beside_foe(pos)),
            },
            _ if floor.depth == 0 => {
                let in_camp = |pos| floor.monster_at(pos).is_some();
                floor.terrain.route(from, |_| true, in_camp).unwrap_or_default()
            }
            // Whatever is awake is on its way.
            _ => Vec::new(),
        }
    }

    /// The way to a `goal` on safe ground: round others if that is not far, and else up to them.
    fn approach(self, from: Pos, goal: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let terrain = &self.world.floor.terrain;
        let clear = |pos| self.looks_free(pos) && self.is_safe(pos);
        let goal = |pos| goal(pos) && !self.is_hazard(pos);
        let direct = terrain.route(from, |pos| !self.is_hazard(pos), goal);
        let longest = direct.as_ref().map_or(0, Vec::len) + LONGEST_DETOUR;
        let route = terrain.route(from, clear, goal).filter(|it| it.len() <= longest).or(direct);
        route.unwrap_or_default().into_iter().take_while(|&pos| clear(pos)).collect()
    }

    /// The best way off a marked tile to a safe one: it keeps an enemy in reach, and few in all.
    pub fn sidestep(self, player: &Player) -> Option<Vec<Pos>> {
        let body = &player.body;
        if !self.is_marked(body.pos) || !body.can_move(self.world.time) || body.is_helpless() {
            return None;
        }
        let quarry = self.quarry(player);
        let rated = Dir::ALL.into_iter().filter_map(|dir| {
            let steps = self.stride(player, dir);
            let &end = steps.last()?;
            let is_open = steps.iter().all(|&pos| self.world.is_free(pos)) && self.is_safe(end);
            let gap = quarry.map_or_else(|| self.gap(end), |it| it.body.pos.distance(end));
            let beside = self.foes().filter(|it| it.body.pos.distance(end) == 1).count();
            is_open.then_some((steps, (gap, beside)))
        });
        rated.min_by_key(|&(_, rating)| rating).map(|(steps, _)| steps)
    }

    /// Whether the creature has to stand next to a hero to attack.
    pub fn is_melee(self, monster: &Monster) -> bool {
        self.creature(monster).range == 1
    }

    /// The narrowest place that the hero can get to first, if it would keep some enemies out.
    pub fn stand(self, player: &Player) -> Option<Stand> {
        let (terrain, here) = (&self.world.floor.terrain, player.body.pos);
        let melee = self.heard().filter(|monster| self.is_melee(monster));
        let melee: Vec<Pos> = melee.map(|monster| monster.body.pos).collect();
        if melee.len() < 2 || !self.in_combat() || player.fallen.is_some() {
            return None;
        }
        let theirs = terrain.flood(&melee, FARTHEST, |_| true);
        let their_steps = |pos| theirs.iter().find(|it| it.0 == pos).map_or(u32::MAX, |it| it.1);
        let is_known = |pos| self.world.floor.seen.contains(pos);
        let open = |pos| is_known(pos) && self.looks_free(pos) && self.is_safe(pos);
        let reach = if player.body.can_move(self.world.time) { FALLS_BACK } else { 0 };
        let rate = |(pos, steps): (Pos, u32)| {
            let is_reached_first = steps <= their_steps(pos) && self.is_safe(pos);
            let sides =
                pos.around().filter(|&side| terrain.is_walkable(side) && !self.is_hazard(side));
            let is_narrow = sides.clone().count() <= MOST_OPEN_SIDES;
            let fronts = sides.filter(|&side| their_steps(side) <= their_steps(pos)).count() as u32;
            let helps = fronts <= MOST_FRONTS && (fronts as usize) < melee.len();
            (is_reached_first && is_narrow && helps).then_some((Stand { pos, fronts }, steps))
        };
        let stands = terrain.flood(&[here], reach, open).into_iter().filter_map(rate);
        stands.min_by_key(|&(stand, steps)| (stand.fronts.max(1), steps)).map(|(stand, _)| stand)
    }
}

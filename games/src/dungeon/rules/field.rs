//! What the party can see, and who is being asked.

use super::Field;
use crate::Seat;
use crate::dungeon::floor::{Monster, Pile};
use crate::dungeon::player::Player;
use crate::dungeon::{Class, Creature, Decision, Find, Pos, Tile};

impl<'a> Field<'a> {
    pub fn creature(self, monster: &Monster) -> &'a Creature {
        &self.content.creatures[&monster.kind]
    }

    pub fn is_hero(self, monster: &Monster) -> bool {
        self.creature(monster).class == Class::Hero
    }

    pub fn is_lit(self, pos: Pos) -> bool {
        self.world.living().any(|player| player.sight.contains(pos))
            // The fallen keep their last sight when nobody is left to see.
            || self.world.living().next().is_none()
                && self.world.players.iter().any(|player| player.sight.contains(pos))
    }

    pub fn sees(self, monster: &Monster) -> bool {
        monster.met && self.is_lit(monster.body.pos)
    }

    /// The creatures in sight.
    pub fn foes(self) -> impl Iterator<Item = &'a Monster> + Clone {
        self.world.floor.monsters.iter().filter(move |monster| self.sees(monster))
    }

    /// The creatures that are awake, in sight or not. A lurker makes no sound.
    pub fn heard(self) -> impl Iterator<Item = &'a Monster> {
        self.awake().filter(move |monster| monster.met || !self.creature(monster).lurks)
    }

    pub fn foe_at(self, pos: Pos) -> Option<&'a Monster> {
        self.world.floor.monster_at(pos).filter(|monster| self.sees(monster))
    }

    /// Those that the hero can reach from where they stand: near enough, and not behind a wall.
    pub fn foes_within(self, player: &'a Player, reach: u32) -> impl Iterator<Item = &'a Monster> {
        self.foes().filter(move |monster| {
            let pos = monster.body.pos;
            pos.distance(player.body.pos) <= reach && player.sight.contains(pos)
        })
    }

    pub fn is_beside_foe(self, pos: Pos) -> bool {
        self.foes().any(|monster| monster.body.pos.distance(pos) == 1)
    }

    /// Free, as far as the party knows.
    pub fn looks_free(self, pos: Pos) -> bool {
        self.world.floor.terrain.is_walkable(pos)
            && self.world.hero_at(pos).is_none()
            && self.foe_at(pos).is_none()
    }

    pub fn is_marked(self, pos: Pos) -> bool {
        self.world.floor.monsters.iter().any(|monster| monster.marked.contains(&pos))
    }

    pub fn is_hazard(self, pos: Pos) -> bool {
        self.world.floor.hazards.contains(pos)
    }

    pub fn is_known_hazard(self, pos: Pos) -> bool {
        self.is_hazard(pos) && self.world.floor.seen.contains(pos)
    }

    /// Nothing but auto-attacks can hurt a hero there.
    pub fn is_safe(self, pos: Pos) -> bool {
        !self.is_marked(pos) && !self.is_hazard(pos)
    }

    pub fn in_combat(self) -> bool {
        self.foes().next().is_some()
    }

    pub fn is_barred(self) -> bool {
        self.world.floor.depth == 0 && self.world.is_engaged()
    }

    /// The leader stands on stairs, and no enemy is in sight.
    pub fn is_at_stairs(self) -> bool {
        let tile = self.world.floor.terrain.tile(self.world.leader().body.pos);
        matches!(tile, Tile::StairsUp | Tile::StairsDown) && !self.in_combat()
    }

    pub fn leads(self, player: &Player) -> bool {
        self.world.leader().seat == player.seat
    }

    pub fn asked(self) -> impl Iterator<Item = Seat> {
        let (fighting, over) = (self.in_combat(), self.world.verdict.is_some());
        let asked = move |player: &&Player| {
            !over && player.order.is_none() && (fighting || self.leads(player))
        };
        self.world.living().filter(asked).map(|player| player.seat)
    }

    pub fn decision(self, player: &Player) -> Decision {
        let world = self.world;
        let (depth, stands) = (world.floor.depth, player.fallen.is_none());
        let has_talent = !self.talents_on_offer(player).is_empty();
        // The leader does not wait for followers, so their picks must outlast the walk to a fight.
        let is_behind = !self.leads(player) && (has_talent || self.wants_goal(player));
        if stands && self.in_combat() && world.is_engaged() && !is_behind {
            Decision::Fight
        } else if has_talent {
            Decision::Talent
        } else if self.leads(player) && self.event().is_some() {
            Decision::Event
        } else if stands && self.offer().is_some() {
            Decision::Artifact
        } else if self.wants_goal(player) {
            Decision::Goal
        } else if !self.leads(player) {
            Decision::Follow
        } else if depth == 0 && (world.deepest > 0 || self.is_barred()) {
            Decision::Orcs
        } else if depth == 0 || self.is_floor_done() {
            Decision::Way
        } else {
            Decision::Onward
        }
    }

    /// The artifact that a hero stands on.
    pub fn offer(self) -> Option<&'a Pile> {
        self.world.floor.piles.iter().find(|pile| {
            matches!(pile.find, Find::Artifact(_))
                && !pile.declined
                && self.world.hero_at(pile.pos).is_some()
        })
    }
}

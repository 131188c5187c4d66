//! What the party can see, and who is being asked.

use super::Field;
use crate::Seat;
use crate::dungeon::floor::{Monster, Pile};
use crate::dungeon::player::Player;
use crate::dungeon::{Creature, Find, Pos, Tile};

impl<'a> Field<'a> {
    pub fn creature(self, monster: &Monster) -> &'a Creature {
        &self.content.creatures[&monster.kind]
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

    pub fn in_combat(self) -> bool {
        self.foes().next().is_some()
    }

    pub fn is_barred(self) -> bool {
        let floor = &self.world.floor;
        floor.depth == 0 && floor.monsters.iter().any(|monster| monster.awake)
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

    /// The artifact that a hero stands on.
    pub fn offer(self) -> Option<&'a Pile> {
        self.world.floor.piles.iter().find(|pile| {
            matches!(pile.find, Find::Artifact(_))
                && !pile.declined
                && self.world.hero_at(pile.pos).is_some()
        })
    }
}

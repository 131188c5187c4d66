//! A floor with all that is on it.

use serde::{Deserialize, Serialize};

use super::body::{Body, Bonuses};
use super::grid::Places;
use super::terrain::Terrain;
use super::{Content, Effect, Find, FoeId, Id, Intent, Pos, Stat, Way};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Floor {
    pub depth: u32,
    pub way: Way,
    /// Made again from the seed.
    #[serde(skip)]
    pub terrain: Terrain,
    pub hazards: Places,
    pub seen: Places,
    pub monsters: Vec<Monster>,
    pub piles: Vec<Pile>,
    /// How many creatures it has had, which names the next.
    pub born: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Monster {
    pub id: FoeId,
    pub kind: Id,
    pub body: Body,
    /// A pack wakes as one.
    pub pack: u32,
    pub awake: bool,
    /// It has been seen. Until then, a lurker is hidden.
    pub met: bool,
    pub summoned: bool,
    pub intent: Intent,
    /// Where its heavy attack will land. A line starts at its near end.
    pub marked: Vec<Pos>,
    /// When each of its powers is ready.
    pub ready_at: Vec<u32>,
    pub backs_off_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pile {
    pub pos: Pos,
    pub find: Find,
    /// The party has chosen to leave it.
    pub declined: bool,
    /// An event gave it, so the seed does not put it there.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub given: bool,
}

impl Pile {
    pub fn new(pos: Pos, find: Find) -> Self {
        Self { pos, find, declined: false, given: false }
    }
}

impl Monster {
    pub fn fits(&self, content: &Content) -> bool {
        content.creatures.get(&self.kind).is_some_and(|it| it.powers.len() == self.ready_at.len())
    }

    pub fn refresh(&mut self, content: &Content, heroes: usize) {
        let allies = heroes as i64 - 1;
        let mut bonuses = Bonuses::default();
        // The party's size and the run's strength multiply, and bonuses only add.
        let extra = |strength: u32, each: u32| {
            i64::from(strength) * (100 + allies * i64::from(each)) / 100 - 100
        };
        bonuses.percent(Stat::Health, extra(content.strength.health, content.allies.enemy_health));
        let damage = extra(content.strength.damage, content.allies.enemy_damage);
        let rallied = (100 + damage) * i64::from(self.body.strength(Effect::Rallied)) / 100;
        for stat in [Stat::PhysicalDamage, Stat::MagicDamage] {
            bonuses.percent(stat, damage + rallied);
        }
        self.body.set_stats(&content.creatures[&self.kind].stats, &bonuses);
    }
}

impl Floor {
    pub fn spawn(
        &mut self,
        content: &Content,
        (kind, level): (Id, u32),
        pos: Pos,
        pack: u32,
        heroes: usize,
    ) -> &mut Monster {
        let mut monster = Monster {
            id: FoeId(self.born),
            kind,
            body: Body::new(pos, level),
            pack,
            awake: false,
            met: false,
            summoned: false,
            intent: Intent::Idle,
            marked: Vec::new(),
            ready_at: vec![0; content.creatures[&kind].powers.len()],
            backs_off_at: 0,
        };
        monster.refresh(content, heroes);
        monster.body.fill();
        self.born = self.born.wrapping_add(1);
        self.monsters.push_mut(monster)
    }

    pub fn monster(&self, id: FoeId) -> Option<&Monster> {
        self.monsters.iter().find(|monster| monster.id == id)
    }

    pub fn monster_mut(&mut self, id: FoeId) -> Option<&mut Monster> {
        self.monsters.iter_mut().find(|monster| monster.id == id)
    }

    pub fn monster_at(&self, pos: Pos) -> Option<&Monster> {
        self.monsters.iter().find(|monster| monster.body.pos == pos)
    }
}

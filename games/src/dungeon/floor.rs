//! A floor with all that is on it, and how the seed fills one.

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::body::{Body, Bonuses};
use super::gear::HEAVIEST;
use super::grid::Places;
use super::terrain::Terrain;
use super::{Artifact, Class, Content, Effect, Find, FoeId, Id, Intent, Pos, Stat, Tile};
use crate::Rng;
use crate::numbers::{chance, draw};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Floor {
    pub depth: u32,
    /// Made again from the seed.
    #[serde(skip)]
    pub terrain: Terrain,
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
}

impl Monster {
    pub fn fits(&self, content: &Content) -> bool {
        content.creatures.get(&self.kind).is_some_and(|it| it.powers.len() == self.ready_at.len())
    }

    pub fn refresh(&mut self, content: &Content, heroes: usize) {
        let allies = heroes as i64 - 1;
        let mut bonuses = Bonuses::default();
        bonuses.percent(Stat::Health, allies * i64::from(content.allies.enemy_health));
        for stat in [Stat::PhysicalDamage, Stat::MagicDamage] {
            bonuses.percent(stat, allies * i64::from(content.allies.enemy_damage));
            bonuses.percent(stat, self.body.strength(Effect::Rallied));
        }
        self.body.set_stats(&content.creatures[&self.kind].stats, &bonuses);
    }
}

impl Floor {
    /// The floor as nobody has touched it. The number of heroes changes only the creatures' stats.
    pub fn generate(content: &Content, seed: u64, depth: u32, heroes: usize) -> Self {
        let (terrain, caves, mut rng) = carve(seed, depth);
        let (monsters, piles) = (Vec::new(), Vec::new());
        let mut floor = Self { depth, terrain, seen: Places::default(), monsters, piles, born: 0 };
        if depth == 0 {
            floor.seen = Pos::all().collect();
            for (&kind, post) in content.surface.crew.iter().zip(Terrain::posts()) {
                floor.spawn(content, kind, post, 0, heroes);
            }
        } else {
            floor.populate(content, &caves, heroes, &mut rng);
            floor.scatter(content, &mut rng);
        }
        floor
    }

    /// Brings back what is not stored.
    pub fn reopen(&mut self, content: &Content, seed: u64, heroes: usize) {
        self.terrain = carve(seed, self.depth).0;
        self.monsters.iter_mut().for_each(|monster| monster.refresh(content, heroes));
    }

    pub fn spawn(
        &mut self,
        content: &Content,
        kind: Id,
        pos: Pos,
        pack: u32,
        heroes: usize,
    ) -> &mut Monster {
        let level = if self.depth == 0 { content.surface.level } else { self.depth };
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

    /// One pack guards the stairs down. None is in sight of the stairs up, so that the shop is open
    /// to whoever comes down them.
    fn populate(&mut self, content: &Content, caves: &[Pos], heroes: usize, rng: &mut Rng) {
        let rules = &content.floors;
        let landing = self.terrain.sight(caves[0], content.heroes.sight);
        let mut lairs = caves[1..].to_vec();
        lairs.reverse();
        lairs[1..].shuffle(rng);
        for (pack, lair) in (0..rules.packs).zip(lairs) {
            let led = pack == 0 && (self.depth - 1).is_multiple_of(rules.hero_every);
            let leader = led.then(|| self.breed(content, Class::Hero, rng)).flatten();
            let size = rules.pack_size.saturating_add(self.depth / rules.pack_grows_every);
            let extra = if leader.is_some() { -1 } else { rng.random_range(0..=1) };
            let size = size.min(rules.largest_pack - 1).saturating_add_signed(extra);
            let minions = (0..size).filter_map(|_| self.breed(content, Class::Minion, rng));
            let kinds: Vec<Id> = leader.into_iter().chain(minions).collect();
            let free = |pos: &Pos| !landing.contains(*pos) && self.monster_at(*pos).is_none();
            let spots: Vec<Pos> =
                self.terrain.spread(lair).filter(free).take(kinds.len()).collect();
            for (kind, pos) in kinds.into_iter().zip(spots) {
                self.spawn(content, kind, pos, pack, heroes);
            }
        }
    }

    fn breed(&self, content: &Content, class: Class, rng: &mut Rng) -> Option<Id> {
        let natives = (content.creatures.iter())
            .filter(|(_, each)| each.class == class && !each.orc && each.from <= self.depth);
        draw(rng, natives.map(|(&kind, creature)| (kind, creature.weight)))
    }

    fn scatter(&mut self, content: &Content, rng: &mut Rng) {
        let rules = &content.floors;
        let gold = (0..rules.piles).map(|_| Find::Gold(rules.pile_gold.at(self.depth)));
        let lucky = self.depth >= rules.artifact_from && chance(rng, rules.artifact_chance);
        let artifact = lucky.then(|| self.roll_artifact(content, rng)).flatten();
        let finds: Vec<Find> = artifact.map(Find::Artifact).into_iter().chain(gold).collect();
        let ground: Vec<Pos> =
            Pos::all().filter(|&pos| self.terrain.tile(pos) == Tile::Floor).collect();
        let spots = ground.sample(rng, finds.len());
        self.piles =
            spots.zip(finds).map(|(&pos, find)| Pile { pos, find, declined: false }).collect();
    }

    fn roll_artifact(&self, content: &Content, rng: &mut Rng) -> Option<Artifact> {
        if chance(rng, content.floors.named_chance) {
            return content.artifacts.keys().choose(rng).copied().map(Artifact::Named);
        }
        let &boon = content.aspects.keys().choose(rng)?;
        let &curse = content.aspects.keys().filter(|&&aspect| aspect != boon).choose(rng)?;
        let weight = (self.depth / content.floors.heavier_every).min(HEAVIEST - 1) + 1;
        Some(Artifact::Rolled { boon, curse, weight })
    }
}

/// Each depth draws on a stream of its own. The first is left to the run's dice.
fn carve(seed: u64, depth: u32) -> (Terrain, Vec<Pos>, Rng) {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(u64::from(depth) + 1);
    let (terrain, caves) =
        if depth == 0 { (Terrain::surface(), Vec::new()) } else { Terrain::carve(&mut rng) };
    (terrain, caves, rng)
}

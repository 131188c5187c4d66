//! How the seed makes a floor.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::floor::{Floor, Pile};
use super::gear::HEAVIEST;
use super::grid::Places;
use super::streams::{Purpose, stream};
use super::terrain::Terrain;
use super::{Artifact, Class, Content, Find, Id, Pos, Prize, Tile, Way};
use crate::Rng;
use crate::numbers::{chance, draw, scale};

/// All that decides what a floor is like before anybody has touched it.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub seed: u64,
    pub depth: u32,
    pub way: Way,
    /// Changes only the creatures' stats.
    pub heroes: usize,
    /// Changes only the orcs' level.
    pub days: u32,
}

impl Floor {
    pub fn generate(content: &Content, origin: Origin) -> Self {
        let Origin { seed, depth, way, heroes, days } = origin;
        let (terrain, caves, mut rng) = carve(seed, depth);
        let (monsters, piles, nowhere) = (Vec::new(), Vec::new(), Places::default());
        let mut floor =
            Self { depth, way, terrain, hazards: nowhere, seen: nowhere, monsters, piles, born: 0 };
        if depth == 0 {
            floor.seen = Pos::all().collect();
            for (&kind, post) in content.surface.crew.iter().zip(Terrain::posts()) {
                floor.spawn(content, (kind, content.orc_level(days)), post, 0, heroes);
            }
        } else {
            floor.populate(content, &caves, heroes, &mut rng);
            floor.scatter(content, &mut rng);
            let rng = &mut stream(seed, Purpose::Prize, depth);
            floor.place_prize(content, seed, rng);
            floor.place_hazards(content, rng);
        }
        floor
    }

    /// Brings back what is not stored.
    pub fn reopen(&mut self, content: &Content, seed: u64, heroes: usize) {
        self.terrain = carve(seed, self.depth).0;
        self.monsters.iter_mut().for_each(|monster| monster.refresh(content, heroes));
    }

    /// The first pack guards the ways down, and the others are scouts. None is in sight of the
    /// stairs up, so that the shop is open to whoever comes down them.
    fn populate(&mut self, content: &Content, caves: &[Pos], heroes: usize, rng: &mut Rng) {
        let (rules, level) = (&content.floors, content.level_at(self.depth));
        let landing = self.terrain.sight(caves[0], content.heroes.sight);
        let mut lairs = caves[1..].to_vec();
        lairs.reverse();
        lairs[1..].shuffle(rng);
        for (pack, lair) in (0..rules.packs).zip(lairs) {
            let is_guard = pack == 0;
            let leader = is_guard.then(|| self.leader(content, rng)).flatten();
            let size = rules.pack_size.saturating_add(self.depth / rules.pack_grows_every);
            let extra = if leader.is_some() { -1 } else { rng.random_range(0..=1) };
            let size = size.saturating_add(if is_guard { self.guards(content) } else { 0 });
            let size = size.min(rules.largest_pack - 1).saturating_add_signed(extra)
                + u32::from(is_guard && self.way.prize == Some(Prize::Hoard));
            let level = if is_guard { level } else { scale(level, rules.scout_level).max(1) };
            let natives = content.natives(self.way.region, Class::Minion, level);
            let minions = (0..size).filter_map(|_| draw(rng, natives.clone()));
            let kinds: Vec<Id> = leader.into_iter().chain(minions).collect();
            let free = |pos: &Pos| !landing.contains(*pos) && self.monster_at(*pos).is_none();
            let spots: Vec<Pos> =
                self.terrain.spread(lair).filter(free).take(kinds.len()).collect();
            for (kind, pos) in kinds.into_iter().zip(spots) {
                self.spawn(content, (kind, level), pos, pack, heroes);
            }
        }
    }

    fn guards(&self, content: &Content) -> u32 {
        let grown = self.depth.checked_div(content.floors.guards_grow_every).unwrap_or(0);
        content.floors.guards.saturating_add(grown)
    }

    fn leader(&self, content: &Content, rng: &mut Rng) -> Option<Id> {
        let every = content.floors.hero_every;
        let is_led = self.way.prize == Some(Prize::Hero)
            || (every > 0 && (self.depth - 1).is_multiple_of(every));
        let heroes = content.natives(self.way.region, Class::Hero, content.level_at(self.depth));
        content.boss_at(self.depth, self.way).or_else(|| is_led.then(|| draw(rng, heroes))?)
    }

    fn scatter(&mut self, content: &Content, rng: &mut Rng) {
        let rules = &content.floors;
        let gold = (0..rules.piles).map(|_| Find::Gold(content.gold_in(1, self.depth)));
        let lucky = self.depth >= rules.artifact_from && chance(rng, rules.artifact_chance);
        let artifact = lucky.then(|| self.roll_artifact(content, rng)).flatten();
        let finds: Vec<Find> = artifact.map(Find::Artifact).into_iter().chain(gold).collect();
        let is_ground =
            |&pos: &Pos| self.terrain.tile(pos) == Tile::Floor || pos == self.terrain.branch;
        let ground: Vec<Pos> = Pos::all().filter(is_ground).collect();
        let spots = ground.sample(rng, finds.len());
        self.piles = spots.zip(finds).map(|(&pos, find)| Pile::new(pos, find)).collect();
    }

    fn roll_artifact(&self, content: &Content, rng: &mut Rng) -> Option<Artifact> {
        if chance(rng, content.floors.named_chance) {
            return named_artifact(content, rng);
        }
        let &boon = content.aspects.keys().choose(rng)?;
        let &curse = content.aspects.keys().filter(|&&aspect| aspect != boon).choose(rng)?;
        let weight = content.level_at(self.depth) / content.floors.heavier_every;
        Some(Artifact::Rolled { boon, curse, weight: weight.min(HEAVIEST - 1) + 1 })
    }

    /// A camp is by the stairs up, so that it comes before the floor's fight. All else is by the
    /// ways down, behind the guards.
    fn place_prize(&mut self, content: &Content, seed: u64, rng: &mut Rng) {
        let Some(prize) = self.way.prize else { return };
        let find = match prize {
            Prize::Hero => named_artifact(content, rng).map(Find::Artifact),
            Prize::Hoard => Some(Find::Gold(content.hoard(self.depth))),
            Prize::Shrine | Prize::Stranger | Prize::Camp => {
                let events = content.events.iter().filter(|(_, event)| event.place == prize);
                let mut events: Vec<Id> = events.map(|(&id, _)| id).collect();
                events.shuffle(&mut stream(seed, Purpose::Events, prize as u32));
                let index = (self.depth as usize).checked_rem(events.len());
                index.map(|index| Find::Event(events[index]))
            }
        };
        let near = self.terrain.up.filter(|_| prize == Prize::Camp).unwrap_or(self.terrain.down);
        let spot = self.terrain.spread(near).find(|&pos| self.is_bare(pos));
        self.piles.extend(spot.zip(find).map(|(pos, find)| Pile::new(pos, find)));
    }

    /// There is always a short way round a hazard, so nobody has to cross one.
    fn place_hazards(&mut self, content: &Content, rng: &mut Rng) {
        if content.regions[&self.way.region].hazard.is_none() {
            return;
        }
        let is_clear = |&pos: &Pos| self.is_bare(pos) && self.monster_at(pos).is_none();
        let mut spots: Vec<Pos> = Pos::all().filter(is_clear).collect();
        spots.shuffle(rng);
        let mut left = content.floors.hazards;
        for pos in spots {
            if left > 0 && self.has_way_round(pos) {
                self.hazards.insert(pos);
                left -= 1;
            }
        }
    }

    /// Whether the safe tiles next to `pos` are joined to each other without it.
    fn has_way_round(&self, pos: Pos) -> bool {
        let is_side = |side: Pos| {
            side.distance(pos) == 1
                && self.terrain.is_walkable(side)
                && !self.hazards.contains(side)
        };
        let sides: Vec<Pos> = pos.around().filter(|&side| is_side(side)).collect();
        !sides.is_empty() && self.terrain.flood(&sides[..1], u32::MAX, is_side).len() == sides.len()
    }

    fn is_bare(&self, pos: Pos) -> bool {
        self.terrain.tile(pos) == Tile::Floor && self.piles.iter().all(|pile| pile.pos != pos)
    }
}

pub(super) fn named_artifact(content: &Content, rng: &mut Rng) -> Option<Artifact> {
    content.artifacts.keys().choose(rng).copied().map(Artifact::Named)
}

fn carve(seed: u64, depth: u32) -> (Terrain, Vec<Pos>, Rng) {
    let mut rng = stream(seed, Purpose::Floor, depth);
    let (terrain, caves) =
        if depth == 0 { (Terrain::surface(), Vec::new()) } else { Terrain::carve(&mut rng) };
    (terrain, caves, rng)
}

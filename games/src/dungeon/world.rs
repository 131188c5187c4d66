//! Everything about a run that changes.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::body::{Body, Unit};
use super::floor::Floor;
use super::player::Player;
use super::{Config, Content, Find, Pos, Recap, Verdict};
use crate::index::index_by;
use crate::{Rng, Seat};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct World {
    pub seed: u64,
    pub dice: Rng,
    pub time: u32,
    pub prompt: u32,
    /// Of all seats together.
    pub decisions: u32,
    pub deepest: u32,
    pub verdict: Option<Verdict>,
    pub players: Vec<Player>,
    pub floor: Floor,
    pub recap: Recap,
    /// Stored in parts of its own.
    #[serde(skip)]
    pub archive: Archive,
}

impl World {
    pub fn new(config: &Config, seed: u64) -> Self {
        let floor = Floor::generate(&config.content, seed, 0, config.party.len());
        let spots = floor.terrain.spread(floor.terrain.down);
        let entrants = (0..).map(Seat).zip(&config.party).zip(spots);
        let players =
            entrants.map(|((seat, &who), pos)| Player::new(config, seat, who, pos)).collect();
        Self {
            seed,
            dice: Rng::seed_from_u64(seed),
            time: 0,
            prompt: 0,
            decisions: 0,
            deepest: 0,
            verdict: None,
            players,
            floor,
            recap: Recap::default(),
            archive: Archive::default(),
        }
    }

    /// Whether the rules can play it with this config.
    pub fn fits(&self, config: &Config) -> bool {
        let content = &config.content;
        let is_known = |find| !matches!(find, Find::Artifact(it) if content.relic(it).is_none());
        !self.players.is_empty()
            && self.players.len() == config.party.len()
            && (0..).zip(&self.players).all(|(at, each)| each.seat.0 == at && each.fits(content))
            && (self.verdict.is_some() || self.living().next().is_some())
            && self.floor.monsters.iter().all(|monster| monster.fits(content))
            && self.floor.piles.iter().all(|pile| is_known(pile.find))
    }

    /// Brings back what is not stored.
    pub fn reopen(&mut self, content: &Content) {
        self.floor.reopen(content, self.seed, self.players.len());
        for player in &mut self.players {
            player.refresh(content);
            player.sight = self.floor.terrain.sight(player.body.pos, content.heroes.sight);
        }
    }

    pub fn living(&self) -> impl Iterator<Item = &Player> + Clone {
        self.players.iter().filter(|player| player.fallen.is_none())
    }

    pub fn living_seats(&self) -> Vec<Seat> {
        self.living().map(|player| player.seat).collect()
    }

    /// The first living hero of those whose players are most present.
    pub fn leader(&self) -> &Player {
        let humans = self.living().filter(|player| player.is_human());
        let human = humans.min_by_key(|player| player.presence);
        human.or(self.living().next()).unwrap_or(&self.players[0])
    }

    pub fn hero_at(&self, pos: Pos) -> Option<&Player> {
        self.living().find(|player| player.body.pos == pos)
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.floor.terrain.is_walkable(pos)
            && self.hero_at(pos).is_none()
            && self.floor.monster_at(pos).is_none()
    }

    pub fn free_near(&self, pos: Pos) -> Option<Pos> {
        self.floor.terrain.spread(pos).find(|&pos| self.is_free(pos))
    }

    /// `None` once it is dead.
    pub fn body(&self, unit: Unit) -> Option<&Body> {
        match unit {
            Unit::Hero(seat) => self.living().find(|it| it.seat == seat).map(|it| &it.body),
            Unit::Foe(id) => self.floor.monster(id).map(|it| &it.body),
        }
    }

    pub fn body_mut(&mut self, unit: Unit) -> Option<&mut Body> {
        match unit {
            Unit::Hero(seat) => {
                let player = self.players.get_mut(seat.index())?;
                player.fallen.is_none().then_some(&mut player.body)
            }
            Unit::Foe(id) => self.floor.monster_mut(id).map(|it| &mut it.body),
        }
    }
}

index_by!(World[Seat] => players: Player);

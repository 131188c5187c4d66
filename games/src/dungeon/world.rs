//! Everything about a run that changes.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::body::{Body, Unit};
use super::career::Tally;
use super::floor::Floor;
use super::generation::Origin;
use super::player::Player;
use super::{Cause, Config, Content, FoeId, Id, Odds, Pos, Recap, Verdict, When};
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
    /// Those that the party has been to, the latest last.
    pub regions: Vec<Id>,
    /// How many rests the party can still take.
    pub supplies: u32,
    /// The orcs grow stronger with these.
    #[serde(default)]
    pub days: u32,
    /// The days that events have cost the orcs.
    #[serde(default)]
    pub setback: u32,
    /// The party goes on by itself whenever it has nothing to decide.
    #[serde(default)]
    pub exploring: bool,
    #[serde(default)]
    pub fight: Option<Fight>,
    /// `None` until they are measured, and again once they are out of date.
    #[serde(default)]
    pub odds: Option<Odds>,
    #[serde(default)]
    pub tally: Tally,
    /// In a short run, how many bosses have yet to fall.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bosses_left: Option<u32>,
    /// What has happened that triggers have yet to answer. It is empty between taps.
    #[serde(skip)]
    pub cues: Vec<Cue>,
    /// Stored in parts of its own.
    #[serde(skip)]
    pub archive: Archive,
}

/// The fight that is going on.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Fight {
    /// A player has had to give an order in it.
    pub real: bool,
    pub last_kill: Option<(Id, Cause)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cue {
    pub seat: Seat,
    pub when: When,
    /// The enemy that it concerns.
    pub foe: Option<FoeId>,
}

impl World {
    pub fn new(config: &Config, seed: u64) -> Self {
        let (way, heroes) = (config.content.plain_way(), config.party.len());
        let floor =
            Floor::generate(&config.content, Origin { seed, depth: 0, way, heroes, days: 0 });
        let spots = floor.terrain.spread(floor.terrain.down);
        let entrants = (0..).map(Seat).zip(&config.party).zip(spots);
        let players =
            entrants.map(|((seat, who), pos)| Player::new(config, seat, who, pos)).collect();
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
            regions: Vec::new(),
            supplies: config.content.rest.supplies,
            days: 0,
            setback: 0,
            exploring: false,
            bosses_left: config.bosses_to_win,
            fight: None,
            odds: None,
            tally: Tally::default(),
            cues: Vec::new(),
            archive: Archive::default(),
        }
    }

    /// Whether the rules can play it with this config.
    pub fn fits(&self, config: &Config) -> bool {
        let content = &config.content;
        !self.players.is_empty()
            && self.players.len() == config.party.len()
            && (0..).zip(&self.players).all(|(at, each)| each.seat.0 == at && each.fits(content))
            && (self.verdict.is_some() || self.living().next().is_some())
            && self.floor.monsters.iter().all(|monster| monster.fits(content))
            && self.floor.piles.iter().all(|pile| content.has(pile.find))
            && self
                .regions
                .iter()
                .chain([&self.floor.way.region])
                .all(|it| content.regions.contains_key(it))
    }

    /// Brings back what is not stored.
    pub fn reopen(&mut self, content: &Content) {
        self.floor.reopen(content, self.seed, self.players.len());
        for player in &mut self.players {
            player.refresh(content);
            player.sight = self.floor.terrain.sight(player.body.pos, content.heroes.sight);
        }
    }

    /// The days in which the orcs have grown.
    pub fn orc_days(&self) -> u32 {
        self.days.saturating_sub(self.setback)
    }

    /// Whether a fight is on: some creature of the floor is awake, in sight or not.
    pub fn is_engaged(&self) -> bool {
        self.floor.monsters.iter().any(|monster| monster.awake)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len() as u8).map(Seat)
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

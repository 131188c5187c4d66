//! The duel's settings and content.

pub(super) mod limits;
mod spec;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use self::spec::{Book, Spec};
pub(super) use self::spec::{Kind, RANKS, Rank};
use super::career::Progression;
use super::layout::Harvest;
use super::{Class, Energy, Entrant, Format, Opponent, Rival, Rune, Skill, SkillCard};
use crate::Seat;
use crate::split_config::match_keys;

const CONTENT: &str = concat!(
    include_str!("../content.toml"),
    include_str!("../skills/reaver.toml"),
    include_str!("../skills/warden.toml"),
    include_str!("../skills/occultist.toml"),
    include_str!("../ladder/ladder.toml"),
);

/// All the numbers of a duel, and who fights it. Change a number with
/// [`configure`](crate::configure).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub(super) health: u32,
    pub(super) turn_seconds: u32,
    pub(super) max_energy: u32,
    pub(super) head_start: u32,
    pub(super) runes: Runes,
    pub(super) fatigue: Fatigue,
    pub(super) stats: Stats,
    pub(super) loadout: Loadout,
    pub(super) skills: Book,
    #[serde(default)]
    pub(super) format: Format,
    #[serde(default)]
    pub(super) rated: bool,
    #[serde(default = "rated_rank")]
    pub(super) rated_rank: u8,
    #[serde(default = "champion")]
    pub(super) champion: Champion,
    /// By seat.
    #[serde(default)]
    pub(super) entrants: Vec<Option<Entrant>>,
    /// By seat.
    #[serde(default)]
    pub(super) classes: Vec<Class>,
    #[serde(default)]
    pub(super) ai_level: u32,
    #[serde(default)]
    pub(super) builds: BTreeMap<Class, Vec<Vec<Skill>>>,
    #[serde(default)]
    pub(super) career: Progression,
    #[serde(default)]
    pub(super) rivals: Vec<Rival>,
    /// The number of the rival to fight, which becomes `opponent` as the duel starts.
    #[serde(default)]
    pub(super) rival: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) opponent: Option<Opponent>,
}

match_keys!(Config: format, rated, entrants, classes, ai_level, rival, opponent);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Champion {
    /// Against two, and against three.
    pub health_percent: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Runes {
    pub wild_percent: u32,
    pub attack: u32,
    pub heal: u32,
    pub energy: u32,
    pub surge: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fatigue {
    pub from_round: u32,
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stats {
    pub damage: u32,
    pub healing: u32,
    pub blood_gain: u32,
    pub moon_gain: u32,
    pub shade_gain: u32,
    pub armour: u32,
    pub rage_percent: u32,
    pub luck_percent: u32,
    pub block_percent: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Loadout {
    pub rank: u8,
    pub actives: Vec<Skill>,
    pub passives: Vec<Skill>,
    /// For a skill that took another's place in the loadout, that other.
    #[serde(default)]
    pub replaces: BTreeMap<Skill, Skill>,
}

impl Default for Config {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Config> = LazyLock::new(|| crate::built_in::read(CONTENT));
        BUILT_IN.clone()
    }
}

// A config that was stored without these keys takes the built-in values.
fn rated_rank() -> u8 {
    Config::default().rated_rank
}

fn champion() -> Champion {
    Config::default().champion
}

impl Config {
    pub fn format(&self) -> Format {
        self.format
    }

    pub fn set_format(&mut self, format: Format) {
        self.format = format;
    }

    pub fn is_rated(&self) -> bool {
        self.rated
    }

    /// A rated duel levels all stats and skill ranks, and lets a mage pass.
    pub fn set_rated(&mut self, rated: bool) {
        self.rated = rated;
    }

    /// Says what the mage at `seat` brings.
    pub fn enter(&mut self, seat: Seat, entrant: Entrant) {
        if self.entrants.len() <= seat.index() {
            self.entrants.resize(seat.index() + 1, None);
        }
        self.entrants[seat.index()] = Some(entrant);
    }

    /// Gives each seat that was not entered an AI mage of this level, drawn as the duel starts.
    /// At 0 such a seat has a newcomer's loadout.
    pub fn set_ai_level(&mut self, level: u32) {
        self.ai_level = level.min(self.career.max_level);
    }

    /// Every skill at rank 1, by class, branch and step.
    pub fn tree(&self) -> Vec<SkillCard> {
        let mut cards: Vec<_> =
            self.skills.iter().map(|(skill, _)| self.skills.card(skill, 1)).collect();
        cards.sort_by_key(|card| (card.class, card.branch, card.step));
        cards
    }

    /// `None` if there is no such rank, or these rules lack the skill.
    pub fn card(&self, skill: Skill, rank: u8) -> Option<SkillCard> {
        let known = self.skills.get(skill).is_some() && (1..=RANKS).contains(&rank.into());
        known.then(|| self.skills.card(skill, rank))
    }

    pub(super) fn kind(&self, skill: Skill) -> Option<Kind> {
        self.skills.get(skill).map(|spec| spec.kind)
    }
}

impl Loadout {
    pub fn skills(&self) -> impl Iterator<Item = Skill> {
        self.actives.iter().chain(&self.passives).copied()
    }
}

impl Stats {
    /// The damage, healing or energy that the harvest's runes of one type give, if it holds any.
    pub fn yield_of(&self, runes: &Runes, harvest: &Harvest, rune: Rune) -> Option<u32> {
        let count = Some(harvest.count(rune)).filter(|&count| count > 0)?;
        let (each, bonus) = match Energy::ALL.into_iter().find(|energy| energy.rune() == rune) {
            Some(energy) => (runes.energy, self.gain(energy)),
            None if rune == Rune::Heal => (runes.heal, self.healing),
            None => (runes.attack, self.damage),
        };
        Some(count * each + bonus)
    }

    fn gain(&self, energy: Energy) -> u32 {
        match energy {
            Energy::Blood => self.blood_gain,
            Energy::Moon => self.moon_gain,
            Energy::Shade => self.shade_gain,
        }
    }
}

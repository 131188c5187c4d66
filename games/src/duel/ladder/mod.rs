//! The ladder: named rivals who are fought in order, each under the rules of their house.

mod feat;

use serde::{Deserialize, Serialize};

pub use self::feat::{Feat, FeatKind, FeatView};
use super::career::Purse;
use super::config::limits::{invalid, within};
use super::{Config, Entrant, Format, HouseRule, Skill};
use crate::{Id, Level, Seat, SetupError, Words};

/// The rival's seat. The player has the other.
pub const RIVAL: Seat = Seat(1);
pub(super) const CHALLENGER: Seat = Seat(0);
/// A win, and the rival's two feats.
pub const STARS: usize = 3;
/// The ladder's picture has room for this many.
const MOST_RIVALS: usize = 24;
const MOST_HOUSE_RULES: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    /// Careers keep their stars under it.
    pub id: Id,
    pub name: Words,
    pub title: Words,
    pub talk: Words,
    pub face: Id,
    pub level: u32,
    pub health: u32,
    /// How well the rival plays.
    #[serde(default)]
    pub ai: Level,
    /// A player may take advice against this rival.
    #[serde(default)]
    pub teaches: bool,
    pub loadout: Vec<Skill>,
    /// The rank of every skill in the loadout.
    pub rank: u8,
    pub house: Vec<HouseRule>,
    pub feats: [Feat; STARS - 1],
    /// What each star pays, once.
    pub pay: Purse,
}

/// The rival whom one duel is fought against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opponent {
    /// The place on the ladder, from 1.
    pub number: u32,
    pub rival: Rival,
    /// The level that one win over each earlier rival gives a new mage.
    pub(super) par_level: u32,
}

impl Config {
    /// In the order in which they are fought. Empty after [`Config::set_rival`].
    pub fn rivals(&self) -> &[Rival] {
        &self.rivals
    }

    /// Makes this a duel against the rival with this number, from 1, or for 0 against none. It
    /// drops the other rivals, which every match would otherwise store.
    pub fn set_rival(&mut self, number: u32) {
        let rivals = std::mem::take(&mut self.rivals);
        let index = (number as usize).checked_sub(1).filter(|&index| index < rivals.len());
        let pay =
            |rival: &Rival| u64::from(self.career.win.experience) + u64::from(rival.pay.experience);
        let opponent = index.map(|index| Opponent {
            number,
            rival: rivals[index].clone(),
            par_level: self.career.level_at(rivals[..index].iter().map(pay).sum()),
        });
        (self.rival, self.opponent) = (0, opponent);
    }

    pub(super) fn house(&self) -> &[HouseRule] {
        self.opponent.as_ref().map_or(&[], |opponent| &opponent.rival.house)
    }

    /// The rival, if this is the rival's seat.
    pub(super) fn rival_at(&self, seat: Seat) -> Option<&Rival> {
        self.opponent.as_ref().filter(|_| seat == RIVAL).map(|opponent| &opponent.rival)
    }

    pub(super) fn validate_ladder(&self) -> Result<(), SetupError> {
        if self.rivals.len() > MOST_RIVALS {
            return invalid("rivals", &format!("holds at most {MOST_RIVALS} rivals"));
        }
        within("rival", self.rival, 0..=self.rivals.len() as u32)?;
        if (self.rival > 0 || self.opponent.is_some())
            && (self.rated || self.format != Format::Single)
        {
            return invalid("rival", "is fought one against one, and never rated");
        }
        for (index, rival) in self.rivals.iter().enumerate() {
            let key = format!("rivals.{index}");
            if self.rivals[..index].iter().any(|other| other.id == rival.id) {
                return invalid(&format!("{key}.id"), "is taken by an earlier rival");
            }
            rival.validate(&key, self)?;
        }
        self.opponent.iter().try_for_each(|it| it.rival.validate("opponent.rival", self))
    }
}

impl Rival {
    pub(super) fn entrant(&self, rules: &Config) -> Entrant {
        let trained = Entrant::trained_to(self.level, rules);
        Entrant { loadout: Some(self.ranked_loadout()), level: self.level, ..trained }
    }

    fn ranked_loadout(&self) -> Vec<(Skill, u8)> {
        self.loadout.iter().map(|&skill| (skill, self.rank)).collect()
    }

    fn validate(&self, key: &str, rules: &Config) -> Result<(), SetupError> {
        let key = |field: &str| format!("{key}.{field}");
        within(&key("level"), self.level, 1..=99)?;
        within(&key("health"), self.health, 1..=10_000)?;
        within(&key("rank"), self.rank.into(), 1..=super::config::RANKS as u32)?;
        rules.validate_loadout(&key("loadout"), &self.ranked_loadout())?;
        if !(1..=MOST_HOUSE_RULES).contains(&self.house.len()) {
            return invalid(&key("house"), &format!("must hold 1 to {MOST_HOUSE_RULES} rules"));
        }
        for (index, rule) in self.house.iter().enumerate() {
            rule.validate(&key(&format!("house.{index}")))?;
        }
        for (index, feat) in self.feats.iter().enumerate() {
            within(&key(&format!("feats.{index}.count")), feat.count, 0..=1000)?;
        }
        Ok(())
    }
}

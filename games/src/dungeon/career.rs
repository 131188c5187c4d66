//! What outlasts a run: feats, and the harder difficulties. `content/career.toml` has them all.

use serde::{Deserialize, Serialize};

use super::terrain::Terrain;
use super::{Content, Id};
use crate::numbers::{raise, scale};

/// What a party must do within one run, won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    Slay(Id),
    /// Kill this many creatures in one turn.
    Streak(u32),
    /// Have this many creatures die on a hazard.
    HazardKills(u32),
    /// Break off this many heavy attacks.
    Interrupts(u32),
    /// Take a choice at this many events.
    Events(u32),
    /// Reach this depth without a rest.
    Unrested(u32),
}

/// The counts that feats need.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Tally {
    /// When the last creature died, and how many died in that turn.
    pub last_kills: (u32, u32),
    pub streak: u32,
    pub hazard_kills: u32,
    pub interrupts: u32,
    pub events: u32,
    /// The deepest floor at the time of the first rest.
    pub first_rest: Option<u32>,
}

impl Tally {
    pub fn count_kill(&mut self, now: u32) {
        let earlier = if self.last_kills.0 == now { self.last_kills.1 } else { 0 };
        self.last_kills = (now, earlier + 1);
        self.streak = self.streak.max(earlier + 1);
    }
}

/// The rule that one difficulty adds to those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    /// The key to its name.
    pub id: Id,
    pub rule: Hardship,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hardship {
    /// The party sets out with this many fewer.
    FewerSupplies(u32),
    /// The orcs start this many levels higher.
    OrcLevels(u32),
    /// Creatures carry this percent less.
    LessGold(u32),
    /// Creatures have this percent more.
    MoreHealth(u32),
    /// A hero leads the guards on one floor in so many.
    HeroEvery(u32),
    /// Each floor has this many more.
    MoreHazards(u32),
    /// Creatures' skills come back this many turns sooner.
    QuickerPowers(u32),
    /// New floors restore this percent less health.
    LessHealing(u32),
    /// The pack by the stairs has this many more.
    MoreGuards(u32),
    /// This orc joins the crew.
    ExtraOrc(Id),
}

impl Content {
    /// Adds the rules of every difficulty up to this one.
    pub(super) fn harden(&mut self, difficulty: u32) {
        for Difficulty { rule, .. } in
            self.difficulties.clone().into_iter().take(difficulty as usize)
        {
            self.add_hardship(rule);
        }
    }

    fn add_hardship(&mut self, rule: Hardship) {
        let less = |number, percent| scale(number, 100_u32.saturating_sub(percent));
        let Self { floors, surface, rest, strength, .. } = self;
        match rule {
            Hardship::FewerSupplies(count) => rest.supplies = rest.supplies.saturating_sub(count),
            Hardship::OrcLevels(levels) => surface.level += levels,
            Hardship::LessGold(percent) => floors.gold = less(floors.gold, percent),
            Hardship::MoreHealth(percent) => strength.health = raise(strength.health, percent),
            Hardship::HeroEvery(count) => floors.hero_every = count,
            Hardship::MoreHazards(count) => floors.hazards += count,
            Hardship::LessHealing(percent) => rest.stairs = less(rest.stairs, percent),
            Hardship::MoreGuards(count) => floors.guards += count,
            Hardship::ExtraOrc(kind) => {
                surface.crew.push(kind);
                surface.crew.truncate(Terrain::posts().len());
            }
            Hardship::QuickerPowers(turns) => {
                for power in self.creatures.values_mut().flat_map(|it| &mut it.powers) {
                    power.cooldown = power.cooldown.saturating_sub(turns).max(2);
                }
            }
        }
    }
}

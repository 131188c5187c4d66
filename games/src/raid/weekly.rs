//! The twists of the week, as `content/twists.toml` describes them.

use serde::{Deserialize, Serialize};

use super::{Boosts, Config, Id, Rank};
use crate::numbers::scale;

/// A change to a whole raid. What it leaves out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WeeklyTwist {
    /// In percent, as are `size`, `health` and `damage` of the zombies.
    pub pay: Option<u32>,
    pub size: Option<u32>,
    pub health: Option<u32>,
    pub damage: Option<u32>,
    /// More steps a round for every common zombie.
    pub haste: Option<u32>,
    /// This and those below replace the settings of the same meaning.
    pub lives: Option<u32>,
    pub time: Option<u32>,
    pub recovery: Option<u32>,
    pub bonus_chance: Option<u32>,
    pub crowbar_chance: Option<u32>,
    /// For every raider.
    pub boosts: Boosts,
}

impl Config {
    /// The twists take turns in the order of their ids. `None` if there is none.
    pub fn twist_of_week(&self, week: u64) -> Option<Id> {
        let turn = week.checked_rem(self.twists.len() as u64)?;
        self.twists.keys().nth(turn as usize).copied()
    }

    /// Writes the chosen twist into the other settings, so that the rules need not know of it.
    pub(super) fn apply_twist(&mut self) {
        self.twists.retain(|&id, _| Some(id) == self.twist);
        let Some(twist) = self.twists.values().next() else { return };
        for scaling in self.difficulties.values_mut() {
            for (value, percent) in [
                (&mut scaling.pay, twist.pay),
                (&mut scaling.size, twist.size),
                (&mut scaling.health, twist.health),
                (&mut scaling.damage, twist.damage),
            ] {
                *value = scale(*value, percent.unwrap_or(100));
            }
        }
        for (value, new) in [
            (&mut self.team.lives, twist.lives),
            (&mut self.plan.time, twist.time),
            (&mut self.team.recovery, twist.recovery),
            (&mut self.bonus.chance, twist.bonus_chance),
            (&mut self.waves.crowbar_chance, twist.crowbar_chance),
        ] {
            *value = new.unwrap_or(*value);
        }
        for creature in self.creatures.values_mut().filter(|it| it.rank == Rank::Common) {
            creature.haste += twist.haste.unwrap_or(0);
        }
        self.party.iter_mut().for_each(|loadout| loadout.boosts.add(&twist.boosts));
    }
}

//! Talents, which change what a skill does. `content/talents.toml` has them all.

use serde::{Deserialize, Serialize};

use super::{Id, Skill, SkillRank, Trigger};
use crate::numbers::scale;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talent {
    pub skill: Skill,
    /// The feat that opens it, if it is not open from the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feat: Option<Id>,
    /// The skill takes no time.
    #[serde(default)]
    pub instant: bool,
    /// Tiles that are added to the skill's reach.
    #[serde(default)]
    pub reach: u32,
    /// Added to the skill's `power`.
    #[serde(default)]
    pub power: u32,
    /// Percent that is added to the skill's damage. It may be negative.
    #[serde(default)]
    pub damage: i32,
    /// Percent that is added to the skill's cost. It may be negative.
    #[serde(default)]
    pub mana: i32,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

impl Talent {
    pub(super) fn change(&self, numbers: SkillRank) -> SkillRank {
        let changed = |number, percent| scale(number, 100_u32.saturating_add_signed(percent));
        SkillRank {
            mana: changed(numbers.mana, self.mana),
            damage: changed(numbers.damage, self.damage),
            power: numbers.power + self.power,
            ..numbers
        }
    }
}

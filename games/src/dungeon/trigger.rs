//! What talents, items and artifacts do when something happens in a fight.

use serde::{Deserialize, Serialize};

use super::{Effect, Id, Key, Skill};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub when: When,
    /// The hero must be under this effect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub during: Option<Effect>,
    pub then: Vec<Reaction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum When {
    /// The hero casts the skill. The reactions come before the enemies act.
    Cast(Skill),
    /// The skill hurts an enemy.
    Hit(Skill),
    /// An auto-attack is critical.
    Crit,
    Kill,
    Dodge,
    Stun,
    /// The hero breaks off a heavy attack.
    Interrupt,
    /// Health falls below `stops.low_health`, for the first time in a fight.
    Wounded,
    /// The player uses the item. That takes no time, and works once in a fight.
    Use {
        mana: u32,
    },
}

/// A `reach` is in tiles around the hero. With none, a reaction takes the enemy that set it off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Reaction {
    /// Deals this percent of an auto-attack.
    Damage {
        percent: u32,
        #[serde(default)]
        reach: u32,
    },
    /// The `strength` of bleeding and burning is in percent of an auto-attack.
    Inflict {
        effect: Effect,
        turns: u32,
        #[serde(default)]
        strength: u32,
        #[serde(default)]
        reach: u32,
    },
    /// A push or a pull also breaks off a heavy attack.
    Push {
        tiles: u32,
        #[serde(default)]
        reach: u32,
    },
    Pull {
        #[serde(default)]
        reach: u32,
    },
    /// The `strength` of a shield is in percent of health, and of fury in percent of damage.
    Gain { effect: Effect, turns: u32, strength: u32 },
    /// Adds turns to an effect that is upon the hero.
    Prolong { effect: Effect, turns: u32 },
    /// Ends the harmful effects upon the hero.
    Cleanse,
    /// Restores this percent of health.
    Heal(u32),
    /// Restores this percent of mana.
    Mana(u32),
    /// Takes this many turns off every cooldown.
    Hurry(u32),
    /// Ends this skill's cooldown.
    Reset(Key),
}

impl Reaction {
    /// The reach within which it breaks off heavy attacks, if it does.
    pub(super) fn interrupts(self) -> Option<u32> {
        match self {
            Self::Inflict { effect, reach, .. } => effect.stops_powers().then_some(reach),
            Self::Push { reach, .. } | Self::Pull { reach } => Some(reach),
            _ => None,
        }
    }
}

/// What a trigger belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Talent(Id),
    Item(Id),
    Artifact(Id),
}

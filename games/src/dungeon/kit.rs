//! The three kits and their skills. `content/kits.toml` has the numbers.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kit {
    /// Jor Jarrus, a nimble sea captain with a sabre. Passive: a kill restores 10% of his health.
    #[default]
    Jor,
    /// A huge bare-fisted wrestler. Passive: a kill gives a brief shield and more damage.
    Brawler,
    /// A hooded raider with two axes. Passive: critical hits cause bleeding, and hurting a
    /// bleeding enemy heals.
    Reaver,
}

impl Kit {
    pub const ALL: [Self; 3] = [Self::Jor, Self::Brawler, Self::Reaver];

    pub fn name(self) -> &'static str {
        ["jor", "brawler", "reaver"][self as usize]
    }

    pub fn skill(self, key: Key) -> Skill {
        Skill::ALL[self as usize * Key::ALL.len() + key as usize]
    }
}

/// A skill's button. Q, W and E have 5 ranks, and R has 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Q,
    W,
    E,
    R,
}

impl Key {
    pub const ALL: [Self; 4] = [Self::Q, Self::W, Self::E, Self::R];

    pub fn name(self) -> &'static str {
        ["q", "w", "e", "r"][self as usize]
    }
}

/// `turns`, `power` and `damage` are those of the skill's [`SkillRank`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    /// Jor's Q: dodges `power` percent of blows for `turns`.
    Evade,
    /// Jor's W: for `turns`, every third hit stuns for `power` turns.
    Stagger,
    /// Jor's E: `damage` (magic) to all around, which lose their heavy attacks and are rooted for
    /// `turns`.
    Snare,
    /// Jor's R: `power` more move speed and `damage` more physical damage for `turns`.
    Rush,
    /// The Brawler's Q: for `turns`, takes `power` percent less damage and cannot attack, but deals
    /// `damage` (magic) to all around after each turn. Its start breaks off their heavy attacks.
    Whirl,
    /// The Brawler's W: every fifth turn the auto-attack is critical. Cast, it heals `power`
    /// percent of the critical damage dealt in the last `turns`.
    Rhythm,
    /// The Brawler's E: leaps over an enemy. Cast again, it throws that enemy the same way for
    /// `damage`. One that hits an obstacle is stunned for `turns`, and both take critical damage.
    Vault,
    /// The Brawler's R: for `turns`, physical damage and critical chance are doubled, and both
    /// armours halved. It can be cancelled.
    Rage,
    /// The Reaver's Q: `power` dashes that take no time. Each deals `damage` all around, and a
    /// critical hit to the enemy ahead. One right in the way takes half, and is stunned for 1 turn
    /// more with each dash.
    Dash,
    /// The Reaver's W: a thrown axe for `damage`. For `turns` the enemy is slowed, and bleeds for
    /// `power` percent of that each turn.
    Rend,
    /// The Reaver's E: all nearby flee in fear for `turns`, and a shield absorbs `power` percent of
    /// the Reaver's health.
    Howl,
    /// The Reaver's R, for heroes only: true `damage`, plus `power` percent of the health that the
    /// enemy has lost. A kill makes it ready again.
    Execute,
}

impl Skill {
    pub fn kit(self) -> Kit {
        Kit::ALL[self as usize / Key::ALL.len()]
    }

    pub fn key(self) -> Key {
        Key::ALL[self as usize % Key::ALL.len()]
    }

    /// Whether one cast breaks off a wide attack, or blunts it.
    pub fn meets_wide_attacks(self) -> bool {
        matches!(self, Self::Snare | Self::Whirl | Self::Dash | Self::Howl)
    }

    /// By kit, then by key.
    pub const ALL: [Self; 12] = {
        use Skill::*;
        [Evade, Stagger, Snare, Rush, Whirl, Rhythm, Vault, Rage, Dash, Rend, Howl, Execute]
    };

    pub fn name(self) -> &'static str {
        let names = [
            "evade", "stagger", "snare", "rush", "whirl", "rhythm", "vault", "rage", "dash",
            "rend", "howl", "execute",
        ];
        names[self as usize]
    }
}

/// A skill's numbers at one rank. [`Skill`] says what they mean. In a view, `damage`, `cooldown`
/// and `turns` already count the hero's stats and level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SkillRank {
    pub mana: u32,
    pub cooldown: u32,
    pub turns: u32,
    pub power: u32,
    pub damage: u32,
}

//! The list of skills: each one's name, and the unit that plays it.

use serde::{Deserialize, Serialize};

use super::{Hooks, occultist, reaver, warden};

macro_rules! skills {
    ($($class:ident::$skill:ident = $name:literal,)*) => {
        /// Any skill of the tree. What each does is told beside its numbers, in its class's
        /// content file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Skill {
            $(#[serde(rename = $name)] $skill,)*
        }

        impl Skill {
            /// In the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$skill,)*];

            /// Buttons, logs and careers hold this name, so it never changes.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$skill => $name,)*
                }
            }

            pub(in crate::duel) fn hooks(self) -> &'static dyn Hooks {
                const HOOKS: &[&dyn Hooks] = &[$(&$class::$skill,)*];
                HOOKS[self as usize]
            }
        }
    };
}

skills! {
    reaver::BloodLance = "blood_lance",
    warden::FrostSeal = "frost_seal",
    occultist::Hush = "hush",
    reaver::Reaping = "reaping",
    warden::LastVigil = "last_vigil",
    occultist::WildPact = "wild_pact",
    reaver::Bloodlust = "bloodlust",
    reaver::OpenWound = "open_wound",
    reaver::Execution = "execution",
    reaver::Cleave = "cleave",
    reaver::Shrapnel = "shrapnel",
    reaver::RedHarvest = "red_harvest",
    reaver::WarPaint = "war_paint",
    reaver::CrookedBlade = "crooked_blade",
    reaver::Berserk = "berserk",
    reaver::Rampage = "rampage",
    warden::Frostbite = "frostbite",
    warden::DeepFreeze = "deep_freeze",
    warden::Shatter = "shatter",
    warden::StoneWard = "stone_ward",
    warden::Thorns = "thorns",
    warden::Absolution = "absolution",
    warden::Moonwell = "moonwell",
    warden::Undertow = "undertow",
    warden::Consecration = "consecration",
    warden::FullMoon = "full_moon",
    occultist::Siphon = "siphon",
    occultist::Blight = "blight",
    occultist::WitchMark = "witch_mark",
    occultist::WildSeed = "wild_seed",
    occultist::Omen = "omen",
    occultist::Wildfire = "wildfire",
    occultist::Sleight = "sleight",
    occultist::Eclipse = "eclipse",
    occultist::Leech = "leech",
    occultist::Doom = "doom",
}

impl Skill {
    /// The skill with this [`name`](Self::name), in any letter case.
    pub fn named(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|skill| skill.name().eq_ignore_ascii_case(text))
    }
}

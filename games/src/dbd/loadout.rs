//! What a player brings to a trial.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    SelfCare,
    DeadHard,
    BorrowedTime,
    SprintBurst,
    IronWill,
    SpineChill,
    Resilience,
    Kindred,
    ProveThyself,
    Adrenaline,
    HexRuin,
    CorruptIntervention,
    PopGoesTheWeasel,
    Deadlock,
    NoWayOut,
    PainResonance,
    NowhereToHide,
    LethalPursuer,
    BbqAndChili,
    Tinkerer,
    Hoarder,
}

impl Perk {
    pub const SURVIVOR: [Self; 10] = [
        Self::SelfCare,
        Self::DeadHard,
        Self::BorrowedTime,
        Self::SprintBurst,
        Self::IronWill,
        Self::SpineChill,
        Self::Resilience,
        Self::Kindred,
        Self::ProveThyself,
        Self::Adrenaline,
    ];

    pub const KILLER: [Self; 11] = [
        Self::HexRuin,
        Self::CorruptIntervention,
        Self::PopGoesTheWeasel,
        Self::Deadlock,
        Self::NoWayOut,
        Self::PainResonance,
        Self::NowhereToHide,
        Self::LethalPursuer,
        Self::BbqAndChili,
        Self::Tinkerer,
        Self::Hoarder,
    ];

    /// Its name in data files and storage.
    pub fn key(self) -> &'static str {
        match self {
            Self::SelfCare => "self_care",
            Self::DeadHard => "dead_hard",
            Self::BorrowedTime => "borrowed_time",
            Self::SprintBurst => "sprint_burst",
            Self::IronWill => "iron_will",
            Self::SpineChill => "spine_chill",
            Self::Resilience => "resilience",
            Self::Kindred => "kindred",
            Self::ProveThyself => "prove_thyself",
            Self::Adrenaline => "adrenaline",
            Self::HexRuin => "hex_ruin",
            Self::CorruptIntervention => "corrupt_intervention",
            Self::PopGoesTheWeasel => "pop_goes_the_weasel",
            Self::Deadlock => "deadlock",
            Self::NoWayOut => "no_way_out",
            Self::PainResonance => "pain_resonance",
            Self::NowhereToHide => "nowhere_to_hide",
            Self::LethalPursuer => "lethal_pursuer",
            Self::BbqAndChili => "bbq_and_chili",
            Self::Tinkerer => "tinkerer",
            Self::Hoarder => "hoarder",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::SURVIVOR.into_iter().chain(Self::KILLER).find(|perk| perk.key() == key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    MedKit,
    Flashlight,
    Toolbox,
    Key,
    Map,
}

impl Item {
    pub const ALL: [Self; 5] =
        [Self::MedKit, Self::Flashlight, Self::Toolbox, Self::Key, Self::Map];

    /// Its name in data files and storage.
    pub fn key(self) -> &'static str {
        match self {
            Self::MedKit => "med_kit",
            Self::Flashlight => "flashlight",
            Self::Toolbox => "toolbox",
            Self::Key => "key",
            Self::Map => "map",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|item| item.key() == key)
    }
}

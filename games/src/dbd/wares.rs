//! What bloodpoints buy besides items: killers, add-ons and outfits.

use serde::{Deserialize, Serialize};

use super::keyed::keyed;
use super::{Attack, Item};

keyed! {
    /// A killer, each with a face and a power.
    KillerKind {
        Stalker: "stalker",
        Poacher: "poacher",
        Phantom: "phantom",
        Hurler: "hurler",
    }
}

keyed! {
    /// Improves an item or a power for one trial.
    AddOn {
        Gauze: "gauze",
        Battery: "battery",
        SpareParts: "spare_parts",
        Lockpick: "lockpick",
        Chalk: "chalk",
        LongBlade: "long_blade",
        SpareWire: "spare_wire",
        RustyTeeth: "rusty_teeth",
        MuffledBell: "muffled_bell",
        GraveDust: "grave_dust",
        Bandolier: "bandolier",
        LightHafts: "light_hafts",
    }
}

keyed! {
    /// Worn on either side and seen by everyone. It changes no rule.
    Outfit {
        StrawHat: "straw_hat",
        Bandana: "bandana",
        TopHat: "top_hat",
        WitchHat: "witch_hat",
        Horns: "horns",
        Pumpkin: "pumpkin",
        Halo: "halo",
        Crown: "crown",
    }
}

impl KillerKind {
    /// What the AI favours in a chase as this killer.
    pub(super) fn habit(self) -> Attack {
        match self {
            Self::Stalker => Attack::Lunge,
            Self::Poacher => Attack::Wait,
            Self::Phantom => Attack::CutOff,
            Self::Hurler => Attack::Throw,
        }
    }
}

/// What an add-on improves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fits {
    Item(Item),
    Killer(KillerKind),
}

impl AddOn {
    pub fn fits(self) -> Fits {
        match self {
            Self::Gauze => Fits::Item(Item::MedKit),
            Self::Battery => Fits::Item(Item::Flashlight),
            Self::SpareParts => Fits::Item(Item::Toolbox),
            Self::Lockpick => Fits::Item(Item::Key),
            Self::Chalk => Fits::Item(Item::Map),
            Self::LongBlade => Fits::Killer(KillerKind::Stalker),
            Self::SpareWire | Self::RustyTeeth => Fits::Killer(KillerKind::Poacher),
            Self::MuffledBell | Self::GraveDust => Fits::Killer(KillerKind::Phantom),
            Self::Bandolier | Self::LightHafts => Fits::Killer(KillerKind::Hurler),
        }
    }
}

/// Something that is paid for as a trial starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gear {
    Item(Item),
    AddOn(AddOn),
}
